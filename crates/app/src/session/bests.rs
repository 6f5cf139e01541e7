//! Best scores, kept as they are earned.

use tilewise_rules::Rules;

use super::Session;
use crate::saves::{Best, Pointer};

impl Session {
    pub(crate) fn best(&self, rules: Rules) -> Best {
        self.bests[rules.size.index()][rules.odds as usize]
    }

    /// Whether the live game holds a best that it has beaten, and not only equalled. An assisted
    /// game must have beaten the unassisted best as well.
    pub(crate) fn has_set_record(&self) -> bool {
        let (meta, score, mut best) =
            (&self.live.meta, self.position().score, self.best(self.rules()));
        self.record == Some(meta.id) && score == *best.of(meta.assisted) && score >= best.unassisted
    }

    pub(super) fn keep_best(&mut self) {
        let (meta, score, mut best) =
            (self.live.meta, self.position().score, self.best(self.rules()));
        if !meta.origin.counts() || score <= *best.of(meta.assisted) {
            return;
        }
        self.refresh_best(self.rules());
        if score > best.unassisted && self.record.replace(meta.id) != Some(meta.id) {
            self.vault.point(Pointer::Record, self.record);
        }
    }

    /// Brings the stored bests, those in memory and the live game's score into agreement.
    pub(crate) fn refresh_best(&mut self, rules: Rules) {
        let mut live = Best::default();
        if self.live.meta.origin.counts() && self.rules() == rules {
            *live.of(self.live.meta.assisted) = self.position().score;
        }
        // What is in memory only stands in for a record that is gone: another tab may have reset it.
        let known = if self.vault.has_best(rules) { live } else { live.max(self.best(rules)) };
        self.bests[rules.size.index()][rules.odds as usize] = self.vault.merge_best(rules, known);
    }

    /// A finished game on the board would set them again at once, so a new one takes its place.
    pub(super) fn reset_bests(&mut self, rules: Rules) {
        if self.rules() == rules && self.board().is_over() {
            let game = self.random.game(rules, self.moment.date);
            self.replace_live_game(game);
        }
        self.vault.set_best(rules, Best::default());
        self.vault.reset_fastest(rules);
        self.refresh_best(rules);
        self.refresh_splits();
        self.shelf_changes += 1;
    }
}
