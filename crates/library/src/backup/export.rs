//! Writing a backup, a part at a time, so that a lifetime of games is never in memory at once.

use alloc::{string::String, vec::Vec};
use core::cmp::Reverse;

use super::text::{self, Part};
use crate::archive::Wait;
use crate::game::Head;
use crate::journal::DAMAGED;
use crate::kinds::scope_of;
use crate::record::{self, ROOT, Scope, name_in};
use crate::records::{Current, KeptProfile, SeenSeed};
use crate::{GameId, Library, Summary, page};

/// Every common chat program takes a message of this many characters.
pub const MESSAGE_LENGTH: usize = 4000;
/// A clipboard takes about this many.
const TEXT_LENGTH: usize = 4_000_000;
const GAMES_PER_PART: usize = 200;
/// A part's title, and a head without its moves, are at most about this long.
const TITLE_LENGTH: usize = 50;
const HEAD_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    File,
    /// For the clipboard: the best and the latest games, if not all of them fit.
    Text,
    /// All that is not a game, and as many of the best and latest games as fit, without their times.
    Message,
}

pub struct Export {
    form: Form,
    /// The first part's records that are no game's.
    small: String,
    games: Vec<GameId>,
    parts_written: usize,
    pub games_written: usize,
    pub games_left_out: usize,
    /// The archive could not be read, so it is not even known how many games are left out.
    pub lacks_archive: bool,
}

impl Export {
    pub fn new(form: Form, library: &Library) -> Wait<Self> {
        let (index, mut games) = (library.games().index()?, library.games().all()?);
        let (journal, total) = (library.journal(), games.len());
        let is_small = |key: &&String| match scope_of(key) {
            // A message has no room for what can be worked out again, or only marks a deleted game.
            Some(Scope::Player) => form != Form::Message || name_in::<KeptProfile>(key).is_none(),
            Some(Scope::Seed) => form != Form::Message,
            None => !key.starts_with(DAMAGED) && form != Form::Message,
            _ => name_in::<Current>(key).is_some(),
        };
        let mut small = journal.snapshot(journal.keys(ROOT).iter().filter(is_small));
        let seeds = index.iter().flat_map(|index| &index.seeds).filter(|_| form != Form::Message);
        small.merge(seeds.cloned().collect());
        let mut ids: Vec<GameId> = games.iter().map(|game| game.id).collect();
        ids.sort_unstable();
        let is_implied = |(key, sealed): &(&str, &str)| {
            let seen = name_in::<SeenSeed>(key).and_then(|_| record::open(key, sealed).ok());
            seen.is_some_and(|SeenSeed(id)| ids.binary_search(&id).is_ok())
        };
        let small = text::write(&small.iter().filter(|record| !is_implied(record)).collect());

        match form {
            Form::File => {}
            Form::Text => games = best_and_latest(games, TEXT_LENGTH, 2),
            Form::Message => {
                games = best_and_latest(games, MESSAGE_LENGTH.saturating_sub(small.len()), 0)
            }
        }
        if games.len() > GAMES_PER_PART {
            // Then each batch of a restore rewrites one page of the index, and not all of them.
            games.sort_by_cached_key(page::index_page);
        }
        Ok(Self {
            form,
            small,
            games_left_out: total - games.len(),
            games: games.iter().map(|game| game.id).collect(),
            parts_written: 0,
            games_written: 0,
            lacks_archive: index.is_none() && library.has_archive(),
        })
    }

    fn parts(&self) -> usize {
        self.games.len().div_ceil(GAMES_PER_PART).max(1)
    }

    pub fn is_finished(&self) -> bool {
        self.parts_written == self.parts()
    }

    pub fn percent(&self) -> usize {
        100 * self.parts_written / self.parts()
    }

    pub fn next_part(&mut self, library: &Library) -> Wait<String> {
        let ids = self.games.chunks(GAMES_PER_PART).nth(self.parts_written).unwrap_or_default();
        let stored = library.games().records_of(ids)?;
        let (mut body, mut games) = (core::mem::take(&mut self.small), 0);
        for (_, mut records) in stored {
            if self.form == Form::Message {
                records.extract(&|key| {
                    scope_of(key) == Some(Scope::Moves) && name_in::<Head>(key).is_none()
                });
            }
            let game = text::write(&records);
            if self.form != Form::Message
                || TITLE_LENGTH + body.len() + game.len() <= MESSAGE_LENGTH
            {
                body += if self.form == Form::File { "\n" } else { "" };
                body += &game;
                games += 1;
            }
        }
        self.parts_written += 1;
        self.games_written += games;
        self.games_left_out += ids.len() - games;
        let title = Part { number: self.parts_written, of: self.parts(), games }.title();
        Ok([title.as_str(), &body, if self.form == Form::File { "\n" } else { "" }].concat())
    }
}

/// Takes the latest and the best in turn, as long as they are likely to fit in `room` characters.
/// `games` are most recently played first.
fn best_and_latest(games: Vec<Summary>, mut room: usize, times_per_move: usize) -> Vec<Summary> {
    let mut best: Vec<usize> = (0..games.len()).collect();
    best.sort_by_key(|&place| Reverse((games[place].is_own, games[place].position.score)));
    let (mut is_taken, mut taken) = (alloc::vec![false; games.len()], Vec::new());
    for place in best.into_iter().enumerate().flat_map(|(latest, best)| [latest, best]) {
        let (game, moves) = (games[place], games[place].position.moves);
        let length = HEAD_LENGTH
            + times_per_move * moves
            + if game.seed.is_some() { moves / 3 } else { 2 * moves };
        if length <= room && !core::mem::replace(&mut is_taken[place], true) {
            room -= length;
            taken.push(game);
        }
    }
    taken
}
