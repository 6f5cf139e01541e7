//! Both stores in memory, for tests and benchmarks. Tabs can share them, and they can be made to fail.

use alloc::{collections::BTreeMap, rc::Rc, string::String, vec::Vec};
use core::cell::{RefCell, RefMut};

use crate::{ArchiveReply, ArchiveRequest, Store, StoreError};

pub type Texts = BTreeMap<String, String>;

/// All that a device holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub records: Texts,
    pub pages: Texts,
}

#[derive(Default)]
pub struct State {
    pub contents: Contents,
    pub denied: bool,
    /// Writes fail, and removals work.
    pub full: bool,
    pub is_archive_denied: bool,
    /// If set, the most characters that each store's keys and values may add up to.
    pub quota: Option<usize>,
    pub archive_quota: Option<usize>,
    /// If set, the write or removal that fails, counting from this moment at 0.
    pub failing_write: Option<usize>,
    pub reads: usize,
    /// In both stores.
    pub bytes_read: usize,
    pub bytes_written: usize,
    /// If set, the contents after every single change, each page of a request being one.
    pub history: Option<Vec<Contents>>,
}

#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<State>>);

pub fn size(texts: &Texts) -> usize {
    texts.iter().map(|(key, value)| key.len() + value.len()).sum()
}

impl Memory {
    pub fn holding(contents: Contents) -> Self {
        Self(Rc::new(RefCell::new(State { contents, ..State::default() })))
    }

    pub fn state(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }

    pub fn contents(&self) -> Contents {
        self.state().contents.clone()
    }

    /// Like WeChat's files, and unlike a browser's database, a write can stop between two pages.
    pub fn answer(&self, request: ArchiveRequest) -> ArchiveReply {
        let mut state = self.state();
        let page = |state: &State, name: &String| {
            state.contents.pages.get(name).cloned().unwrap_or_default()
        };
        match request {
            _ if state.denied || state.is_archive_denied => ArchiveReply::Failed,
            ArchiveRequest::List => {
                ArchiveReply::Done(state.contents.pages.keys().cloned().collect())
            }
            ArchiveRequest::Read(names) => {
                let texts: Vec<String> = names.iter().map(|name| page(&state, name)).collect();
                state.bytes_read += texts.iter().map(String::len).sum::<usize>();
                ArchiveReply::Done(texts)
            }
            ArchiveRequest::Write(pages) => {
                if pages
                    .iter()
                    .any(|it| page(&state, &it.name).lines().next().unwrap_or("") != it.was)
                {
                    return ArchiveReply::Conflict;
                }
                let write = |it: &crate::PageWrite| {
                    state.change(
                        true,
                        &it.name,
                        Some(it.text.as_str()).filter(|text| !text.is_empty()),
                    )
                };
                pages
                    .iter()
                    .try_for_each(write)
                    .map_or(ArchiveReply::Failed, |()| ArchiveReply::Done(Vec::new()))
            }
        }
    }
}

impl State {
    fn change(&mut self, is_page: bool, key: &str, value: Option<&str>) -> Result<(), StoreError> {
        let is_failing = self.failing_write == Some(0);
        self.failing_write = self.failing_write.and_then(|count| count.checked_sub(1));
        let (texts, quota) = match is_page {
            true => (&mut self.contents.pages, self.archive_quota),
            false => (&mut self.contents.records, self.quota),
        };
        let length = |value: &str| key.len() + value.len();
        let (old, new) = (texts.get(key).map_or(0, |old| length(old)), value.map_or(0, length));
        let is_over_quota = new > old && quota.is_some_and(|quota| size(texts) - old + new > quota);
        if self.denied || is_failing || is_over_quota || self.full && value.is_some() {
            return Err(StoreError);
        }
        match value {
            Some(value) => texts.insert(key.into(), value.into()),
            None => texts.remove(key),
        };
        self.bytes_written += new;
        if let Some(history) = &mut self.history {
            history.push(self.contents.clone());
        }
        Ok(())
    }
}

impl Store for Memory {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        let mut state = Some(self.state()).filter(|state| !state.denied).ok_or(StoreError)?;
        let value = state.contents.records.get(key).cloned();
        state.reads += 1;
        state.bytes_read += value.as_ref().map_or(0, String::len);
        Ok(value)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.state().change(false, key, Some(value))
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        self.state().change(false, key, None)
    }

    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let state = Some(self.state()).filter(|state| !state.denied).ok_or(StoreError)?;
        Ok(state.contents.records.keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }
}
