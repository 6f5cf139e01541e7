//! Whether an import's odds are known, or only guessed from its tiles.

use tilewise_rules::Odds;

use super::{GameId, Meta, Origin, SavedGame, Vault, keys};

impl Vault {
    pub(crate) fn are_odds_guessed(&mut self, meta: &Meta, odds: Odds) -> bool {
        let known =
            |vault: &mut Self| vault.payload(&keys::side(keys::ODDS, meta.id)).ok().flatten();
        meta.origin == Origin::Imported && known(self).as_deref() != Some(odds.name())
    }

    pub(super) fn note_odds(&mut self, id: GameId, odds: Odds) {
        self.write(&keys::side(keys::ODDS, id), odds.name());
    }

    /// Its review, which went by the old odds, is dropped.
    pub(crate) fn set_odds(&mut self, id: GameId, odds: Odds, writer: u32) -> Option<()> {
        let mut saved = SavedGame::load(self, id).filter(|it| it.game().seed().is_none())?;
        if saved.game().rules().odds != odds {
            saved.set_odds(odds);
            saved.save(self, writer);
            self.erase(&keys::side(keys::REVIEWS, id));
        }
        self.note_odds(id, odds);
        Some(())
    }
}
