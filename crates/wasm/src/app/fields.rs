//! The fields of the event that the host is sending. `None` is one that is missing, or of another
//! type. A name such as `system.dark` reaches inside a field.

use alloc::{string::String, vec::Vec};

use crate::boundary::{Staged, give};

// Each is of the field whose name was given last.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The length of a staged string, or less than 0.
    safe fn field_text() -> i32;
    /// A number, a flag as 0 or 1, or NaN.
    safe fn field_number() -> f64;
}

fn staged(name: &str) -> Option<Staged> {
    give(name);
    // SAFETY: the host has just given this length.
    usize::try_from(field_text()).ok().map(|length| unsafe { Staged::take(length) })
}

pub fn text(name: &str) -> Option<String> {
    staged(name).map(Staged::text)
}

pub fn bytes(name: &str) -> Option<Vec<u8>> {
    staged(name).map(Staged::bytes)
}

fn number(name: &str) -> Option<f64> {
    give(name);
    Some(field_number()).filter(|number| number.is_finite())
}

pub fn length(name: &str) -> Option<f32> {
    number(name).map(|number| number as f32)
}

pub fn count(name: &str) -> Option<u32> {
    number(name).filter(|&number| number == f64::from(number as u32)).map(|number| number as u32)
}

pub fn flag(name: &str) -> Option<bool> {
    count(name).map(|flag| flag != 0)
}
