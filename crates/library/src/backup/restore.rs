//! Merging a backup in, a batch at a time and small records first. Nothing stored is lost by it.

use alloc::vec::Vec;

use super::reader::{Backup, Contents};
use super::text::PartsSeen;
use crate::archive::Wait;
use crate::game::Head;
use crate::kinds::scope_of;
use crate::merge::{Merged, Records};
use crate::record::{Scope, key};
use crate::records::{Current, Flag, Replacing, SettingChanges};
use crate::transaction::{Change, Transaction};
use crate::{GameId, Library};

/// Every move is checked, and this many take a few frames.
const MOVES_PER_BATCH: usize = 60_000;
/// What a game costs beside its moves.
const MOVES_PER_GAME: usize = 300;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub added: usize,
    pub present: usize,
    pub unreadable: usize,
    pub without_room: usize,
    pub has_unreadable_records: bool,
    /// Bests, medals or other small records are waiting for room.
    pub has_unsaved_records: bool,
    pub is_cut_short: bool,
    /// It was this one part, of this many.
    pub part: Option<(usize, usize)>,
    /// The game that was being played where the backup was made.
    pub their_game: Option<GameId>,
}

pub struct Restore {
    backup: Backup,
    parts: (usize, PartsSeen),
    /// What is left of the part in hand, and how many games it had.
    games: (Vec<(GameId, Records)>, usize),
    seeds: Records,
    /// With its count of games.
    batch: Option<(Transaction, usize)>,
    is_archive_full: bool,
    current: Option<GameId>,
    added: Vec<GameId>,
    /// Of a batch that failed, perhaps part-way.
    refused: Vec<GameId>,
    tally: Tally,
}

impl Restore {
    pub fn new(backup: Backup) -> Self {
        let (games, seeds, batch, current, added, refused, tally) = Default::default();
        let parts = (backup.parts_left(), PartsSeen::default());
        Self {
            backup,
            parts,
            games,
            seeds,
            batch,
            is_archive_full: false,
            current,
            added,
            refused,
            tally,
        }
    }

    /// Changes while a restore is under way in any tab, and is `None` once it has ended. So one that
    /// stands still was interrupted.
    pub fn pulse(library: &Library) -> Option<Flag> {
        library.get(Flag::RESTORING)
    }

    /// The player has been told of the one that was interrupted.
    pub fn forget_interruption(library: &Library) {
        library.journal().erase(&key::<Flag>(&Flag::RESTORING));
    }

    pub fn percent(&self) -> usize {
        let left = 100 * self.backup.parts_left() + 100 * self.games.0.len() / self.games.1.max(1);
        100 - left / self.parts.0.max(1)
    }

    pub fn step(&mut self, library: &Library) -> Wait<Tally> {
        loop {
            if let Some((transaction, count)) = &mut self.batch {
                let (is_stored, count) = (transaction.step(library)?, *count);
                let merged = core::mem::take(&mut transaction.merged);
                self.batch = None;
                if is_stored {
                    self.count(&merged);
                } else {
                    self.refused.extend(merged.iter().filter(|it| it.is_new).map(|it| it.to));
                    self.tally.without_room += count;
                    self.is_archive_full = true;
                }
            } else if !self.games.0.is_empty() || !self.seeds.is_empty() {
                self.begin_batch(library)?;
            } else if let Some(contents) = self.backup.next_part() {
                self.begin_part(contents, library);
            } else {
                return self.finish(library);
            }
        }
    }

    fn begin_part(&mut self, mut contents: Contents, library: &Library) {
        library.raise(Flag::RESTORING);
        self.tally.unreadable += contents.unreadable_games;
        self.tally.has_unreadable_records |= contents.has_unreadable_records;
        self.tally.is_cut_short |= contents.is_cut_short;
        self.parts.1.note(contents.part);
        self.current = contents.small.get(&()).map(|Current(id)| id).or(self.current);
        self.seeds = contents.small.extract(&|key| scope_of(key) == Some(Scope::Seed));
        self.games.1 = contents.games.len();
        self.games.0 = contents.games;

        let mut small = contents.small.extract(&|key| scope_of(key) == Some(Scope::Player));
        if let Some(settings) = small.get::<SettingChanges>(&()) {
            small.set(&(), &settings.for_another_device());
        }
        if !small.is_empty() {
            library.games().merge_at_hand(small);
            library.touch();
        }
    }

    /// Newest first, in case the archive fills.
    fn begin_batch(&mut self, library: &Library) -> Wait<()> {
        let at_hand = library.games().gather_families(self.games.0.iter().map(|game| game.0))?;
        let (journal, mut work, mut count) = (library.journal(), 0, 0);
        let mut change = Change { merged: core::mem::take(&mut self.seeds), ..Change::default() };
        while work < MOVES_PER_BATCH
            && let Some((id, records)) = self.games.0.pop()
        {
            let is_at_hand = at_hand.contains(&id.family());
            if self.is_archive_full && !is_at_hand {
                self.tally.without_room += 1;
                continue;
            }
            let Some(game) = records.get::<Head>(&id).and_then(|head| head.game()) else {
                self.tally.unreadable += 1;
                continue;
            };
            work += MOVES_PER_GAME + game.steps().len();
            if journal.get(&id) == Some(Replacing::Deleted) {
                journal.erase(&key::<Replacing>(&id));
            }
            if is_at_hand {
                self.count(&library.games().merge_at_hand(records));
                continue;
            }
            change.merged.overwrite(&records);
            count += 1;
        }
        if !self.is_archive_full && !change.merged.is_empty() {
            library.raise(Flag::RESTORING);
            self.batch = Some((Transaction::new(change), count));
        }
        Ok(())
    }

    fn count(&mut self, merged: &[Merged]) {
        for game in merged {
            self.added.extend(game.is_new.then_some(game.to));
            self.tally.present += usize::from(!game.is_new);
            if self.current == Some(game.from) {
                self.tally.their_game = Some(game.to);
            }
        }
    }

    fn finish(&mut self, library: &Library) -> Wait<Tally> {
        // An import that only repeats a game here is not listed, and so is no addition.
        let mut listed: Vec<GameId> = library.games().list()?.iter().map(|game| game.id).collect();
        listed.sort_unstable();
        let count =
            |ids: &[GameId]| ids.iter().filter(|id| listed.binary_search(id).is_ok()).count();
        let (added, fitted) = (count(&self.added), count(&self.refused));
        // Other tabs hear of the archive only now, or each batch would have them read all of it.
        if !self.is_archive_full || added + fitted > 0 {
            library.announce_filing();
        }
        Self::forget_interruption(library);
        let part = self.parts.1.lone();
        Ok(Tally {
            added: added + fitted,
            without_room: self.tally.without_room - fitted,
            present: self.tally.present + self.added.len() - added,
            has_unsaved_records: library.has_unsaved(),
            is_cut_short: self.tally.is_cut_short || self.parts.1.are_missing() && part.is_none(),
            part,
            ..self.tally
        })
    }
}
