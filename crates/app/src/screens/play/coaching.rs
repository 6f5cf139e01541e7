//! Hints, and coach mode's word after a costly move.

use alloc::vec::Vec;

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Hint, Lesson, Request};
use tilewise_library::LiveGame;
use tilewise_rules::{Board, Direction};

use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::draw::board::{mark_cells, mark_direction};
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
                cx.advise(&lessons::explain(lesson, lesson.played, false, words), None);
            }
            Self::TakenBack(it) => cx.advise(&lessons::explain(it, it.played, true, words), None),
        }
    }
}

pub(super) fn ask_for_hint(live: &LiveGame, memory: &CoachMemory, cx: &mut Context) {
    let (board, odds, model) = (*live.board(), live.rules().odds, model(memory, cx));
    cx.think(Job::Coach(Request::Hint { board, odds, millis: HINT_MS, model }));
}

pub(super) fn check(
    board: Board,
    played: Direction,
    live: &LiveGame,
    memory: &CoachMemory,
    cx: &mut Context,
) {
    let (odds, model) = (live.rules().odds, model(memory, cx));
    cx.think(Job::Coach(Request::Check { board, odds, played, model }));
}

/// A job that is asked for before the later part has come goes by a typical player.
fn model(memory: &CoachMemory, cx: &Context) -> Vec<u8> {
    cx.later.map(|later| later.run(|| memory.model())).unwrap_or_default()
}
