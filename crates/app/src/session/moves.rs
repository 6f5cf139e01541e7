//! Moves in the live game, each saved as it is made.

use tilewise_rules::{Board, Direction, Position, Step};

use super::Session;
use crate::medals::DayResult;
use crate::saves::TICK_MS;

/// A longer pause between moves counts as this much play time.
pub(super) const LONGEST_THOUGHT_MS: f64 = 60_000.0;

/// What a move did.
#[derive(Clone, Copy)]
pub(crate) struct Moved {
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
    /// The largest tile that it made, and its cell.
    pub(crate) fn largest_merge(&self) -> Option<(u8, usize)> {
        let travels = self.before.board.trace(self.step.direction);
        travels.iter().filter(|it| it.merges).map(|it| (it.exponent + 1, it.to)).max()
    }

    /// The same, if no tile was as large before and it is at least a sixteenth of the goal.
    pub(crate) fn milestone(&self) -> Option<(u8, usize)> {
        let board = &self.before.board;
        let least = (board.top_exponent() + 1).max(board.size().goal() - 4);
        self.largest_merge().filter(|&(tile, _)| tile >= least)
    }
}

impl Session {
    /// `None` if the move changes nothing.
    pub(crate) fn play(&mut self, direction: Direction, is_assisted: bool) -> Option<Moved> {
        let (before, is_first) = (*self.position(), self.live.game().last_move() == 0);
        let times = self.vault.page_of_next_move(&self.live);
        let step = self.live.play(direction)?;
        let (after, meta) = (*self.position(), &mut self.live.meta);
        let goal = after.board.size().goal();
        let reached_goal = !meta.celebrated
            && before.board.top_exponent() < goal
            && after.board.top_exponent() >= goal;
        meta.celebrated |= reached_goal;
        meta.assisted |= is_assisted || self.assistance.coach_mode;
        let beaten = meta.target.filter(|target| (before.score..after.score).contains(target));
        self.save_live_game();
        let ms = self.lap();
        self.vault.note_time(&self.live, times, ms);
        self.note_split(&before.board);
        if is_first {
            self.vault.mark_seen(&self.live);
            self.mark_help_seen();
        }
        self.note_daily_played();
        self.note_commitment();
        self.come_forward();
        let (gained, is_last) = (after.score - before.score, after.board.is_over());
        if is_last {
            self.note_worth(after.moves);
        }
        Some(Moved {
            before,
            step,
            gained,
            reached_goal,
            beaten,
            fixed: self.fix_result(),
            is_last,
        })
    }

    /// The step that was taken back.
    pub(crate) fn undo(&mut self) -> Option<Step> {
        self.live.undo(&mut self.vault).then(|| self.save_as_assisted())?;
        self.lap();
        self.live.game().step_from(self.position().moves)
    }

    /// The step that was made again, and the board before it.
    pub(crate) fn redo(&mut self) -> Option<(Board, Step)> {
        let before = *self.position();
        let step = self.live.game().step_from(before.moves)?;
        self.live.redo();
        self.save_as_assisted();
        self.lap();
        Some((before.board, step))
    }

    /// The player has been shown advice.
    pub(crate) fn note_advice(&mut self) {
        self.save_as_assisted();
        self.vault.mark_seen(&self.live);
    }

    fn save_as_assisted(&mut self) {
        self.live.meta.assisted = true;
        self.save_live_game();
    }

    /// The time until the next move is not play time.
    pub(crate) fn pause_clock(&mut self) {
        self.last_input = None;
    }

    /// The play time since the board last changed. Both ends are rounded, and not their difference,
    /// so that the errors do not add up.
    fn lap(&mut self) -> u64 {
        let now = self.live.meta.play_ms;
        let since = core::mem::replace(&mut self.board_since_ms, now);
        (now / TICK_MS).saturating_sub(since / TICK_MS) * TICK_MS
    }

    fn save_live_game(&mut self) {
        let (now, meta) = (self.moment.now, &mut self.live.meta);
        let thought = self.last_input.replace(now).map_or(0.0, |last| now - last);
        meta.play_ms = meta.play_ms.saturating_add(thought.min(LONGEST_THOUGHT_MS) as u64);
        meta.updated = self.moment.date;
        self.live.save(&mut self.vault, self.writer);
        self.keep_best();
    }
}
