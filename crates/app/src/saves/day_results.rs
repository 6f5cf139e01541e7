//! How each day's game and puzzle went. A day goes by its seed, and its records outlive its game.

use alloc::format;

use super::fields::Fields;
use super::{Vault, keys};
use crate::medals::DayResult;

impl Vault {
    pub(crate) fn day_result(&mut self, seed: u64) -> Option<DayResult> {
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            Some(DayResult { score: fields.number()?, assisted: fields.number()? != 0 })
        };
        self.read(&format!("{}{seed}", keys::RESULTS), parse).ok()?
    }

    pub(crate) fn keep_day_result(&mut self, seed: u64, result: DayResult) {
        let payload = format!("{} {}", result.score, u8::from(result.assisted));
        self.write(&format!("{}{seed}", keys::RESULTS), &payload);
    }

    /// Whether the first answer was right. `None` until there is one.
    pub(crate) fn day_puzzle(&mut self, seed: u64) -> Option<bool> {
        let parse = |payload: &str| Some(Fields(payload).number()? != 0);
        self.read(&format!("{}{seed}", keys::PUZZLES), parse).ok()?
    }

    pub(crate) fn keep_day_puzzle(&mut self, seed: u64, is_right: bool) {
        self.write(&format!("{}{seed}", keys::PUZZLES), if is_right { "1" } else { "0" });
    }

    /// The better of two devices' outcomes stands, so that the order of restoring does not matter.
    /// False if they do not all fit.
    pub(super) fn adopt_days(&mut self, backup: &mut Self) -> bool {
        let merit = |result: Option<DayResult>| result.map(|it| (!it.assisted, it.score));
        let keys = [backup.keys(keys::RESULTS), backup.keys(keys::PUZZLES)].concat();
        keys.iter().filter_map(|key| key.rsplit('/').next()?.parse().ok()).all(|seed| {
            let (result, puzzle) = (backup.day_result(seed), backup.day_puzzle(seed));
            let result = result.filter(|_| merit(result) > merit(self.day_result(seed)));
            let puzzle = puzzle.filter(|_| puzzle > self.day_puzzle(seed));
            let keep = |vault: &mut Self| {
                result.into_iter().for_each(|result| vault.keep_day_result(seed, result));
                puzzle.into_iter().for_each(|is_right| vault.keep_day_puzzle(seed, is_right));
            };
            self.atomically(keep).is_some()
        })
    }
}
