//! The games that the coach learns from, and what is kept of its work.

use alloc::vec::Vec;

use tilewise_jobs::coaching::{MOST_RECENT_MOVES, Played, Profile, Review};
use tilewise_rules::{Position, Size};

use super::Session;
use crate::saves::{
    Assistance, GameId, Head, Library, Mark, Meta, Notebook, Progress, SavedGame, stamp,
};

/// Tiles from 256 up are worth a date.
const FIRST_BIG_TILE: u8 = 8;

impl Session {
    pub(crate) fn assistance(&self) -> Assistance {
        self.assistance
    }

    pub(crate) fn change_assistance(&mut self, change: impl FnOnce(&mut Assistance)) {
        self.reload_settings();
        change(&mut self.assistance);
        self.assistance.save(&mut self.vault);
    }

    pub(crate) fn is_own(&mut self, meta: &Meta, end: &Position) -> bool {
        self.vault.is_own(meta, &end.board)
    }

    pub(crate) fn set_own(&mut self, id: GameId, is_own: bool) {
        self.vault.set_own(id, is_own);
    }

    fn teaches_the_coach(&mut self, head: &Head) -> bool {
        head.rules().size == Size::STANDARD && self.is_own(&head.meta, &head.position)
    }

    /// The player's own games on 4x4, newest first.
    pub(crate) fn own_games<'a>(&mut self, library: &'a Library) -> Vec<&'a Head> {
        library.games.iter().filter(|head| self.teaches_the_coach(head)).collect()
    }

    /// As many of those as the coach learns from.
    pub(crate) fn recent_games(&mut self) -> Vec<Head> {
        let (mut games, mut moves) = (Library::open(&mut self.vault).games, 0);
        games.retain(|head| self.teaches_the_coach(head));
        games.retain(|head| {
            let is_wanted = moves == 0 || moves + head.position.moves <= MOST_RECENT_MOVES;
            moves += head.position.moves;
            is_wanted
        });
        games
    }

    pub(crate) fn played(&mut self, head: &Head) -> Option<Played> {
        let mut saved = SavedGame::load(&mut self.vault, head.meta.id)?;
        let is_whole = saved.load_earlier(&mut self.vault);
        is_whole.then(|| Played { transcript: saved.game().transcript(), odds: head.odds })
    }

    pub(crate) fn review(&mut self, id: GameId, end: &Position) -> Option<Review> {
        self.vault.review(id, end)
    }

    pub(crate) fn keep_review(&mut self, id: GameId, end: &Position, review: &Review) {
        self.vault.keep_review(id, end, review);
    }

    /// The latest, and whether it was made from these games.
    pub(crate) fn profile(&mut self, games: &[Head]) -> Option<(Profile, bool)> {
        self.vault.profile().map(|(stamped, profile)| (profile, stamped == stamp_of(games)))
    }

    pub(crate) fn keep_profile(&mut self, games: &[Head], profile: &Profile) {
        self.vault.keep_profile(stamp_of(games), profile);
        let chance_of_2048 = profile.chance_of_2048();
        let mark = Mark { day: self.today().0 as u32, level: profile.level, chance_of_2048 };
        Progress::change(&mut self.vault, |progress| progress.mark(mark));
    }

    /// For hints. Empty until there is a profile.
    pub(crate) fn model(&mut self) -> Vec<u8> {
        self.vault.profile().map(|(_, profile)| profile.model).unwrap_or_default()
    }

    /// With the first big tiles of these games as well.
    pub(crate) fn progress(&mut self, games: &[&Head]) -> Progress {
        let mut progress = Progress::load(&mut self.vault);
        games.iter().for_each(|head| note_tiles(&mut progress, head));
        progress
    }

    /// Keeps the dates of the player's first big tiles, before games that hold them are deleted.
    pub(super) fn keep_firsts(&mut self, ids: &[GameId]) {
        let library = Library::whole(&mut self.vault);
        let mut games = self.own_games(&library);
        games.retain(|head| head.meta.origin.counts() && ids.contains(&head.meta.id));
        let note = |progress: &mut Progress| games.iter().for_each(|it| note_tiles(progress, it));
        Progress::change(&mut self.vault, note);
    }

    pub(crate) fn notebook(&mut self) -> Notebook {
        Notebook::load(&mut self.vault)
    }

    pub(crate) fn change_notebook(&mut self, change: impl FnOnce(&mut Notebook)) {
        Notebook::change(&mut self.vault, change);
    }
}

fn stamp_of(games: &[Head]) -> u32 {
    games.iter().fold(0, |earlier, head| stamp(earlier, &head.position))
}

fn note_tiles(progress: &mut Progress, head: &Head) {
    for tile in FIRST_BIG_TILE..=head.position.board.top_exponent() {
        progress.made(tile, head.meta.updated);
    }
}
