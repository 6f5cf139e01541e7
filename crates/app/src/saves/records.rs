//! The small records that point at games: the current one, best scores, and what has been seen.

use alloc::format;

use tilewise_rules::{Position, Rules};

use super::fields::Fields;
use super::{GameId, Origin, SavedGame, Vault, keys};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Best {
    pub unassisted: u64,
    pub assisted: u64,
}

impl Best {
    /// The higher of each.
    pub(crate) fn max(self, other: Self) -> Self {
        let unassisted = self.unassisted.max(other.unassisted);
        Self { unassisted, assisted: self.assisted.max(other.assisted) }
    }

    pub(crate) fn of(&mut self, assisted: bool) -> &mut u64 {
        if assisted { &mut self.assisted } else { &mut self.unassisted }
    }
}

impl Vault {
    pub(super) fn game_at(&mut self, key: &str) -> Option<GameId> {
        self.read(key, GameId::read).ok()?
    }

    pub(crate) fn current_game(&mut self) -> Option<GameId> {
        self.game_at(keys::CURRENT)
    }

    pub(crate) fn set_current_game(&mut self, id: GameId) {
        self.write(keys::CURRENT, &format!("{id}"));
    }

    /// The game to open at start-up. If the pointer to it was lost, that is the newest one.
    pub(crate) fn game_to_resume(&mut self) -> Option<SavedGame> {
        let newest =
            |vault: &mut Self| GameId::read(&vault.keys(keys::GAMES).pop()?[keys::GAMES.len()..]);
        let id = self.current_game().or_else(|| newest(self))?;
        self.playable_game(id)
    }

    /// An import has no seed to deal its next tile.
    pub(crate) fn playable_game(&mut self, id: GameId) -> Option<SavedGame> {
        SavedGame::load(self, id).filter(|saved| saved.game().seed().is_some())
    }

    /// Raises the stored bests to `known`, and returns the higher of each.
    pub(crate) fn merge_best(&mut self, rules: Rules, known: Best) -> Best {
        let key = keys::best(rules);
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            Some(Best { unassisted: fields.number()?, assisted: fields.number()? })
        };
        let Ok(stored) = self.read(&key, parse).map(Option::unwrap_or_default) else {
            return known;
        };
        let best = stored.max(known);
        if best != stored {
            self.set_best(rules, best);
        }
        best
    }

    pub(crate) fn set_best(&mut self, rules: Rules, best: Best) {
        self.write(&keys::best(rules), &format!("{} {}", best.unassisted, best.assisted));
    }

    pub(crate) fn has_best(&mut self, rules: Rules) -> bool {
        matches!(self.payload(&keys::best(rules)), Ok(Some(_)))
    }

    /// The game in which this seed was played. It may since have been deleted.
    pub(crate) fn game_of_seed(&mut self, rules: Rules, seed: u64) -> Option<GameId> {
        self.game_at(&keys::seed(rules, seed))
    }

    /// Notes a game's seed. The first game keeps the note while it exists, except that a daily game
    /// takes it from an ordinary one, and from another device's that has not come as far.
    pub(crate) fn mark_seen(&mut self, saved: &SavedGame) {
        let game = saved.game();
        let Some(seed) = game.seed().filter(|_| saved.meta.origin.counts()) else { return };
        let key = keys::seed(game.rules(), seed);
        let holder = self.game_at(&key).and_then(|id| SavedGame::load(self, id));
        let claim = |it: &SavedGame| {
            let Position { board, score, .. } = it.game().position();
            (it.meta.origin == Origin::Daily).then(|| (board.is_over(), *score))
        };
        if holder.is_none_or(|it| it.meta.id != saved.meta.id && claim(saved) > claim(&it)) {
            self.write(&key, &format!("{}", saved.meta.id));
        }
    }

    /// False if it had been noted already.
    pub(crate) fn note_forgetting_told(&mut self) -> bool {
        let is_new = self.payload(keys::TOLD) == Ok(None);
        is_new.then(|| self.write(keys::TOLD, "forgetting")).is_some()
    }
}
