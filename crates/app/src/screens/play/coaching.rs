//! Hints, and coach mode's word after a costly move.

use alloc::vec::Vec;

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Hint, Lesson, Request};
use tilewise_rules::{Board, Direction};
use tilewise_words::say;

use super::act::Act;
use crate::context::{Context, Offer};
use crate::draw::board::{mark_cells, mark_direction};
use crate::session::Session;
use crate::view::Drawing;
use crate::{advice, lessons};

const HINT_MS: u32 = 60;

/// What has been said of the board as it stands.
#[derive(Clone, Copy)]
pub(super) enum Advice {
    Hint(Hint),
    /// The last move was costly.
    Slip(Lesson),
    /// And has been taken back.
    TakenBack(Lesson),
}

impl Advice {
    pub(super) fn mark(&self, drawing: &mut Drawing, board: &Board, cx: &Context) -> Option<()> {
        let (cells, arrow) = match self {
            Self::Hint(hint) => (hint.merit.map_or(0, |(_, reason)| reason.cells), hint.advised),
            Self::Slip(_) => return None,
            Self::TakenBack(it) => (it.reason().map_or(0, |reason| reason.cells), Some(it.better)),
        };
        mark_cells(drawing, board.size(), cells, cx.palette);
        mark_direction(drawing, board.size(), arrow?, cx.palette.advice());
        None
    }

    pub(super) fn speak(&self, cx: &mut Context) {
        let words = cx.words;
        match self {
            Self::Hint(hint) => cx.advise(&advice::hint_sentence(hint, words), None),
            Self::Slip(lesson) => {
                let offer = Offer::new(|words| say!(words, coach.take_back), Act::TakeBack);
                cx.advise(&lessons::explain(lesson, lesson.played, false, words), offer);
            }
            Self::TakenBack(it) => cx.advise(&lessons::explain(it, it.played, true, words), None),
        }
    }
}

pub(super) fn ask_for_hint(session: &mut Session, cx: &mut Context) {
    let (board, odds, model) = (*session.board(), session.rules().odds, model(session, cx));
    cx.think(Job::Coach(Request::Hint { board, odds, millis: HINT_MS, model }));
}

pub(super) fn check(board: Board, played: Direction, session: &mut Session, cx: &mut Context) {
    let (odds, model) = (session.rules().odds, model(session, cx));
    cx.think(Job::Coach(Request::Check { board, odds, played, model }));
}

/// A job that is asked for before the later part has come goes by a typical player.
fn model(session: &mut Session, cx: &Context) -> Vec<u8> {
    cx.later.map(|later| later.run(|| session.model())).unwrap_or_default()
}
