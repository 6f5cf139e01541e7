//! Documents as this device holds them, in its journal and its archive.

use alloc::{string::String, vec::Vec};

use super::document::{Document, is_small, name_of};
use crate::archive::Wait;
use crate::game::Head;
use crate::kinds::{game_of, scope_of};
use crate::record::{ROOT, Scope, checksum, key, name_in};
use crate::records::{Deleted, Replacing, SentMark, SettingChanges, Synced, Unsent};
use crate::transaction::Change;
use crate::{GameId, Library, LiveGame, Records, Summary, page};

pub(super) struct Local {
    library: Library,
    pub name: String,
    pub document: Document,
    /// The games as the archive has them.
    filed: Records,
    digest: u32,
}

/// Each document of which the journal has a part, with the keys of that part.
fn at_hand(library: &Library) -> Vec<(String, Vec<String>)> {
    let mut all: Vec<(String, Vec<String>)> = Vec::new();
    for (name, key) in
        library.journal().keys(ROOT).into_iter().filter_map(|key| Some((name_of(&key)?, key)))
    {
        match all.binary_search_by(|it| it.0.cmp(&name)) {
            Ok(place) => all[place].1.push(key),
            Err(place) => all.insert(place, (name, [key].into())),
        }
    }
    all
}

/// It is 0 for no records at all.
fn digest_of(library: &Library, keys: &[String]) -> u32 {
    let add = |sum: u32, key: &String| {
        sum.wrapping_add(checksum(&[
            key,
            &library.journal().raw(key).ok().flatten().unwrap_or_default(),
        ]))
    };
    if keys.is_empty() { 0 } else { keys.iter().fold(0, add).max(1) }
}

/// Of each document's part in the journal. Every change passes through there, or is noted as [`Unsent`].
pub(super) fn digests(library: &Library) -> Vec<(String, u32)> {
    at_hand(library).into_iter().map(|(name, keys)| (name, digest_of(library, &keys))).collect()
}

pub(super) fn mark(library: &Library, name: &str, document: &Document, stamp: u32) -> SentMark {
    SentMark {
        name: name.into(),
        digest: digest(library, name),
        checksum: document.checksum(),
        stamp,
    }
}

fn digest(library: &Library, name: &str) -> u32 {
    digest_of(library, &keys_of(library, name))
}

fn keys_of(library: &Library, name: &str) -> Vec<String> {
    let (mut keys, family) = (library.journal().keys(ROOT), name.strip_prefix(page::GAME_PAGE));
    keys.retain(|key| {
        key.contains(family.unwrap_or(name)) && name_of(key).as_deref() == Some(name)
    });
    keys
}

/// Of every game and seed. `None` if the archive cannot be read.
pub(super) fn filed_names(library: &Library) -> Wait<Option<Vec<String>>> {
    if !library.has_archive() {
        return Ok(Some(Vec::new()));
    }
    let Some(index) = library.games().index()? else { return Ok(None) };
    let games = index.games.iter().map(|game| page::game_page(game.id));
    Ok(Some(games.chain(index.seeds.iter().filter_map(|(key, _)| name_of(key))).collect()))
}

/// These pages and seeds are being written to the archive. What comes from the journal may have been sent from there.
pub(crate) fn note_change(library: &Library, mut names: Vec<String>, is_from_journal: bool) {
    let state = Synced::of(library);
    if state.epoch != 0 {
        if is_from_journal {
            let at_hand = digests(library);
            names.retain(|name| !at_hand.contains(&(name.clone(), state.digest(name))));
        }
        library.update((), |unsent: &mut Unsent| unsent.add(names, library));
    }
}

pub(crate) fn note_deletion(library: &Library, game: &Summary) {
    if Synced::of(library).epoch != 0 {
        library.update((), |unsent: &mut Unsent| unsent.bury(game, library));
    }
}

impl Local {
    /// `None` if the archive cannot be read.
    pub(super) fn read(
        library: &Library,
        names: Vec<String>,
        unsent: &Unsent,
    ) -> Wait<Option<Vec<Self>>> {
        let page_of = |name: &String| match scope_of(&[ROOT, name].concat()) {
            _ if !library.has_archive() => None,
            Some(Scope::Seed) => Some(page::seed_page(name.rsplit('-').next()?)),
            _ => name.starts_with(page::GAME_PAGE).then(|| name.clone()),
        };
        let Some(pages) = library.pages(&Vec::from_iter(names.iter().filter_map(page_of)))? else {
            return Ok(None);
        };
        let mut pages = pages.into_iter();
        let read = |name: String| {
            let text = page_of(&name).and_then(|_| pages.next()).unwrap_or_default();
            let mut page = page::read(&text, &mut Default::default());
            let filed = page.extract(&|key| name_of(key).as_ref() == Some(&name));
            let mut records = library.journal().snapshot(&keys_of(library, &name));
            if name.starts_with(page::GAME_PAGE) {
                records = Change::of_journal(library, &records).applied_to(&name, filed.clone());
                let ids = records.game_ids();
                unsent
                    .graves(&name)
                    .filter(|(id, _)| !ids.contains(id))
                    .for_each(|(id, it)| records.set(&id, &it));
            } else {
                records.merge(filed.clone());
            }
            if let Some(settings) = records.get::<SettingChanges>(&()) {
                records.set(&(), &settings.for_another_device());
            }
            let digest = digest(library, &name);
            Self { library: library.clone(), name, document: Document(records), filed, digest }
        };
        Ok(Some(names.into_iter().map(read).collect()))
    }

    /// A game that has only been opened or filed is as it was. Sending it could bring back what another device has undone.
    pub(super) fn is_changed(&self, state: &Synced, unsent: &Unsent) -> bool {
        unsent.stamp(&self.name).is_some()
            || match state.sent(&self.name) {
                Some(sent) if self.digest != 0 || is_small(&self.name) => {
                    sent.checksum != self.document.checksum()
                }
                _ => !self.document.holds_only(&Document(self.filed.clone())),
            }
    }

    /// An empty one says something only of a small record that is gone, and not just unreadable.
    pub(super) fn is_worth_sending(&self) -> bool {
        let is_removal = is_small(&self.name) && self.digest == 0;
        self.document.is_within_limits() && (is_removal || !self.document.0.is_empty())
    }

    /// Makes the journal say so, from where the archive will learn it. Returns the latest game that changed.
    pub(super) fn replace_with(&self, next: &Document, live: &mut LiveGame) -> Option<Summary> {
        if *next == self.document {
            return None;
        }
        if !self.name.starts_with(page::GAME_PAGE) {
            let key = [ROOT, &self.name].concat();
            match next.0.get::<SettingChanges>(&()) {
                // Those that stay on this device must not be lost.
                Some(_) => drop(self.library.games().merge_at_hand(next.0.clone())),
                None => self.library.journal().write(&key, next.0.raw(&key).map(String::from)),
            }
            return None;
        }
        let (old_ids, of_game) = (self.document.ids(), |it: &Document, id| {
            it.0.clone().extract(&|key| game_of(key) == Some(id))
        });
        let mut changed: Vec<GameId> = next
            .ids()
            .into_iter()
            .filter(|&id| of_game(next, id) != of_game(&self.document, id))
            .collect();
        // A displaced line is written before the one that takes its place.
        changed.sort_by_key(|id| old_ids.contains(id));
        changed.iter().for_each(|&id| self.write_game(id, of_game(next, id)));
        for id in old_ids {
            let old = self.document.0.get::<Head>(&id)?;
            let holds =
                |other: &GameId| next.0.get::<Head>(other).is_some_and(|head| head.contains(&old));
            match next.ids().into_iter().find(holds) {
                Some(moved) if !holds(&id) => self.library.games().repoint(id, moved),
                _ => {}
            }
            if !next.ids().contains(&id) {
                live.leave_deleted(id);
                self.library.games().discard(id);
            }
        }
        changed.into_iter().filter_map(|id| next.summary(id)).max_by_key(|game| game.meta.updated)
    }

    fn write_game(&self, id: GameId, mut records: Records) {
        let journal = self.library.journal();
        let (Some(head), head_key) = (records.get::<Head>(&id), key::<Head>(&id)) else { return };
        records.extract(&|key| key == head_key || name_in::<Deleted>(key).is_some());
        records.iter().for_each(|(key, sealed)| journal.write(key, Some(sealed.into())));
        // A tab that wrote the old head must see this one as going on from it, even after an undo elsewhere.
        let lineage = journal.get::<Head>(&id).map(|old| old.lineage).unwrap_or_default();
        journal.set(&id, &Head { lineage, ..head });
        match self.filed.get::<Head>(&id) {
            Some(filed) => {
                drop(journal.set(&id, &Replacing::Resumed(filed.checksum_to(usize::MAX))))
            }
            None => journal.erase(&key::<Replacing>(&id)),
        }
        let is_stale = |key: &String| {
            game_of(key) == Some(id) && *key != head_key && records.raw(key).is_none()
        };
        keys_of(&self.library, &self.name)
            .into_iter()
            .filter(is_stale)
            .for_each(|key| journal.write(&key, None));
    }
}
