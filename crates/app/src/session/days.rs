//! The days that have been played, and their results.

use tilewise_rules::{Position, Rules};

use super::Session;
use crate::calendar::Day;
use crate::medals::{DayResult, RESULT_MOVES};
use crate::saves::{DaysPlayed, Origin, SavedGame};

fn fixes_the_result(position: &Position) -> bool {
    position.moves == RESULT_MOVES || position.moves < RESULT_MOVES && position.board.is_over()
}

impl Session {
    pub(crate) fn days_played(&mut self) -> DaysPlayed {
        DaysPlayed::default().merge_into(&mut self.vault)
    }

    pub(crate) fn game_of_day(&mut self, day: Day) -> Option<SavedGame> {
        let id = self.vault.game_of_seed(Rules::default(), day.seed())?;
        SavedGame::load(&mut self.vault, id).filter(|game| game.meta.origin == Origin::Daily)
    }

    /// A game that an earlier release played has no record of its result until this finds it.
    pub(crate) fn result_of_day(&mut self, day: Day) -> Option<DayResult> {
        self.vault.day_result(day.seed()).or_else(|| {
            let mut saved = self.game_of_day(day)?;
            saved.load_earlier(&mut self.vault);
            let last = saved.game().last_move().min(RESULT_MOVES);
            let end = saved.game().position_at(last).filter(fixes_the_result)?;
            let result = DayResult { score: end.score, assisted: saved.meta.assisted };
            self.vault.keep_day_result(day.seed(), result);
            Some(result)
        })
    }

    pub(crate) fn has_result_of(&mut self, day: Day) -> bool {
        self.vault.day_result(day.seed()).is_some()
    }

    fn live_day(&self) -> Option<u64> {
        self.live.game().seed().filter(|_| self.live.meta.origin == Origin::Daily)
    }

    /// Of the live game's day, if it is a daily game.
    pub(crate) fn live_result(&self) -> Option<DayResult> {
        self.day_result
    }

    /// Whether the live game's moves still count towards its day's result.
    pub(crate) fn is_result_open(&self) -> bool {
        let position = self.position();
        let is_early = position.moves < RESULT_MOVES && !position.board.is_over();
        self.live_day().is_some() && self.day_result.is_none() && is_early
    }

    pub(super) fn read_live_result(&mut self) {
        self.day_result = self.live_day().and_then(|seed| self.vault.day_result(seed));
    }

    /// The result that the last move has fixed.
    pub(super) fn fix_result(&mut self) -> Option<DayResult> {
        let seed = self.live_day().filter(|_| fixes_the_result(self.position()))?;
        self.read_live_result();
        let result = DayResult { score: self.position().score, assisted: self.live.meta.assisted };
        self.day_result.is_none().then(|| {
            self.vault.keep_day_result(seed, result);
            *self.day_result.insert(result)
        })
    }

    pub(crate) fn puzzle_of_day(&mut self, day: Day) -> Option<bool> {
        self.vault.day_puzzle(day.seed())
    }

    /// Only the first answer counts.
    pub(crate) fn answer_puzzle_of_day(&mut self, day: Day, is_right: bool) {
        if self.puzzle_of_day(day).is_none() {
            self.vault.keep_day_puzzle(day.seed(), is_right);
        }
    }
}
