//! Moves games from the journal to the archive, a batch at a time.
//!
//! A record leaves the journal only after the archive has it, and merging it again changes nothing,
//! so filing can be cut off anywhere. What an earlier release stored is simply a long journal.

use alloc::{string::String, vec::Vec};

use crate::archive::{Ticket, Wait, Waiting};
use crate::game::{Chunk, Head};
use crate::journal::Journal;
use crate::kinds::{game_of, scope_of};
use crate::merge::Records;
use crate::record::{ROOT, Scope, key, name_in};
use crate::records::{Current, Remembered, Replacing};
use crate::transaction::{Change, Transaction};
use crate::{ArchiveReply, ArchiveRequest, Field, GameId, Library, page};

/// So many of the newest games stay in the journal, where another tab may still be playing them.
pub(crate) const GAMES_AT_HAND: usize = 5;
const GAMES_PER_BATCH: usize = 100;

/// The library's own work, which goes on between the player's events.
#[derive(Default)]
pub struct Filing {
    batch: Option<Batch>,
    reindexing: Option<Reindexing>,
}

struct Batch {
    /// The records as they were when the change was made from them.
    taken: Records,
    transaction: Transaction,
}

impl Filing {
    /// Does all that it can without waiting for the archive. Call it after every event.
    pub fn step(&mut self, library: &Library) {
        let _ = self.file(library).and_then(|()| self.reindex(library));
    }

    fn file(&mut self, library: &Library) -> Wait<()> {
        loop {
            let journal = library.journal();
            let is_stale =
                |it: &mut Batch| !it.transaction.is_sent() && !is_unchanged(&it.taken, journal);
            if self.batch.take_if(is_stale).is_some()
                || self.batch.is_none() && library.take_filing_due()
            {
                self.batch = Batch::gather(library);
            }
            let Some(batch) = &mut self.batch else { return Ok(()) };
            let is_filed = batch.transaction.step(library)?;
            if let Some(batch) = self.batch.take().filter(|_| is_filed) {
                library.announce_filing();
                batch.clear_away(journal);
                library.file_soon();
            }
        }
    }

    /// Rebuilds a damaged index from the games' own pages.
    fn reindex(&mut self, library: &Library) -> Wait<()> {
        if self.reindexing.is_none() && library.is_index_damaged() {
            self.reindexing =
                Some(Reindexing::Listing(library.archive().send(ArchiveRequest::List)));
        }
        while let Some(reindexing) = &mut self.reindexing {
            let mut names = match reindexing {
                Reindexing::Listing(ticket) => match ticket.take().ok_or(Waiting)? {
                    ArchiveReply::Done(names) => names,
                    _ => Vec::new(),
                },
                Reindexing::Entering(transaction, rest) => {
                    if transaction.step(library)? {
                        core::mem::take(rest)
                    } else {
                        Vec::new()
                    }
                }
                Reindexing::Ended => break,
            };
            names.retain(|name| name.starts_with(page::GAME_PAGE));
            let reindexed = names.split_off(names.len().saturating_sub(4 * GAMES_PER_BATCH));
            *reindexing = if reindexed.is_empty() {
                library.announce_filing();
                Reindexing::Ended
            } else {
                Reindexing::Entering(
                    Transaction::new(Change { reindexed, ..Change::default() }),
                    names,
                )
            };
        }
        Ok(())
    }
}

enum Reindexing {
    Listing(Ticket),
    /// With the pages that are still to come.
    Entering(Transaction, Vec<String>),
    /// It is tried once in a visit.
    Ended,
}

fn is_unchanged(taken: &Records, journal: &Journal) -> bool {
    taken
        .iter()
        .all(|(key, sealed)| journal.raw(key).is_ok_and(|now| now.as_deref() == Some(sealed)))
}

fn owner(key: &str) -> Option<GameId> {
    game_of(key).or_else(|| GameId::from_text(name_in::<Replacing>(key)?))
}

/// The games that some tab is playing, or may go back to.
fn pointed_at(journal: &Journal) -> Vec<GameId> {
    let remembered = Remembered::ALL.iter().filter(|&&name| name != Remembered::RECORD);
    let remembered = remembered.filter_map(|name| Some(journal.get::<Remembered>(name)?.0));
    remembered.chain(journal.get(&()).map(|Current(id)| id)).collect()
}

impl Batch {
    fn gather(library: &Library) -> Option<Self> {
        let journal = library.journal();
        let mut keys = journal.keys(ROOT);
        let heads = keys.iter().filter_map(|key| GameId::from_text(name_in::<Head>(key)?));
        let heads: Vec<GameId> = heads.collect();
        // A journal that is full needs the room more.
        let newest = heads.iter().rev().take(if journal.is_failing() { 0 } else { GAMES_AT_HAND });
        let mut kept = pointed_at(journal);
        kept.retain(|id| heads.contains(id));
        kept.extend(newest);
        // Moves without a head stay: it may be damaged, or another tab may be about to write it.
        let chunks = keys.iter().filter_map(|key| name_in::<Chunk>(key).and(game_of(key)));
        kept.extend(chunks.filter(|id| {
            heads.binary_search(id).is_err() && journal.get(id) != Some(Replacing::Deleted)
        }));

        let mut ids: Vec<GameId> = keys.iter().filter_map(|key| owner(key)).collect();
        ids.sort_unstable();
        ids.dedup();
        let is_sound = |id: &GameId| !heads.contains(id) || journal.get::<Head>(id).is_some();
        ids = ids
            .into_iter()
            .filter(|id| !kept.contains(id) && is_sound(id))
            .take(GAMES_PER_BATCH)
            .collect();
        keys.retain(|key| {
            owner(key).map_or(scope_of(key) == Some(Scope::Seed), |id| ids.contains(&id))
        });

        let taken = journal.snapshot(&keys);
        let transaction = Transaction::new(Change::of_journal(library, &taken));
        (!taken.is_empty()).then_some(Self { taken, transaction })
    }

    /// Erases what the archive now has, unless it has been taken up again.
    fn clear_away(mut self, journal: &Journal) {
        let first_owner = |taken: &Records| taken.iter().find_map(|(key, _)| owner(key));
        while let Some(id) = first_owner(&self.taken) {
            let mut records = self.taken.extract(&|key| owner(key) == Some(id));
            let head = key::<Head>(&id);
            let is_same = journal.raw(&head).is_ok_and(|now| now.as_deref() == records.raw(&head));
            if is_same && !(records.raw(&head).is_some() && pointed_at(journal).contains(&id)) {
                // The head goes first, so that an interruption leaves no half of a game.
                erase_unchanged(&records.extract(&|key| key == head), journal);
                erase_unchanged(&records, journal);
            } else if records.join_chunks(id)
                && let Some(filed) = records.get::<Head>(&id)
            {
                journal.set(&id, &Replacing::Resumed(filed.checksum_to(usize::MAX)));
            }
        }
        erase_unchanged(&self.taken, journal);
        journal.flush();
    }
}

fn erase_unchanged(records: &Records, journal: &Journal) {
    for (key, sealed) in records.iter() {
        if journal.raw(key).is_ok_and(|now| now.as_deref() == Some(sealed)) {
            journal.erase(key);
        }
    }
}
