//! The play time at which each big tile was made: in a game, and at best. A split's `rank` counts
//! from the first big tile of its size.

use alloc::vec::Vec;

use tilewise_rules::Rules;

use super::{GameId, Vault, keys};

/// Milliseconds, with 0 for none.
#[derive(Clone, Default)]
struct Slots(Vec<u64>);

impl Slots {
    fn get(&self, slot: usize) -> Option<u64> {
        self.0.get(slot).copied().filter(|&ms| ms > 0)
    }

    fn set(&mut self, slot: usize, ms: u64) {
        while self.0.len() <= slot {
            self.0.push(0);
        }
        self.0[slot] = ms;
    }
}

#[derive(Clone, Default)]
pub(crate) struct Fastest(Slots);

impl Fastest {
    pub(crate) fn get(&self, rank: usize) -> Option<u64> {
        self.0.get(rank)
    }

    pub(crate) fn ranks(&self) -> usize {
        self.0.0.len()
    }
}

/// A game's splits, each with the best that it was run against.
#[derive(Clone, Default)]
pub(crate) struct SplitTimes(Slots);

impl SplitTimes {
    pub(crate) fn time(&self, rank: usize) -> Option<u64> {
        self.0.get(2 * rank)
    }

    pub(crate) fn best_before(&self, rank: usize) -> Option<u64> {
        self.0.get(2 * rank + 1)
    }
}

impl Vault {
    pub(crate) fn splits(&mut self, id: GameId) -> SplitTimes {
        SplitTimes(Slots(self.figures(&keys::side(keys::SPLITS, id))))
    }

    pub(crate) fn note_split(&mut self, id: GameId, rank: usize, ms: u64, best: Option<u64>) {
        let SplitTimes(mut slots) = self.splits(id);
        slots.set(2 * rank, ms);
        slots.set(2 * rank + 1, best.unwrap_or(0));
        self.keep_figures(&keys::side(keys::SPLITS, id), &slots.0);
    }

    pub(crate) fn fastest(&mut self, rules: Rules) -> Fastest {
        Fastest(Slots(self.figures(&keys::fastest(rules))))
    }

    /// Keeps the time if it beats the stored one.
    pub(crate) fn offer_fastest(&mut self, rules: Rules, rank: usize, ms: u64) {
        let Fastest(mut slots) = self.fastest(rules);
        if ms > 0 && slots.get(rank).is_none_or(|best| ms < best) {
            slots.set(rank, ms);
            self.keep_figures(&keys::fastest(rules), &slots.0);
        }
    }

    pub(super) fn merge_fastest(&mut self, rules: Rules, other: &Fastest) {
        // No board has more tiles than this, whatever a backup says.
        for (rank, &ms) in other.0.0.iter().enumerate().take(rules.size.cells()) {
            self.offer_fastest(rules, rank, ms);
        }
    }

    pub(crate) fn reset_fastest(&mut self, rules: Rules) {
        self.erase(&keys::fastest(rules));
    }

    /// Apart from the other settings, which an older release would rewrite without it.
    pub(crate) fn shows_timer(&mut self) -> Option<bool> {
        Some(*self.figures(keys::TIMER).first()? != 0)
    }

    pub(crate) fn set_timer(&mut self, is_shown: bool) {
        self.write(keys::TIMER, if is_shown { "1" } else { "0" });
    }
}
