//! Best scores, kept as they are earned.

use tilewise_rules::{Odds, Rules, Size};

use crate::App;
use crate::saves::Best;

/// A copy of the stored ones, which still serves when storage is denied.
#[derive(Default)]
pub(crate) struct Bests([Best; Size::ALL.len() * Odds::ALL.len()]);

impl Bests {
    fn index(rules: Rules) -> usize {
        let size = Size::ALL.iter().position(|&size| size == rules.size).unwrap_or_default();
        size * Odds::ALL.len() + rules.odds as usize
    }

    pub(crate) fn of(&self, rules: Rules) -> Best {
        self.0[Self::index(rules)]
    }
}

impl App {
    pub(super) fn keep_best(&mut self) {
        let (live, mut best) = (&self.play.live, self.play.bests.of(self.play.rules()));
        if live.game().position().score > *best.of(live.meta.assisted) && live.meta.origin.counts()
        {
            self.refresh_best(self.play.rules());
        }
    }

    /// Brings the stored bests, those in memory and the live game's score into agreement.
    pub(crate) fn refresh_best(&mut self, rules: Rules) {
        let (live, mut known) = (&self.play.live, self.play.bests.of(rules));
        if live.meta.origin.counts() && live.game().rules() == rules {
            let best = known.of(live.meta.assisted);
            *best = live.game().position().score.max(*best);
        }
        self.play.bests.0[Bests::index(rules)] = self.vault.merge_best(rules, known);
    }
}
