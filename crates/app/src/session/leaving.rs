//! The player's own game, while they are playing another.

use super::{Arrival, Digression, News, Session, Start};
use crate::saves::{GameId, Pointer, SavedGame};

/// Until it is this long, a new game may be a slip of the finger.
const MOVES_TO_MAKE_IT_OWN: usize = 10;

impl Session {
    /// The unfinished game that the player has left for this one.
    pub(crate) fn own_game(&self) -> Option<GameId> {
        self.left.filter(|&id| id != self.live.meta.id)
    }

    pub(super) fn set_left(&mut self, left: Option<GameId>) {
        self.left = left;
        self.vault.point(Pointer::Left, left);
    }

    pub(super) fn note_commitment(&mut self) {
        let is_own =
            self.live.meta.origin.counts() && self.position().moves >= MOVES_TO_MAKE_IT_OWN;
        if is_own && self.left.is_some() {
            self.set_left(None);
        }
    }

    pub(super) fn note_leaving(&mut self, left: &SavedGame) {
        let moves = left.game().last_move();
        let open = (moves > 0 && !left.game().position().board.is_over()).then_some(left.meta.id);
        if left.meta.origin.counts() && (moves >= MOVES_TO_MAKE_IT_OWN || self.own_game().is_none())
        {
            self.set_left(open);
        }
        self.arrival.1 = Arrival::Chosen;
        self.news.push(News::Left(self.own_game().or(open)));
        self.note_worth(moves);
        self.check_room();
    }

    pub(crate) fn digress(&mut self, start: Start) -> Option<Digression> {
        let game = self.prepare(start)?;
        if let Some(earlier) = self.digression {
            self.end_digression(earlier);
        }
        let own = self.replace_live_game(game);
        self.digression = Some(Digression { retry: self.live.meta.id, own: own.meta.id });
        self.note_leaving(&own);
        self.digression
    }

    /// After a reload. `None` if its game is no longer the live one.
    pub(crate) fn resume_digression(&mut self, digression: Digression) -> Option<Digression> {
        self.digression = Some(digression).filter(|it| it.retry == self.live.meta.id);
        self.digression
    }

    /// Goes back to the player's own game, if the retry is still the live one.
    pub(crate) fn end_digression(&mut self, digression: Digression) {
        if digression.retry == self.live.meta.id {
            self.digression = None;
            self.return_to(digression.own);
            self.news.push(News::Left(None));
        }
    }

    /// The same, and the retry is not kept.
    pub(crate) fn abandon_digression(&mut self, digression: Digression) {
        self.end_digression(digression);
        if digression.retry != self.live.meta.id {
            SavedGame::delete(&mut self.vault, &[digression.retry]);
        }
    }
}
