//! Best scores, kept as they are earned.

use tilewise_rules::Rules;

use super::Session;
use crate::saves::Best;

impl Session {
    pub(crate) fn best(&self, rules: Rules) -> Best {
        self.bests[rules.size.index()][rules.odds as usize]
    }

    pub(super) fn keep_best(&mut self) {
        let meta = self.live.meta;
        if meta.origin.counts()
            && self.position().score > *self.best(self.rules()).of(meta.assisted)
        {
            self.refresh_best(self.rules());
        }
    }

    /// Brings the stored bests, those in memory and the live game's score into agreement.
    pub(crate) fn refresh_best(&mut self, rules: Rules) {
        let mut known = self.best(rules);
        if self.live.meta.origin.counts() && self.rules() == rules {
            let best = known.of(self.live.meta.assisted);
            *best = self.position().score.max(*best);
        }
        self.bests[rules.size.index()][rules.odds as usize] = self.vault.merge_best(rules, known);
    }
}
