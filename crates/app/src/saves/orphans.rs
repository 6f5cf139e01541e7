//! Records whose game is gone: left by a write that was cut off, or by an older release.

use alloc::{string::String, vec::Vec};

use super::{GameId, Vault, keys};

impl Vault {
    /// The game that a head, a chunk or a side record belongs to.
    pub(super) fn game_of_key(&self, key: &str) -> Option<GameId> {
        let mut prefixes = [keys::GAMES, keys::CHUNKS].into_iter().chain(self.side_prefixes());
        let rest = prefixes.find_map(|prefix| key.strip_prefix(prefix))?;
        GameId::read(rest.split('/').next().filter(|id| id.len() == 16)?)
    }

    /// The moves of a damaged head are kept with it.
    pub(crate) fn orphans(&mut self) -> Vec<String> {
        let all = self.keys(keys::ALL);
        let has_key = |start: &str| {
            all.get(all.partition_point(|key| key.as_str() < start))
                .is_some_and(|key| key.starts_with(start))
        };
        let is_gone = |id| !has_key(&keys::head(id)) && !has_key(&keys::aside(&keys::head(id)));
        all.iter().filter(|key| self.game_of_key(key).is_some_and(is_gone)).cloned().collect()
    }

    /// Removes those of `suspects`, which are in order, that are orphans still.
    pub(crate) fn reclaim(&mut self, suspects: &[String]) {
        for key in self.orphans().iter().filter(|key| suspects.binary_search(key).is_ok()) {
            self.erase(key);
        }
        self.flush();
    }
}
