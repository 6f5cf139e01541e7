//! The host's key-value storage.

use alloc::{string::String, vec::Vec};

/// Storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreError;

/// Both hosts' storage is synchronous, and the app relies on it: catching up with another tab,
/// moving and saving happen within one event, with nothing in between.
pub trait Store {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError>;
    fn write(&mut self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str) -> Result<(), StoreError>;
    /// The keys that start with `prefix`, in ascending order.
    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError>;
}
