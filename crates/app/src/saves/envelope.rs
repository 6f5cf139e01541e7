//! The version and checksum around every record.

use alloc::{format, string::String};

use super::kinds::Kind;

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
fn seal_as(version: usize, key: &str, payload: &str) -> String {
    format!("tw{version} {:08x} {payload}", crc32(&[key, " ", payload]))
}

pub(super) fn seal(kind: &Kind, key: &str, payload: &str) -> String {
    seal_as(kind.version(), key, payload)
}

/// Whether the checksum holds, whatever the version.
pub(super) fn is_intact(key: &str, record: &str) -> bool {
    let mut parts = record.splitn(3, ' ').skip(1);
    let checksum = parts.next().and_then(|digits| u32::from_str_radix(digits, 16).ok());
    parts.next().is_some_and(|payload| checksum == Some(crc32(&[key, " ", payload])))
}

/// The payload, as its kind's present version has it.
pub(super) fn open(kind: &Kind, key: &str, record: &str) -> Result<String, Refusal> {
    let mut parts = record.splitn(3, ' ');
    let version = parts.next().and_then(|tag| tag.strip_prefix("tw")?.parse::<u64>().ok());
    if version > Some(kind.version() as u64) {
        return Err(Refusal::Newer);
    }
    let version = version.ok_or(Refusal::Damaged)? as usize;
    let payload = parts.nth(1).filter(|payload| seal_as(version, key, payload) == record);
    payload.and_then(|payload| kind.upgrade(version, payload)).ok_or(Refusal::Damaged)
}
