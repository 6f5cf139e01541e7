//! What a kind of record is, and the version and checksum that are sealed around each one.

use alloc::{format, string::String};

use crc::{CRC_32_ISO_HDLC, Crc};
use once_cell::race::OnceBox;
use tilewise_rules::Rules;

use crate::{Field, GameId};

/// Every key starts with it.
pub(crate) const ROOT: &str = "tilewise/";

/// A kind of record. Implement this and name the type in `kinds.rs`, without which it does not
/// compile: it is then stored, backed up, restored, merged and deleted.
pub trait Record: Field + Listed {
    /// The key, after `tilewise/` and before the [`Self::Name`].
    const KEY: &'static str;
    const SCOPE: Scope;
    /// Raise it when the payload changes, and read the earlier ones in [`Self::upgrade`].
    const VERSION: u32 = 1;
    /// Play goes on being saved when there is no room for it.
    const IS_DISPENSABLE: bool = false;
    /// What tells one record of this kind from another.
    type Name: Name;

    fn upgrade(_version: u32, _payload: &str) -> Option<Self> {
        None
    }

    /// What two copies come to. It must not depend on their order or grouping, and a copy merged
    /// with itself stays as it is. Unless a kind knows better, the one that says more wins.
    fn merge(self, other: Self) -> Self {
        let rank = |text: String| (text.len(), text);
        if rank(other.to_text()) > rank(self.to_text()) { other } else { self }
    }
}

/// Only `kinds.rs` implements it.
pub trait Listed {}

/// Whose a record is, which decides where it lives and what it goes along with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Stays on this device, and is in no backup.
    Device,
    /// Small, always at hand, and first into a backup.
    Player,
    /// Said of a game, whose id starts its name. It is archived and deleted with the game.
    Game,
    /// The same, but true of one line of moves only, which it follows when two lines meet.
    Moves,
    /// Said of a seed, which ends its name. It is archived in the index, and outlives games.
    Seed,
    /// Worked out from a game for the index.
    Index,
}

pub trait Name {
    fn text(&self) -> String;
}

impl Name for () {
    fn text(&self) -> String {
        String::new()
    }
}

impl Name for &'static str {
    fn text(&self) -> String {
        (*self).into()
    }
}

impl Name for u64 {
    fn text(&self) -> String {
        self.to_text()
    }
}

impl Name for GameId {
    fn text(&self) -> String {
        self.to_text()
    }
}

impl Name for Rules {
    fn text(&self) -> String {
        format!("{}-{}", self.size.name(), self.odds.name())
    }
}

impl Name for (GameId, u64) {
    fn text(&self) -> String {
        format!("{}/{}", self.0, self.1)
    }
}

impl Name for (Rules, u64) {
    fn text(&self) -> String {
        format!("{}-{}", self.0.text(), self.1)
    }
}

pub(crate) fn key<R: Record>(name: &R::Name) -> String {
    [ROOT, R::KEY, &name.text()].concat()
}

/// The rest of a key, if it is of this kind.
pub(crate) fn name_in<R: Record>(key: &str) -> Option<&str> {
    key.strip_prefix(ROOT)?.strip_prefix(R::KEY)
}

/// CRC-32 as in zip, of the parts end to end.
pub(crate) fn checksum(parts: &[&str]) -> u32 {
    // The table is worked out here, since it would be a kilobyte of the first load.
    static CRC: OnceBox<Crc<u32>> = OnceBox::new();
    let make = || Crc::<u32>::new(core::hint::black_box(&CRC_32_ISO_HDLC)).into();
    let mut digest = CRC.get_or_init(make).digest();
    parts.iter().for_each(|part| digest.update(part.as_bytes()));
    digest.finalize()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// It was written by a later release, and must be left as it is.
    Newer,
}

/// The checksum covers the key too, so a record is valid only in its place.
pub(crate) fn seal_payload(version: u32, key: &str, payload: &str) -> String {
    format!("tw{version} {:08x} {payload}", checksum(&[key, " ", payload]))
}

pub(crate) fn seal<R: Record>(key: &str, value: &R) -> String {
    seal_payload(R::VERSION, key, &value.to_text())
}

/// The version and the payload of a record whose kind has come as far as `latest`.
pub(crate) fn unseal<'a>(
    key: &str,
    sealed: &'a str,
    latest: u32,
) -> Result<(u32, &'a str), Unreadable> {
    let mut parts = sealed.splitn(3, ' ');
    let version = parts.next().and_then(|tag| u32::from_text(tag.strip_prefix("tw")?));
    let stated = parts.next().and_then(|digits| u32::from_str_radix(digits, 16).ok());
    match (version, parts.next()) {
        (Some(version), _) if version > latest => Err(Unreadable::Newer),
        (Some(version), Some(payload)) if stated == Some(checksum(&[key, " ", payload])) => {
            Ok((version, payload))
        }
        _ => Err(Unreadable::Damaged),
    }
}

pub(crate) fn open<R: Record>(key: &str, sealed: &str) -> Result<R, Unreadable> {
    let (version, payload) = unseal(key, sealed, R::VERSION)?;
    let value =
        if version == R::VERSION { R::from_text(payload) } else { R::upgrade(version, payload) };
    value.ok_or(Unreadable::Damaged)
}

/// The copies of one record, merged and sealed in its kind's present version.
pub(crate) fn join<R: Record>(key: &str, one: &str, other: &str) -> Result<String, Unreadable> {
    Ok(seal(key, &open::<R>(key, one)?.merge(open(key, other)?)))
}
