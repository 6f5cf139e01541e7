//! Storage that tabs can share, and that can fail.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use tilewise_app::{Store, StoreError};

pub(crate) type Records = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct State {
    pub records: Records,
    pub denied: bool,
    /// Writes fail, and removals work.
    pub full: bool,
    /// If set, the most characters that keys and values may add up to.
    pub quota: Option<usize>,
    pub reads: usize,
    pub bytes_written: usize,
    /// If set, the records after every single change.
    pub journal: Option<Vec<Records>>,
}

#[derive(Clone, Default)]
pub(crate) struct Disk(Rc<RefCell<State>>);

impl Disk {
    pub(crate) fn with(records: Records) -> Self {
        Self(Rc::new(RefCell::new(State { records, ..State::default() })))
    }

    pub(crate) fn state(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }

    pub(crate) fn records(&self) -> Records {
        self.state().records.clone()
    }

    pub(crate) fn keys_with(&self, part: &str) -> Vec<String> {
        self.state().records.keys().filter(|key| key.contains(part)).cloned().collect()
    }

    pub(crate) fn forget(&self, prefix: &str) {
        self.state().records.retain(|key, _| !key.starts_with(prefix));
    }

    fn open(&self) -> Result<RefMut<'_, State>, StoreError> {
        Some(self.state()).filter(|state| !state.denied).ok_or(StoreError)
    }
}

impl State {
    pub(crate) fn used(&self) -> usize {
        self.records.iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn changed(&mut self) {
        if let Some(journal) = &mut self.journal {
            journal.push(self.records.clone());
        }
    }
}

impl Store for Disk {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        let mut state = self.open()?;
        state.reads += 1;
        Ok(state.records.get(key).cloned())
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        let mut state = self.open()?;
        let others =
            || state.used() - state.records.get(key).map_or(0, |old| key.len() + old.len());
        if state.full || state.quota.is_some_and(|quota| others() + key.len() + value.len() > quota)
        {
            return Err(StoreError);
        }
        state.bytes_written += key.len() + value.len();
        state.records.insert(key.into(), value.into());
        state.changed();
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        let mut state = self.open()?;
        state.records.remove(key);
        state.changed();
        Ok(())
    }

    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        Ok(self.open()?.records.keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }
}

/// A record as docs/saves.md describes it, made without the app's code.
pub(crate) fn sealed(key: &str, payload: &str) -> String {
    format!("tw1 {:08x} {payload}", crc32fast::hash(format!("{key} {payload}").as_bytes()))
}
