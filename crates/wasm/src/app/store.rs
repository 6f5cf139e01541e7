//! The host's storage. `hosts/shared/app-module.ts` provides the imports.

use alloc::{string::String, vec::Vec};

use tilewise_app::{Store, StoreError};

use crate::boundary::{Staged, give};

const MISSING: i32 = -1;

// These return the length of a staged string, MISSING, or less on failure.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn store_read() -> i32;
    safe fn store_write() -> i32;
    safe fn store_remove() -> i32;
    safe fn store_keys() -> i32;
}

pub struct HostStore;

fn ask(import: extern "C" fn() -> i32, key: &str) -> Result<Option<String>, StoreError> {
    give(key);
    match import() {
        MISSING => Ok(None),
        // SAFETY: the host has just given this length.
        length @ 0.. => Ok(Some(unsafe { Staged::take(length as usize) }.text())),
        _ => Err(StoreError),
    }
}

impl Store for HostStore {
    fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        ask(store_read, key)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        give(value);
        ask(store_write, key).map(drop)
    }

    fn remove(&mut self, key: &str) -> Result<(), StoreError> {
        ask(store_remove, key).map(drop)
    }

    fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let keys = ask(store_keys, prefix)?.unwrap_or_default();
        Ok(keys.lines().map(String::from).collect())
    }
}
