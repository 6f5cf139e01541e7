//! What a move did.

use tilewise_rules::{Position, Step};

use crate::{DayResult, Meta};

#[derive(Clone, Copy)]
pub struct Moved {
    pub before: Position,
    pub step: Step,
    pub gained: u64,
    /// It made the goal tile, for the first time in this game.
    pub reached_goal: bool,
    /// The friend's score that it passed.
    pub beaten: Option<u64>,
    /// The day's result, which it fixed.
    pub fixed: Option<DayResult>,
    pub is_last: bool,
}

impl Moved {
    pub(super) fn new(before: Position, step: Step, after: &Position, meta: &Meta) -> Self {
        let goal = after.board.size().goal();
        let makes_goal = before.board.top_exponent() < goal && after.board.top_exponent() >= goal;
        Self {
            before,
            step,
            gained: after.score - before.score,
            reached_goal: makes_goal && !meta.celebrated,
            beaten: meta.target.filter(|target| (before.score..after.score).contains(target)),
            fixed: None,
            is_last: after.board.is_over(),
        }
    }

    /// The largest tile that it made, and its cell.
    pub fn largest_merge(&self) -> Option<(u8, usize)> {
        let travels = self.before.board.trace(self.step.direction);
        travels.iter().filter(|it| it.merges).map(|it| (it.exponent + 1, it.to)).max()
    }

    /// The same, if no tile was as large before and it is at least a sixteenth of the goal.
    pub fn milestone(&self) -> Option<(u8, usize)> {
        let board = &self.before.board;
        let least = (board.top_exponent() + 1).max(board.size().goal() - 4);
        self.largest_merge().filter(|&(tile, _)| tile >= least)
    }
}
