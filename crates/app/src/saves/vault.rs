//! The store, made safe: records are checked on the way in, and a failed write is not forgotten.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use super::envelope::{self, Refusal};
use super::keys;
use super::kinds::{KINDS, Kind};
use crate::Store;

/// Why a record that may exist cannot be used. It must not be treated as absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Denied,
    Newer,
}

/// What reading has turned up, for the player to be told.
#[derive(Default)]
pub(crate) struct Troubles {
    pub damaged: bool,
    pub newer: bool,
}

pub(crate) struct Vault {
    store: Box<dyn Store>,
    pub(super) kinds: &'static [Kind],
    /// Writes and removals that the store has not taken yet, in the order that is safe. Reads see
    /// them, so with no storage at all the whole app still works until it is closed.
    backlog: Vec<(String, Option<String>)>,
    /// Records that found no room, and are not worth holding up the backlog for.
    spare: Vec<(String, Option<String>)>,
    /// Keys that hold a later version's records.
    untouchable: Vec<String>,
    pub troubles: Troubles,
}

impl Vault {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        let (backlog, spare, untouchable, troubles) = Default::default();
        Self { store, kinds: &KINDS, backlog, spare, untouchable, troubles }
    }

    pub(crate) fn is_failing(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub(super) fn raw(&mut self, key: &str) -> Result<Option<String>, Unreadable> {
        match self.backlog.iter().chain(&self.spare).find(|(waiting, _)| waiting == key) {
            Some((_, record)) => Ok(record.clone()),
            None => self.store.read(key).map_err(|_| Unreadable::Denied),
        }
    }

    /// A record that fails its checksum or `parse` is moved aside and reads as absent.
    pub(super) fn read<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Unreadable> {
        let Some(payload) = self.payload(key)? else { return Ok(None) };
        let value = parse(&payload);
        if value.is_none() {
            self.set_aside(key, envelope::seal(Kind::of(self.kinds, key), key, &payload));
        }
        Ok(value)
    }

    pub(super) fn payload(&mut self, key: &str) -> Result<Option<String>, Unreadable> {
        let Some(record) = self.raw(key)? else { return Ok(None) };
        match envelope::open(Kind::of(self.kinds, key), key, &record) {
            Ok(payload) => Ok(Some(payload)),
            Err(Refusal::Damaged) => {
                self.set_aside(key, record);
                Ok(None)
            }
            Err(Refusal::Newer) => {
                if !self.is_untouchable(key) {
                    self.untouchable.push(key.into());
                    self.troubles.newer = true;
                }
                Err(Unreadable::Newer)
            }
        }
    }

    fn is_untouchable(&self, key: &str) -> bool {
        self.untouchable.iter().any(|newer| newer == key)
    }

    fn set_aside(&mut self, key: &str, record: String) {
        self.troubles.damaged = true;
        let name = key.strip_prefix(keys::ALL).unwrap_or(key);
        let aside = format!("{}{name}/{}", keys::DAMAGED, envelope::crc32(&[&record]));
        self.enqueue(&aside, Some(record));
        self.retire(key);
    }

    pub(super) fn write(&mut self, key: &str, payload: &str) {
        self.enqueue(key, Some(envelope::seal(Kind::of(self.kinds, key), key, payload)));
    }

    /// For the coach's records. Where there is no room one lasts until the app is closed, and never
    /// keeps a move from being saved.
    pub(super) fn write_if_room(&mut self, key: &str, payload: &str) {
        let record = envelope::seal(Kind::of(self.kinds, key), key, payload);
        self.spare.retain(|(unkept, _)| unkept != key);
        if self.is_untouchable(key) || self.is_failing() || self.store.write(key, &record).is_err()
        {
            self.spare.push((key.into(), Some(record)));
        }
    }

    /// Removes a record once the writes before this call have been made.
    pub(super) fn retire(&mut self, key: &str) {
        self.enqueue(key, None);
    }

    /// Removes a record at once, which may make room for the backlog.
    pub(super) fn erase(&mut self, key: &str) {
        self.backlog.retain(|(waiting, _)| waiting != key);
        self.spare.retain(|(unkept, _)| unkept != key);
        if self.store.remove(key).is_err() {
            self.retire(key);
        }
    }

    fn enqueue(&mut self, key: &str, record: Option<String>) {
        if !self.is_untouchable(key) {
            self.backlog.retain(|(waiting, _)| waiting != key);
            self.backlog.push((key.into(), record));
            self.flush();
        }
    }

    pub(crate) fn flush(&mut self) {
        while let Some((key, record)) = self.backlog.first() {
            let outcome = match record {
                Some(record) => self.store.write(key, record),
                None => self.store.remove(key),
            };
            if outcome.is_err() {
                return;
            }
            self.backlog.remove(0);
        }
    }

    /// In ascending order.
    pub(super) fn keys(&mut self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys(prefix).unwrap_or_default();
        for (key, record) in self.backlog.iter().filter(|(key, _)| key.starts_with(prefix)) {
            match (keys.binary_search(key), record) {
                (Err(place), Some(_)) => keys.insert(place, key.clone()),
                (Ok(place), None) => drop(keys.remove(place)),
                _ => {}
            }
        }
        keys
    }

    pub(crate) fn game_count(&mut self) -> usize {
        self.keys(keys::GAMES).len()
    }

    /// How much of the 5 million characters that a browser allows is used, in percent. It is
    /// estimated from the keys, so that no game has to be read.
    pub(crate) fn percent_used(&mut self) -> usize {
        let keys = self.keys(keys::ALL);
        keys.iter().map(|key| Kind::of(self.kinds, key).typical_length).sum::<usize>() / 50_000
    }
}
