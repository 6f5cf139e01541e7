//! One change to the archive: to some games' pages, and to the index with them.

use alloc::{rc::Rc, string::String, vec::Vec};

use crate::archive::{Ticket, Wait, Waiting};
use crate::game::{Chunk, Head};
use crate::kinds::{game_of, scope_of};
use crate::merge::{Merged, Records};
use crate::record::{ROOT, Scope, key, name_in};
use crate::records::Replacing;
use crate::sync::note_change;
use crate::{ArchiveReply, ArchiveRequest, Field, GameId, Library, PageWrite, Summary, page};

/// They are applied in this order.
#[derive(Default)]
pub(crate) struct Change {
    pub deleted: Vec<GameId>,
    /// Each goes if its moves still have this checksum.
    pub resumed: Vec<(GameId, u32)>,
    /// Games, none of which may need chunks, and seeds.
    pub merged: Records,
    /// What the player has since said of games, which takes the place of what was said before.
    pub notes: Records,
    /// Pages whose games are only entered in the index again.
    pub reindexed: Vec<String>,
    /// It comes from the journal.
    pub is_filing: bool,
}

pub(crate) struct Transaction {
    change: Change,
    sent: Option<Ticket>,
    /// The documents that it changes, which a server must hear of.
    changed: Vec<String>,
    /// What becomes of each game. A write that fails may still have stored some of them.
    pub merged: Vec<Merged>,
}

struct Page {
    name: String,
    text: Rc<str>,
    records: Records,
}

impl Page {
    fn summaries(&self) -> Vec<Summary> {
        self.records.game_ids().into_iter().filter_map(|id| self.records.summary(id)).collect()
    }
}

impl Transaction {
    pub(crate) fn new(change: Change) -> Self {
        Self { change, sent: None, changed: Vec::new(), merged: Vec::new() }
    }

    pub(crate) fn is_sent(&self) -> bool {
        self.sent.is_some()
    }

    /// False if the archive is full or denied. Running a change again does no harm.
    pub(crate) fn step(&mut self, library: &Library) -> Wait<bool> {
        if let Some(ticket) = &self.sent {
            let reply = ticket.take().ok_or(Waiting)?;
            self.sent = None;
            library.forget_index();
            if !self.change.is_filing {
                // Again, since the pages may have been sent in between, as they were.
                note_change(library, core::mem::take(&mut self.changed), false);
            }
            if reply != ArchiveReply::Conflict {
                return Ok(reply != ArchiveReply::Failed);
            }
        }
        let Some((writes, merged)) = self.change.plan(library)? else { return Ok(false) };
        self.merged = merged;
        if writes.is_empty() {
            return Ok(true);
        }
        let games = writes
            .iter()
            .map(|it| it.name.as_str())
            .filter(|name| name.starts_with(page::GAME_PAGE));
        self.changed = games
            .chain(self.change.seeds().map(|(_, key, _)| &key[ROOT.len()..]))
            .map(String::from)
            .collect();
        note_change(library, self.changed.clone(), self.change.is_filing);
        self.sent = Some(library.archive().send(ArchiveRequest::Write(writes)));
        Err(Waiting)
    }
}

impl Change {
    /// What files these records of the journal.
    pub(crate) fn of_journal(library: &Library, taken: &Records) -> Self {
        let (games, mut rest) = taken.clone().into_games();
        let merged = rest.extract(&|key| scope_of(key) == Some(Scope::Seed));
        let mut change = Self { merged, is_filing: true, ..Self::default() };
        for id in rest.iter().filter_map(|(key, _)| GameId::from_text(name_in::<Replacing>(key)?)) {
            match taken.get(&id) {
                Some(Replacing::Deleted) => change.deleted.push(id),
                Some(Replacing::Resumed(moves)) if taken.game_ids().contains(&id) => {
                    change.resumed.push((id, moves))
                }
                _ => {}
            }
        }
        for (id, mut records) in games {
            if !records.join_chunks(id) {
                library.journal().note_damage::<()>();
            }
            if records.get::<Head>(&id).is_some_and(|head| head.last_move() > 0) {
                change.merged.overwrite(&records.extract_line(id));
            }
            records.extract(&|key| name_in::<Chunk>(key).or(name_in::<Head>(key)).is_some());
            change.notes.overwrite(&records);
        }
        change
    }

    /// What one page would become. The change must touch no other.
    pub(crate) fn applied_to(&self, name: &str, records: Records) -> Records {
        let mut pages = [Page { name: name.into(), text: "".into(), records }];
        self.apply(&mut pages);
        let [page] = pages;
        page.records
    }

    fn plan(&self, library: &Library) -> Wait<Option<(Vec<PageWrite>, Vec<Merged>)>> {
        let mut ids = self.merged.game_ids();
        ids.extend(
            self.deleted.iter().copied().chain(self.notes.iter().filter_map(|it| game_of(it.0))),
        );
        let names = ids.into_iter().map(page::game_page).chain(self.reindexed.iter().cloned());
        let Some(mut games) = read(names.collect(), library)? else { return Ok(None) };

        let before: Vec<Summary> = games.iter().flat_map(Page::summaries).collect();
        let arriving = self.merged.game_ids().into_iter().filter_map(|id| self.merged.summary(id));
        let mut names: Vec<String> =
            arriving.chain(before.clone()).map(|it| page::index_page(&it)).collect();
        names.extend(self.seeds().map(|(page, ..)| page));
        let Some(mut index) = read(names, library)? else { return Ok(None) };

        let merged = self.apply(&mut games);
        for game in before {
            let key = key::<Summary>(&game.id);
            named(&mut index, &page::index_page(&game)).extract(&|other| other == key);
        }
        for game in games.iter().flat_map(Page::summaries) {
            named(&mut index, &page::index_page(&game)).set(&game.id, &game);
        }
        for (page, key, sealed) in self.seeds() {
            named(&mut index, &page).merge(Records::from_iter([(key, sealed)]));
        }

        // A host may be cut off between pages, and the index must never list a game that is not there.
        let loses_a_game =
            |page: &Page| self.deleted.iter().any(|&id| page::game_page(id) == page.name);
        let emptied: Vec<Page> = games.extract_if(.., |page| loses_a_game(page)).collect();
        let write = |Page { name, text: old, records }| {
            let text = page::write(&records);
            (*text != *old).then(|| PageWrite { name, was: page::first_line(&old).into(), text })
        };
        Ok(Some((
            games.into_iter().chain(index).chain(emptied).filter_map(write).collect(),
            merged,
        )))
    }

    /// Each record of a seed, after its page.
    fn seeds(&self) -> impl Iterator<Item = (String, &str, &str)> {
        let seeds = self.merged.iter().filter(|(key, _)| scope_of(key) == Some(Scope::Seed));
        seeds.map(|(key, sealed)| {
            (page::seed_page(key.rsplit('-').next().unwrap_or(key)), key, sealed)
        })
    }

    fn apply(&self, games: &mut [Page]) -> Vec<Merged> {
        for &id in &self.deleted {
            named(games, &page::game_page(id)).extract(&|key| game_of(key) == Some(id));
        }
        for &(id, checksum) in &self.resumed {
            let records = named(games, &page::game_page(id));
            if records.get::<Head>(&id).is_some_and(|head| head.checksum_to(usize::MAX) == checksum)
            {
                records.extract_line(id);
            }
        }
        let mut merged = Vec::new();
        for (id, game) in self.merged.clone().into_games().0 {
            merged.extend(named(games, &page::game_page(id)).merge_and_tell(game));
        }
        for (id, notes) in self.notes.clone().into_games().0 {
            let records = named(games, &page::game_page(id));
            if records.game_ids().contains(&id) {
                records.overwrite(&notes);
            }
        }
        merged
    }
}

fn read(mut names: Vec<String>, library: &Library) -> Wait<Option<Vec<Page>>> {
    names.sort_unstable();
    names.dedup();
    let Some(texts) = library.pages(&names)? else { return Ok(None) };
    let page = |(name, text): (String, Rc<str>)| Page {
        records: library.read_page(&name, |troubles| page::read(&text, troubles)),
        name,
        text,
    };
    Ok(Some(names.into_iter().zip(texts).map(page).collect()))
}

fn named<'a>(pages: &'a mut [Page], name: &str) -> &'a mut Records {
    let place = pages.binary_search_by(|page| page.name.as_str().cmp(name));
    &mut pages[place.expect("every page that a change touches has been read")].records
}
