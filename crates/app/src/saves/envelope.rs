//! The version and checksum around every record.

use alloc::{format, string::String};

pub(super) const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    Damaged,
    Newer,
}

/// CRC-32 as in zip. Bit by bit, because records are short and a table is a kilobyte.
pub(super) fn crc32(parts: &[&str]) -> u32 {
    let mut crc = !0u32;
    for part in parts {
        for byte in part.bytes() {
            crc ^= u32::from(byte);
            for _ in 0..8 {
                crc = (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
            }
        }
    }
    !crc
}

/// The checksum covers the key too, so a record is valid only in its place.
pub(super) fn seal(key: &str, payload: &str) -> String {
    format!("tw{VERSION} {:08x} {payload}", crc32(&[key, " ", payload]))
}

pub(super) fn open<'a>(key: &str, record: &'a str) -> Result<&'a str, Refusal> {
    let mut parts = record.splitn(3, ' ');
    let version = parts.next().and_then(|tag| tag.strip_prefix("tw")?.parse::<u64>().ok());
    if version > Some(VERSION) {
        return Err(Refusal::Newer);
    }
    parts.nth(1).filter(|payload| seal(key, payload) == record).ok_or(Refusal::Damaged)
}

/// The unread fields of a payload, which are separated by spaces.
pub(super) struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub(super) fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    pub(super) fn number(&mut self) -> Option<u64> {
        self.word().parse().ok()
    }

    /// Small enough to add to without overflow on any target.
    pub(super) fn count(&mut self) -> Option<usize> {
        self.number().filter(|&count| count < 1 << 30).map(|count| count as usize)
    }

    pub(super) fn link(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    /// A number, or `-` for none.
    pub(super) fn optional(&mut self) -> Option<Option<u64>> {
        match self.word() {
            "-" => Some(None),
            word => word.parse().ok().map(Some),
        }
    }

    /// The place of the next word among `names`.
    pub(super) fn one_of(&mut self, names: &[&str]) -> Option<usize> {
        let word = self.word();
        names.iter().position(|name| *name == word)
    }
}
