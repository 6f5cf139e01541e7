//! What a host provides to keep bytes in: a small store that answers at once, and a large archive
//! that answers later.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

/// Storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreError;

/// Synchronous, so that catching up with another tab, moving and saving happen within one event.
pub trait Store {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError>;
    fn write(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str) -> Result<(), StoreError>;
    /// The keys that start with `prefix`, in ascending order.
    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError>;
}

/// The archive holds named texts, called pages. An absent page is an empty text. There is one
/// request at a time, and each gets one [`ArchiveReply`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum ArchiveRequest {
    Read(Vec<String>),
    /// In this order, and only if every page is still as it `was`.
    Write(Vec<PageWrite>),
    /// The names of all pages.
    List,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PageWrite {
    pub name: String,
    /// The page's first line when it was read.
    pub was: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum ArchiveReply {
    /// The pages that were read, or their names. A write has none.
    Done(Vec<String>),
    /// Another tab has changed a page, and nothing was written.
    Conflict,
    Failed,
}
