//! One game, shared with other tabs.

use super::{Arrival, News, Session};
use crate::saves::{CatchUp, Origin, SavedGame};

impl Session {
    pub(crate) fn catch_up_with_other_tabs(&mut self) {
        if self.vault.is_failing() && self.live.game().last_move() > 0 {
            return self.stand_by_unsaved_game();
        }
        let current = self.vault.current_game().filter(|&id| id != self.live.meta.id);
        let elsewhere = current.and_then(|id| SavedGame::load(&mut self.vault, id));
        match self.live.catch_up(&mut self.vault) {
            CatchUp::Unchanged => {}
            CatchUp::Followed => self.arrive(Arrival::Followed),
            CatchUp::Diverged(mut ours) => {
                ours.rename(self.random.meta(Origin::Played, self.moment.date).id);
                ours.save(&mut self.vault, self.writer);
                self.arrive(Arrival::Followed);
                self.news.push(News::Diverged(ours.meta.id));
            }
            // The other tab deleted it and moved on.
            CatchUp::Homeless if elsewhere.is_some() => {}
            CatchUp::Homeless => {
                self.live.load_earlier(&mut self.vault);
                self.live.rename(self.random.meta(Origin::Played, self.moment.date).id);
                self.adopt_live_game();
            }
        }
        if let Some(game) = elsewhere.filter(|game| game.game().seed().is_some()) {
            let left = self.replace_live_game(game);
            if left.game().last_move() > 0 && self.has_game(left.meta.id) {
                self.note_leaving(&left);
            }
        }
    }

    /// This tab holds the only copy of some moves, so it follows no other.
    fn stand_by_unsaved_game(&mut self) {
        if self.live.has_lost_chunks(&mut self.vault) {
            self.live.rename(self.live.meta.id);
            self.live.save(&mut self.vault, self.writer);
        }
        if self.vault.current_game() != Some(self.live.meta.id) {
            self.vault.set_current_game(self.live.meta.id);
        }
        self.vault.flush();
    }
}
