//! Hints, and coach mode's word after a costly move.

use tilewise_course::Leanings;
use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Hint, Lesson, Pupil, Request};
use tilewise_library::LiveGame;
use tilewise_rules::{Board, Direction, Game};
use tilewise_words::reasons;

use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::draw::board::{mark_cells, mark_direction};
use crate::view::Drawing;

const HINT_MS: u32 = 60;
/// The latest moves of a game, which show the direction that its player avoids.
const TELLING_MOVES: usize = 120;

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
            Self::Hint(hint) => (hint.reason.map_or(0, |reason| reason.cells), hint.advised),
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
            Self::Hint(hint) => cx.advise(&reasons::hint(hint, words), None),
            Self::Slip(lesson) => {
                cx.advise(&reasons::explain(lesson, lesson.played, false, words), None);
            }
            Self::TakenBack(it) => cx.advise(&reasons::explain(it, it.played, true, words), None),
        }
    }
}

pub(super) fn ask_for_hint(live: &LiveGame, memory: CoachMemory, cx: &mut Context) {
    let (board, odds, game) = (*live.board(), live.rules().odds, live.game().clone());
    cx.think_of(move || {
        let last = game.position().moves.checked_sub(1).and_then(|index| game.step_from(index));
        let (previous, pupil) = (last.map(|step| step.direction), pupil(&game, &memory));
        Job::Coach(Request::Hint { board, odds, previous, millis: HINT_MS, pupil })
    });
}

pub(super) fn check(
    board: Board,
    played: Direction,
    live: &LiveGame,
    memory: CoachMemory,
    cx: &mut Context,
) {
    let (odds, game) = (live.rules().odds, live.game().clone());
    cx.think_of(move || {
        Job::Coach(Request::Check { board, odds, played, pupil: pupil(&game, &memory) })
    });
}

/// The plan of this game comes before that of the profile, which a new player does not have.
fn pupil(game: &Game, memory: &CoachMemory) -> Pupil {
    let (usual, now, mut leanings) = (memory.pupil(), game.position().moves, Leanings::default());
    let mut position = game.position_at(now.saturating_sub(TELLING_MOVES).max(game.first().moves));
    while let Some(before) = position.filter(|it| it.moves < now) {
        let Some(step) = game.step_from(before.moves) else { break };
        leanings.add(&before.board, step.direction);
        position = before.after(step);
    }
    Pupil { avoided: leanings.avoided().or(usual.avoided), ..usual }
}
