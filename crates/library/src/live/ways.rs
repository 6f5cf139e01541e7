//! The games that the player has stepped away from, and which of them is one tap away.

use crate::game::SavedGame;
use crate::records::Remembered;
use crate::{GameId, Library};

/// Until it is this long, a new game may be a slip of the finger.
const MOVES_TO_MEAN_IT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// To the player's own game, from a daily game, a challenge or practice.
    Own(GameId),
    /// To the game that a new one has just replaced.
    Replaced(GameId),
}

pub(super) struct Ways {
    library: Library,
    /// A copy of what is stored, so that a view reads no storage.
    pub(super) back: Option<WayBack>,
}

impl Ways {
    pub(super) fn new(library: &Library) -> Self {
        Self { library: library.clone(), back: None }
    }

    pub(super) fn remembered(&self, name: &'static str) -> Option<GameId> {
        self.library.get(name).map(|Remembered(id)| id)
    }

    pub(super) fn remember(&self, name: &'static str, id: Option<GameId>) {
        match id {
            _ if self.remembered(name) == id => {}
            Some(id) => self.library.set(name, &Remembered(id)),
            None => self.library.journal().remove::<Remembered>(&name),
        }
    }

    /// Notes that one game has been `left` for the `live` one.
    pub(super) fn note_leaving(&self, left: &SavedGame, live: &SavedGame) {
        let has_moves = left.game().last_move() > 0;
        let is_new = !live.is_stored() && live.game().last_move() == 0;
        if live.meta.is_ordinary() && !is_new {
            self.remember(Remembered::OWN, None);
        } else if left.meta.is_ordinary() && has_moves {
            self.remember(Remembered::OWN, left.id_if_unfinished());
        }
        if !(live.meta.is_ordinary() && is_new) {
            self.remember(Remembered::REPLACED, None);
        } else if has_moves {
            self.remember(Remembered::REPLACED, left.id_if_unfinished());
        }
    }

    /// A move in an ordinary game makes it the player's own.
    pub(super) fn note_move(&mut self, live: &SavedGame) {
        if self.back.is_some() && live.meta.is_ordinary() {
            self.remember(Remembered::OWN, None);
            self.find_back(live);
        }
    }

    pub(super) fn find_back(&mut self, live: &SavedGame) {
        let other = |name| self.remembered(name).filter(|&id| id != live.id);
        let may_be_a_slip = live.meta.is_ordinary() && live.game().last_move() < MOVES_TO_MEAN_IT;
        let replaced = other(Remembered::REPLACED).filter(|_| may_be_a_slip);
        // A tab that plays its own ordinary game apart from the others needs no way back to theirs.
        let own = other(Remembered::OWN).filter(|_| may_be_a_slip || !live.meta.is_ordinary());
        self.back =
            own.filter(|_| own != replaced).map(WayBack::Own).or(replaced.map(WayBack::Replaced));
    }

    /// No way leads to this game any more.
    pub(super) fn forget(&mut self, id: Option<GameId>, live: &SavedGame) {
        for name in [Remembered::OWN, Remembered::REPLACED] {
            self.remember(name, self.remembered(name).filter(|&other| Some(other) != id));
        }
        self.find_back(live);
    }
}
