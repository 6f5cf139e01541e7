//! Whether a game's moves are the player's own, which is what the coach learns from.

use tilewise_rules::Board;

use super::{GameId, Meta, Origin, Vault, keys};

/// An assisted game that nobody has vouched for is taken for autoplay's from this tile on: 8192.
const ENGINE_TILE: u8 = 13;

impl Vault {
    pub(crate) fn set_own(&mut self, id: GameId, is_own: bool) {
        self.write(&keys::side(keys::OWNERS, id), if is_own { "1" } else { "0" });
    }

    /// `board` is the game's last.
    pub(crate) fn is_own(&mut self, meta: &Meta, board: &Board) -> bool {
        let said = || self.payload(&keys::side(keys::OWNERS, meta.id)).ok().flatten();
        let is_in_doubt = meta.origin == Origin::Imported || meta.assisted;
        match is_in_doubt.then(said).flatten() {
            Some(said) => said == "1",
            None => meta.origin.counts() && !(meta.assisted && board.top_exponent() >= ENGINE_TILE),
        }
    }
}
