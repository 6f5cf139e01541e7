//! Side records: what is added to a game later. They leave its head as every release can read it.

use alloc::{string::String, vec::Vec};

use super::{GameId, Vault, keys};

impl Vault {
    pub(super) fn side_prefixes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.kinds.iter().filter(|kind| kind.is_side).map(|kind| kind.prefix)
    }

    pub(super) fn side_keys(&self, id: GameId) -> Vec<String> {
        self.side_prefixes().map(|prefix| keys::side(prefix, id)).collect()
    }

    /// Copies those of a backup's game. Ours are kept, unless the backup has `more_moves`.
    pub(super) fn adopt_side_records(
        &mut self,
        ours: GameId,
        backup: &mut Self,
        theirs: GameId,
        more_moves: bool,
    ) {
        for (to, from) in self.side_keys(ours).iter().zip(backup.side_keys(theirs)) {
            if let Ok(Some(payload)) = backup.payload(&from)
                && self.payload(to).is_ok_and(|own| more_moves || own.is_none())
            {
                self.write(to, &payload);
            }
        }
    }
}
