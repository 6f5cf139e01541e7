//! A set of records, and the one merge: for restores, tabs and the archive alike.
//!
//! Merging is idempotent, and its result does not depend on the order of the copies.

use alloc::{string::String, vec::Vec};

use crate::game::{Chunk, Head, Summary};
use crate::kinds::{Kind, game_of, scope_of};
use crate::record::{self, Record, Scope, Unreadable, name_in};
use crate::{Field, GameId};

/// Keys and their sealed records, in order of keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<(String, String)>);

/// Where a game that was merged in has come to lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Merged {
    pub from: GameId,
    pub to: GameId,
    /// Whether any of its moves were not there.
    pub is_new: bool,
    /// The id that the line which had been under `from` had to take.
    pub displaced: Option<GameId>,
}

/// Of two with one key, the first counts.
impl<Text: Into<String>> FromIterator<(Text, Text)> for Records {
    fn from_iter<I: IntoIterator<Item = (Text, Text)>>(records: I) -> Self {
        let mut records: Vec<(String, String)> =
            records.into_iter().map(|(key, sealed)| (key.into(), sealed.into())).collect();
        records.sort_by(|one, other| one.0.cmp(&other.0));
        records.dedup_by(|later, first| later.0 == first.0);
        Self(records)
    }
}

impl Records {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, sealed)| (key.as_str(), sealed.as_str()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    pub(crate) fn raw(&self, key: &str) -> Option<&str> {
        Some(&self.0[self.find(key).ok()?].1)
    }

    pub(crate) fn set_raw(&mut self, key: &str, sealed: &str) {
        match self.find(key) {
            Ok(place) => self.0[place].1 = sealed.into(),
            Err(place) => self.0.insert(place, (key.into(), sealed.into())),
        }
    }

    pub fn get<R: Record>(&self, name: &R::Name) -> Option<R> {
        let key = record::key::<R>(name);
        record::open(&key, self.raw(&key)?).ok()
    }

    pub fn set<R: Record>(&mut self, name: &R::Name, value: &R) {
        let key = record::key::<R>(name);
        self.set_raw(&key, &record::seal(&key, value));
    }

    /// Each of `other`'s records takes the place of any here.
    pub(crate) fn overwrite(&mut self, other: &Self) {
        other.iter().for_each(|(key, sealed)| self.set_raw(key, sealed));
    }

    /// Takes out those whose keys pass the test.
    pub(crate) fn extract(&mut self, test: &dyn Fn(&str) -> bool) -> Self {
        Self(self.0.extract_if(.., |(key, _)| test(key)).collect())
    }

    pub(crate) fn game_ids(&self) -> Vec<GameId> {
        self.iter().filter_map(|(key, _)| GameId::from_text(name_in::<Head>(key)?)).collect()
    }

    /// Each game's records, oldest game first, and the rest.
    pub(crate) fn into_games(self) -> (Vec<(GameId, Self)>, Self) {
        let (mut games, mut rest) = (Vec::<(GameId, Self)>::new(), Self::default());
        for record in self.0 {
            let Some(id) = game_of(&record.0) else {
                rest.0.push(record);
                continue;
            };
            let place = games.binary_search_by_key(&id, |game| game.0).unwrap_or_else(|place| {
                games.insert(place, (id, Self::default()));
                place
            });
            games[place].1.0.push(record);
        }
        (games, rest)
    }

    pub(crate) fn summary(&self, id: GameId) -> Option<Summary> {
        Some(Summary::of(id, &self.get(&id)?, self.get(&id), self.get(&id)))
    }

    /// Takes out a game's head, and all that is true of its moves only.
    pub(crate) fn extract_line(&mut self, id: GameId) -> Self {
        let id_text = id.to_text();
        self.extract(&|key| key.contains(&id_text) && scope_of(key) == Some(Scope::Moves))
    }

    /// Gives the game a head that needs no chunks. False if moves had to be given up as lost.
    pub(crate) fn join_chunks(&mut self, id: GameId) -> bool {
        let Some(head) = self.get::<Head>(&id) else { return true };
        let whole = head.joined(&|name| self.get(&(id, u64::from(name))));
        let is_whole = whole.is_some();
        if is_whole {
            self.extract(&|key| name_in::<Chunk>(key).is_some() && game_of(key) == Some(id));
        }
        self.set(&id, &whole.map_or_else(|| head.salvaged(), |(whole, _)| whole));
        is_whole
    }

    /// Merges in another copy. No game on either side may need chunks.
    pub fn merge(&mut self, theirs: Self) {
        self.merge_and_tell(theirs);
    }

    pub(crate) fn merge_and_tell(&mut self, mut theirs: Self) -> Vec<Merged> {
        let ids = theirs.game_ids().into_iter();
        let merged = ids.filter_map(|id| self.merge_line(id, theirs.extract_line(id))).collect();
        // Without its head, nothing says which line such a record is true of.
        theirs.extract(&|key| scope_of(key) == Some(Scope::Moves));
        self.merge_each(&theirs);
        merged
    }

    /// Key by key. A record of a later release is never touched, and a damaged one gives way.
    fn merge_each(&mut self, theirs: &Self) {
        for (key, sealed) in theirs.iter() {
            let (Some(ours), Some(kind)) = (self.raw(key), Kind::of(key)) else {
                if self.raw(key).is_none() {
                    self.set_raw(key, sealed);
                }
                continue;
            };
            match kind.join(key, ours, sealed) {
                Ok(merged) => self.set_raw(key, &merged),
                Err(_) if kind.join(key, ours, ours) == Err(Unreadable::Damaged) => {
                    self.set_raw(key, sealed);
                }
                Err(_) => {}
            }
        }
    }

    /// Of two lines under one id, the one that continues the other is kept. If they part, the lesser
    /// keeps the id, and the other takes one that is made from its moves up to the parting. So every
    /// device gives the same lines the same ids.
    fn merge_line(&mut self, from: GameId, mut line: Self) -> Option<Merged> {
        let mut merged = Merged { from, to: from, is_new: true, displaced: None };
        let (mut id, mut tried) = (from, Vec::new());
        loop {
            let (head, rival): (Head, Option<Head>) = (line.get(&id)?, self.get(&id));
            let is_free = self.raw(&record::key::<Head>(&id)).is_none();
            let mut parting = 0;
            match rival {
                Some(rival) if rival.contains(&head) => {
                    if head.contains(&rival) {
                        self.merge_each(&line);
                    }
                    return Some(Merged { is_new: merged.displaced.is_some(), ..merged });
                }
                Some(rival) if !head.contains(&rival) => {
                    parting = head.parting_from(&rival);
                    if (head.beginning(), &head.tail) < (rival.beginning(), &rival.tail) {
                        let displaced = self.extract_line(id);
                        self.overwrite(&core::mem::replace(&mut line, displaced));
                        merged.displaced.get_or_insert(id);
                    }
                }
                // A later release's game has the id.
                None if !is_free => {}
                _ => {
                    self.extract_line(id);
                    self.overwrite(&line);
                    return Some(merged);
                }
            }
            tried.push(id);
            let checksum = u64::from(line.get::<Head>(&id)?.checksum_to(parting));
            let mut forks = (checksum..).map(|bits| GameId::new(id.family(), bits));
            let fork = forks.find(|fork| !tried.contains(fork))?;
            (line, id) = (line.renamed(id, fork), fork);
            *merged.displaced.as_mut().unwrap_or(&mut merged.to) = fork;
        }
    }

    fn renamed(&self, from: GameId, to: GameId) -> Self {
        let mut renamed = Self::default();
        for (key, sealed) in self.iter() {
            if let Ok((version, payload)) = record::unseal(key, sealed, u32::MAX) {
                let key = key.replace(&from.to_text(), &to.to_text());
                renamed.set_raw(&key, &record::seal_payload(version, &key, payload));
            }
        }
        renamed
    }
}
