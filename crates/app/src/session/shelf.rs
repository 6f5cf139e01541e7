//! The stored games: listing, reading and deleting them.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};
use tilewise_rules::{Odds, Rules, Size};

use super::{News, Session};
use crate::saves::{GameId, Library, SavedGame};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deletion {
    One(GameId),
    /// This many of the games that were played longest ago.
    Oldest(usize),
    /// No game, but both best scores and the best times of the size at this index, and these odds.
    Bests(usize, Odds),
}

impl Session {
    /// Goes up whenever the stored games may have changed, other than by a move here.
    pub(crate) fn shelf_changes(&self) -> u32 {
        self.shelf_changes
    }

    pub(crate) fn library(&mut self) -> Library {
        self.look_for_orphans();
        Library::open(&mut self.vault)
    }

    pub(crate) fn read_more(&mut self, library: &mut Library) {
        library.read_more(&mut self.vault);
    }

    /// `None`, with news of it, if the game is gone.
    pub(crate) fn load(&mut self, id: GameId) -> Option<SavedGame> {
        let saved = SavedGame::load(&mut self.vault, id);
        if saved.is_none() {
            self.news.push(News::Missing);
            self.set_left(self.left.filter(|&left| left != id));
        }
        saved
    }

    /// The same, with every move.
    pub(crate) fn load_whole(&mut self, id: GameId) -> Option<SavedGame> {
        let mut saved = self.load(id)?;
        saved.load_earlier(&mut self.vault);
        Some(saved)
    }

    pub(crate) fn has_game(&mut self, id: GameId) -> bool {
        SavedGame::load(&mut self.vault, id).is_some()
    }

    /// The share of storage in use, in percent, and the number of games.
    pub(crate) fn storage_use(&mut self) -> (usize, usize) {
        self.look_for_orphans();
        (self.vault.percent_used(), self.vault.game_count())
    }

    /// Returns how many games went. If the live game is one, play moves on to a fresh one.
    pub(crate) fn delete(&mut self, deletion: Deletion) -> usize {
        let ids: Vec<GameId> = match deletion {
            Deletion::One(id) => vec![id],
            Deletion::Bests(size, odds) => {
                self.reset_bests(Rules { size: Size::ALL[size], odds });
                return 0;
            }
            Deletion::Oldest(count) => {
                let library = Library::whole(&mut self.vault);
                let oldest = library.games.iter().rev().map(|head| head.meta.id);
                oldest.filter(|&id| id != self.live.meta.id).take(count).collect()
            }
        };
        if ids.contains(&self.live.meta.id) {
            let game = self.random.game(self.live.game().rules(), self.moment.date);
            self.replace_live_game(game);
        }
        self.set_left(self.left.filter(|id| !ids.contains(id)));
        self.keep_firsts(&ids);
        SavedGame::delete(&mut self.vault, &ids);
        self.shelf_changes += 1;
        ids.len()
    }
}
