//! Looking after the store: how full it is, what can be reclaimed, and whether it will last.

use super::{News, Session};

/// From this share of storage on, the player is asked to make room.
pub(crate) const LOW_STORAGE_PERCENT: usize = 80;
/// Another tab writes a game's head just after its moves. This is ample time for that to be seen.
const ORPHANS_WAIT_MS: f64 = 3000.0;
/// A game of this many moves would be missed.
const MOVES_WORTH_A_BACKUP: usize = 200;

impl Session {
    pub(crate) fn check_room(&mut self) {
        if !self.warned_of_low_storage && self.vault.percent_used() >= LOW_STORAGE_PERCENT {
            self.warned_of_low_storage = true;
            self.news.push(News::LowStorage);
        }
        self.look_for_orphans();
    }

    pub(super) fn look_for_orphans(&mut self) {
        if self.orphans.is_none() {
            let keys = Some(self.vault.orphans()).filter(|keys| !keys.is_empty());
            self.orphans = keys.map(|keys| (keys, self.moment.now + ORPHANS_WAIT_MS));
        }
    }

    pub(crate) fn reclaims_at(&self) -> Option<f64> {
        Some(self.orphans.as_ref()?.1)
    }

    pub(crate) fn reclaim_if_due(&mut self) {
        if let Some((keys, _)) = self.orphans.take_if(|(_, at)| *at <= self.moment.now) {
            self.vault.reclaim(&keys);
            self.shelf_changes += 1;
        }
    }

    /// A game has ended or been left after this many moves.
    pub(super) fn note_worth(&mut self, moves: usize) {
        self.news.extend((moves >= MOVES_WORTH_A_BACKUP).then_some(News::WorthABackup));
    }

    /// True only the first time, ever, on this device.
    pub(crate) fn is_yet_to_hear_of_forgetting(&mut self) -> bool {
        self.vault.note_forgetting_told()
    }
}
