//! One game, shared with other tabs.

use super::{Arrival, News, Session};
use crate::saves::{CatchUp, GameId, Origin, Pointer, SavedGame};

impl Session {
    /// Another tab may have changed anything.
    pub(crate) fn reread(&mut self) {
        self.reload_settings();
        self.catch_up_with_other_tabs();
        self.refresh_best(self.rules());
        self.refresh_splits();
        self.shelf_changes += 1;
    }

    /// A game that a link opens in a new tab is that tab's alone.
    pub(crate) fn pin_live_game(&mut self) {
        self.pinned = Some(self.live.meta.id);
        self.vault.point(Pointer::Opened, self.pinned);
    }

    /// Of tabs that play apart, a reload opens the game of the one that was last used.
    pub(crate) fn come_forward(&mut self) {
        if core::mem::take(&mut self.is_apart) {
            self.vault.set_current_game(self.live.meta.id);
        }
    }

    fn stays_apart_from(&mut self, theirs: GameId) -> bool {
        let has_moves = self.live.game().last_move() > 0;
        self.pinned == Some(self.live.meta.id)
            || has_moves && self.vault.pointer(Pointer::Opened) == Some(theirs)
    }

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
                let shared = ours.meta.id;
                ours.rename(self.random.meta(Origin::Played, self.moment.date).id);
                ours.save(&mut self.vault, self.writer);
                self.vault.copy_times(shared, ours.meta.id, ours.game().last_move());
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
            let is_still_stored = self.has_game(self.live.meta.id);
            self.is_apart = is_still_stored && self.stays_apart_from(game.meta.id);
            if self.is_apart {
                return;
            }
            let left = self.replace_live_game(game);
            if is_still_stored && left.game().last_move() > 0 {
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
