//! The store, made safe: records are checked on the way in, and a failed write is not forgotten.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use super::envelope::{self, Refusal};
use super::keys;
use super::kinds::{KINDS, Kind};
use crate::Store;

/// What an import or a restore leaves free: enough for some 25,000 moves of the live game.
const RESERVE_LENGTH: usize = 50_000;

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
    is_reserved: bool,
    /// Writes are being gathered, to be made all or none.
    is_gathering: bool,
    pub troubles: Troubles,
}

impl Vault {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        let (backlog, spare, untouchable, troubles) = Default::default();
        Self {
            store,
            kinds: &KINDS,
            backlog,
            spare,
            untouchable,
            is_reserved: false,
            is_gathering: false,
            troubles,
        }
    }

    pub(crate) fn is_failing(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub(super) fn raw(&mut self, key: &str) -> Result<Option<String>, Unreadable> {
        match self.backlog.iter().rev().chain(&self.spare).find(|(waiting, _)| waiting == key) {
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
            self.set_aside(key, self.sealed(key, &payload));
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
        let aside = format!("{}{}", keys::aside(key), envelope::crc32(&[&record]));
        self.enqueue(&aside, Some(record));
        self.retire(key);
    }

    pub(super) fn sealed(&self, key: &str, payload: &str) -> String {
        envelope::seal(Kind::of(self.kinds, key), key, payload)
    }

    pub(super) fn write(&mut self, key: &str, payload: &str) {
        self.enqueue(key, Some(self.sealed(key, payload)));
    }

    /// For a record that must not be what stands between the next move and a store that is all but
    /// full. Where writes are waiting already, it waits with them.
    pub(super) fn write_or_drop(&mut self, key: &str, payload: &str) {
        let was_failing = self.is_failing();
        self.write(key, payload);
        if !was_failing {
            self.backlog.clear();
        }
    }

    /// For the coach's records. Where there is no room one lasts until the app is closed, and never
    /// keeps a move from being saved.
    pub(super) fn write_if_room(&mut self, key: &str, payload: &str) {
        self.spare.retain(|(unkept, _)| unkept != key);
        let write =
            |vault: &mut Self| vault.atomically(|vault| vault.write(key, payload)).is_some();
        if self.is_untouchable(key) || !self.keeping_room(write) {
            self.spare.push((key.into(), Some(self.sealed(key, payload))));
        }
    }

    /// Runs `write` while room for the live game is taken by a filler, since no host says how much
    /// is left. False if there is not even that much, or `write` says so.
    pub(crate) fn keeping_room(&mut self, write: impl FnOnce(&mut Self) -> bool) -> bool {
        if self.is_reserved {
            return write(self);
        }
        self.flush();
        self.is_reserved = !self.is_failing()
            && self.store.write(keys::RESERVE, &".".repeat(RESERVE_LENGTH)).is_ok();
        let fits = self.is_reserved && write(self);
        self.is_reserved = false;
        let _ = self.store.remove(keys::RESERVE);
        fits
    }

    /// Makes all of these writes, or none. Nothing may be waiting in the backlog.
    pub(crate) fn atomically<R>(&mut self, write: impl FnOnce(&mut Self) -> R) -> Option<R> {
        self.is_gathering = true;
        let result = write(self);
        self.is_gathering = false;
        let keys = self.backlog.iter().map(|(key, _)| key.clone());
        let mut before: Vec<_> =
            keys.map(|key| (self.store.read(&key).ok().flatten(), key)).collect();
        self.flush();
        before.truncate(before.len() - self.backlog.len());
        if core::mem::take(&mut self.backlog).is_empty() {
            return Some(result);
        }
        self.backlog = before.into_iter().rev().map(|(record, key)| (key, record)).collect();
        self.flush();
        None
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
            // Gathered writes are many, and searching them for each would cost their square.
            if !self.is_gathering {
                self.backlog.retain(|(waiting, _)| waiting != key);
            }
            self.backlog.push((key.into(), record));
            self.flush();
        }
    }

    pub(crate) fn flush(&mut self) {
        if !self.is_gathering && !self.drain() && !self.is_reserved {
            // A tab that was killed in mid-restore has left its filler.
            let _ = self.store.remove(keys::RESERVE);
            self.drain();
        }
    }

    /// Whether the store took the whole backlog.
    fn drain(&mut self) -> bool {
        let taken = self.backlog.iter().take_while(|(key, record)| match record {
            Some(record) => self.store.write(key, record).is_ok(),
            None => self.store.remove(key).is_ok(),
        });
        let taken = taken.count();
        self.backlog.drain(..taken);
        self.backlog.is_empty()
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
