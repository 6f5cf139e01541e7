//! Side records: what is added to a game later. They leave its head as every release can read it.

use alloc::{string::String, vec::Vec};

use super::{GameId, Vault, keys, times};

impl Vault {
    pub(super) fn side_prefixes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.kinds.iter().filter(|kind| kind.is_side).map(|kind| kind.prefix)
    }

    /// Those that a game of this many moves may have.
    pub(super) fn side_keys(&self, id: GameId, moves: usize) -> Vec<String> {
        let mut all = Vec::new();
        for prefix in self.side_prefixes() {
            match prefix {
                keys::TIMES => all.extend(times::pages(moves).map(|page| keys::times(id, page))),
                _ => all.push(keys::side(prefix, id)),
            }
        }
        all
    }

    /// Copies those of a backup's game. Ours are kept, unless the backup has `more_moves`.
    pub(super) fn adopt_side_records(
        &mut self,
        ours: GameId,
        backup: &mut Self,
        (theirs, moves): (GameId, usize),
        more_moves: bool,
    ) {
        for (to, from) in self.side_keys(ours, moves).iter().zip(backup.side_keys(theirs, moves)) {
            if let Ok(Some(payload)) = backup.payload(&from)
                && self.payload(to).is_ok_and(|own| more_moves || own.is_none())
            {
                self.write(to, &payload);
            }
        }
    }
}
