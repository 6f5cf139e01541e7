//! Strings and storage across the boundary. `hosts/shared/binding.ts` provides the imports.

use alloc::{string::String, vec, vec::Vec};
use core::cell::RefCell;

use tilewise_app::{Store, StoreError};

const MISSING: i32 = -1;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies the string that the host has staged to `to`.
    #[link_name = "take"]
    fn host_take(to: *mut u16);
    /// Adds a string to those that the next import, or the caller, will find.
    #[link_name = "give"]
    fn host_give(from: *const u16, length: usize);
    // These return the length of a staged string, MISSING, or less on failure.
    safe fn store_read() -> i32;
    safe fn store_write() -> i32;
    safe fn store_remove() -> i32;
    safe fn store_keys() -> i32;
}

/// Fetches the staged string.
///
/// # Safety
/// `length` must be the length that the host gave for it.
pub unsafe fn take(length: usize) -> String {
    let mut units = vec![0; length];
    // SAFETY: the buffer holds the `length` units that the host writes.
    unsafe { host_take(units.as_mut_ptr()) };
    String::from_utf16_lossy(&units)
}

pub fn give(text: &str) {
    // Most frames are all ASCII, which is much quicker to widen than to decode.
    let units: Vec<u16> = if text.is_ascii() {
        text.bytes().map(u16::from).collect()
    } else {
        text.encode_utf16().collect()
    };
    // SAFETY: the host reads only the buffer, and only during the call.
    unsafe { host_give(units.as_ptr(), units.len()) };
}

pub struct HostStore;

impl HostStore {
    fn ask(import: extern "C" fn() -> i32, key: &str) -> Result<Option<String>, StoreError> {
        give(key);
        match import() {
            MISSING => Ok(None),
            // SAFETY: the host has just given this length.
            length @ 0.. => Ok(Some(unsafe { take(length as usize) })),
            _ => Err(StoreError),
        }
    }
}

impl Store for HostStore {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        Self::ask(store_read, key)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        give(value);
        Self::ask(store_write, key).map(drop)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        Self::ask(store_remove, key).map(drop)
    }

    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let keys = Self::ask(store_keys, prefix)?.unwrap_or_default();
        Ok(keys.lines().map(String::from).collect())
    }
}

/// What a module keeps between calls.
pub struct State<T>(pub RefCell<Option<T>>);

// SAFETY: the modules are built without threads, and nothing but their exports touches a `State`.
unsafe impl<T> Sync for State<T> {}
