//! Strings across the boundary. `hosts/shared/binding.ts` provides the imports.
//!
//! Bytes cross it as one character each.

use alloc::{string::String, vec, vec::Vec};
use core::cell::RefCell;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies the string that the host has staged to `to`.
    #[link_name = "take"]
    fn host_take(to: *mut u16);
    /// Adds a string to those that the next import, or the caller, will find.
    #[link_name = "give"]
    fn host_give(from: *const u16, length: usize);
}

/// A string that the host has staged.
pub struct Staged(Vec<u16>);

impl Staged {
    /// # Safety
    /// `length` must be the length that the host gave for it.
    pub unsafe fn take(length: usize) -> Self {
        let mut units = vec![0; length];
        // SAFETY: the buffer holds the `length` units that the host writes.
        unsafe { host_take(units.as_mut_ptr()) };
        Self(units)
    }

    pub fn text(self) -> String {
        String::from_utf16_lossy(&self.0)
    }

    pub fn bytes(self) -> Vec<u8> {
        self.0.iter().map(|&unit| unit as u8).collect()
    }
}

pub fn give(text: &str) {
    // Most frames are all ASCII, which is much quicker to widen than to decode.
    if text.is_ascii() {
        give_bytes(text.as_bytes());
    } else {
        give_units(&text.encode_utf16().collect::<Vec<_>>());
    }
}

pub fn give_bytes(bytes: &[u8]) {
    give_units(&bytes.iter().copied().map(u16::from).collect::<Vec<_>>());
}

fn give_units(units: &[u16]) {
    // SAFETY: the host reads only the buffer, and only during the call.
    unsafe { host_give(units.as_ptr(), units.len()) };
}

/// What a module keeps between calls.
pub struct State<T>(pub RefCell<Option<T>>);

// SAFETY: the modules are built without threads, and nothing but their exports touches a `State`.
unsafe impl<T> Sync for State<T> {}
