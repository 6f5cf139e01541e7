//! Records that are a list of numbers.

use alloc::{string::String, vec::Vec};
use core::fmt::Write;

use super::Vault;
use super::fields::Fields;

impl Vault {
    /// Empty if there is no such record.
    pub(super) fn figures(&mut self, key: &str) -> Vec<u64> {
        let parse = |payload: &str| {
            let (mut fields, mut figures) = (Fields(payload), Vec::new());
            while !fields.0.is_empty() {
                figures.push(fields.number()?);
            }
            Some(figures)
        };
        self.read(key, parse).ok().flatten().unwrap_or_default()
    }

    /// There must be at least one.
    pub(super) fn keep_figures(&mut self, key: &str, figures: &[u64]) {
        let mut payload = String::new();
        for figure in figures {
            let _ = write!(payload, " {figure}");
        }
        self.write_or_drop(key, &payload[1..]);
    }
}
