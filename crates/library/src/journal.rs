//! The small store, made safe: records are checked on the way in, and a failed write is not forgotten.
//!
//! Every change is written here first. It holds the player's small records, the last few games, and
//! whatever has not been filed in the archive yet.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::cell::{Cell, RefCell};

use crate::archive::{Wait, Waiting};
use crate::game::Head;
use crate::kinds::{Kind, scope_of};
use crate::merge::Records;
use crate::record::{self, ROOT, Record, Scope, Unreadable, name_in};
use crate::records::SettingChanges;
use crate::records::retired::{self, Keeper};
use crate::{Later, Store, StoreError};

pub(crate) const DAMAGED: &str = "tilewise/damaged/";
/// Earlier releases held room with it, and one that was killed has left it.
const FILLER: &str = "tilewise-reserve";

/// What reading has turned up, for the player to be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    pub damaged: bool,
    pub newer: bool,
    /// Games lie in the archive, and it could not be read.
    pub archive_failed: bool,
}

pub(crate) struct Journal {
    store: RefCell<Box<dyn Store>>,
    /// Writes and removals that the store has not taken yet, in the order that is safe. Reads see
    /// them, so with no storage at all the whole app still works until it is closed.
    backlog: RefCell<Vec<(String, Option<String>)>>,
    /// Keys that hold a later version's records.
    untouchable: RefCell<Vec<String>>,
    pub troubles: Cell<Troubles>,
    /// Merging and the archive are in the app's later part. Until it has come, they wait.
    pub later: Cell<Option<Later>>,
    pub wants_later: Cell<bool>,
    /// How often anything has been written.
    pub writes: Cell<u32>,
}

/// Where a damaged text is kept, so that nothing is thrown away.
pub(crate) fn aside_key(key: &str, text: &str) -> String {
    format!("{DAMAGED}{}/{}", key.strip_prefix(ROOT).unwrap_or(key), record::checksum(&[text]))
}

fn is_dispensable(key: &str) -> bool {
    Kind::of(key).is_some_and(|kind| kind.is_dispensable)
}

impl Journal {
    pub(crate) fn new(store: Box<dyn Store>, later: Option<Later>) -> Self {
        let (backlog, untouchable, troubles, wants_later, writes) = Default::default();
        Self {
            store: RefCell::new(store),
            backlog,
            untouchable,
            troubles,
            later: Cell::new(later),
            wants_later,
            writes,
        }
    }

    pub(crate) fn later(&self) -> Wait<Later> {
        self.later.get().ok_or(Waiting).inspect_err(|_| self.wants_later.set(true))
    }

    pub(crate) fn raw(&self, key: &str) -> Result<Option<String>, StoreError> {
        match self.backlog.borrow().iter().find(|(waiting, _)| waiting == key) {
            Some((_, sealed)) => Ok(sealed.clone()),
            None => self.store.borrow_mut().read(key),
        }
    }

    /// A damaged record is moved aside, and reads as absent.
    pub(crate) fn get<R: Record>(&self, name: &R::Name) -> Option<R> {
        let mut value = None;
        self.open(&record::key::<R>(name), &mut |key, sealed| {
            record::open(key, sealed).map(|it| value = Some(it))
        });
        value
    }

    /// Not generic, so that the first load holds it once.
    #[inline(never)]
    fn open(&self, key: &str, read: &mut dyn FnMut(&str, &str) -> Result<(), Unreadable>) {
        if let Ok(Some(sealed)) = self.raw(key) {
            self.checked(key, read(key, &sealed));
        }
    }

    /// Those of these records that are sound, as they are stored.
    pub(crate) fn snapshot<'a>(&self, keys: impl IntoIterator<Item = &'a String>) -> Records {
        let mut records = Records::default();
        for key in keys {
            let Ok(Some(sealed)) = self.raw(key) else { continue };
            let check = |kind: &Kind| kind.join(key, &sealed, &sealed).map(drop);
            if self.checked(key, Kind::of(key).map_or(Ok(()), check)).is_some() {
                records.set_raw(key, &sealed);
            }
        }
        records
    }

    fn checked<T>(&self, key: &str, opened: Result<T, Unreadable>) -> Option<T> {
        match opened {
            Ok(value) => Some(value),
            Err(Unreadable::Damaged) => self.set_aside(key),
            Err(Unreadable::Newer) if self.is_untouchable(key) => None,
            Err(Unreadable::Newer) => {
                self.untouchable.borrow_mut().push(key.into());
                self.troubles.set(Troubles { newer: true, ..self.troubles.get() });
                None
            }
        }
    }

    /// The result is for a reader to return.
    pub(crate) fn set_aside<Nothing>(&self, key: &str) -> Option<Nothing> {
        let text = self.raw(key).ok()??;
        self.write(&aside_key(key, &text), Some(text));
        self.write(key, None);
        self.note_damage()
    }

    pub(crate) fn note_damage<Nothing>(&self) -> Option<Nothing> {
        self.troubles.set(Troubles { damaged: true, ..self.troubles.get() });
        None
    }

    fn is_untouchable(&self, key: &str) -> bool {
        self.untouchable.borrow().iter().any(|newer| newer == key)
    }

    /// Returns the record as it is stored.
    pub(crate) fn set<R: Record>(&self, name: &R::Name, value: &R) -> String {
        let key = record::key::<R>(name);
        let sealed = record::seal(&key, value);
        self.write(&key, Some(sealed.clone()));
        sealed
    }

    /// Writes only if the change makes a difference.
    pub(crate) fn update<R: Record + Default>(
        &self,
        name: &R::Name,
        change: impl FnOnce(&mut R),
    ) -> R {
        let mut value: R = self.get(name).unwrap_or_default();
        let before = value.to_text();
        change(&mut value);
        if value.to_text() != before {
            self.set(name, &value);
        }
        value
    }

    /// Once the writes before this call have been made.
    pub(crate) fn remove<R: Record>(&self, name: &R::Name) {
        self.write(&record::key::<R>(name), None);
    }

    /// Removes a record at once, which may make room for the backlog.
    pub(crate) fn erase(&self, key: &str) {
        self.backlog.borrow_mut().retain(|(waiting, _)| waiting != key);
        if self.apply(key, None).is_err() {
            self.backlog.borrow_mut().push((key.into(), None));
        }
    }

    pub(crate) fn write(&self, key: &str, sealed: Option<String>) {
        if self.is_untouchable(key) {
            return;
        }
        let was_waiting = !self.backlog.borrow().is_empty();
        if was_waiting || self.apply(key, sealed.as_deref()).is_err() {
            self.backlog.borrow_mut().retain(|(waiting, _)| waiting != key);
            self.backlog.borrow_mut().push((key.into(), sealed));
        }
        if was_waiting {
            self.flush();
        }
    }

    fn apply(&self, key: &str, sealed: Option<&str>) -> Result<(), StoreError> {
        self.writes.set(self.writes.get().wrapping_add(1));
        let mut store = self.store.borrow_mut();
        match sealed {
            Some(sealed) => store.write(key, sealed),
            None => store.remove(key),
        }
    }

    pub(crate) fn flush(&self) {
        let mut is_held_up = false;
        self.backlog.borrow_mut().retain(|(key, sealed)| {
            let stays = is_held_up || self.apply_late(key, sealed.as_deref()).is_err();
            is_held_up |= stays && !is_dispensable(key);
            stays
        });
    }

    /// What is stored may have been unreadable when this was worked out, or been changed since.
    fn apply_late(&self, key: &str, sealed: Option<&str>) -> Result<(), StoreError> {
        let kind = Kind::of(key).filter(|kind| kind.scope == Scope::Player);
        let (Some(kind), Some(ours)) = (kind, sealed) else { return self.apply(key, sealed) };
        let stored = self.store.borrow_mut().read(key)?;
        let Some(stored) = stored else { return self.apply(key, sealed) };
        match self.later().map_err(|_| StoreError)?.run(|| kind.join(key, ours, &stored)) {
            Ok(merged) => self.apply(key, Some(&merged)),
            Err(Unreadable::Newer) => Ok(()),
            Err(Unreadable::Damaged) => self.apply(key, sealed),
        }
    }

    pub(crate) fn is_failing(&self) -> bool {
        self.backlog.borrow().iter().any(|(key, _)| !is_dispensable(key))
    }

    /// Whether closing now would lose a move or a record, and not only a setting or an empty game.
    pub(crate) fn has_unsaved(&self) -> bool {
        self.backlog.borrow().iter().any(|(key, sealed)| match (scope_of(key), sealed) {
            _ if is_dispensable(key) => false,
            (Some(Scope::Player), Some(_)) => name_in::<SettingChanges>(key).is_none(),
            (Some(Scope::Moves), Some(sealed)) => {
                record::open::<Head>(key, sealed).is_ok_and(|head| head.last_move() > 0)
            }
            _ => false,
        })
    }

    /// In ascending order.
    pub(crate) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.borrow_mut().keys(prefix).unwrap_or_default();
        for (key, sealed) in self.backlog.borrow().iter().filter(|(key, _)| key.starts_with(prefix))
        {
            match (keys.binary_search(key), sealed) {
                (Err(place), Some(_)) => keys.insert(place, key.clone()),
                (Ok(place), None) => drop(keys.remove(place)),
                _ => {}
            }
        }
        keys
    }

    /// Takes up what an earlier release has written, perhaps in a tab that is still open. Each
    /// record goes only after its successor is stored, so this can be cut off and run again.
    pub(crate) fn convert_retired(&self, date: u64) {
        for key in self.keys("tilewise") {
            if key == FILLER {
                self.erase(&key);
            } else if retired::is_retired(&key)
                && let Ok(Some(sealed)) = self.raw(&key)
                && self.checked(&key, retired::convert(&key, &sealed, date, &mut &*self)).is_some()
            {
                self.write(&key, None);
            }
        }
    }
}

impl Keeper for &Journal {
    fn update<R: Record + Default>(&mut self, name: R::Name, change: impl FnOnce(&mut R)) {
        Journal::update(self, &name, change);
    }
}
