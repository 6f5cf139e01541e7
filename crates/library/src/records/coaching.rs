//! What the coach has worked out from games, kept so that it need not be worked out again.

use alloc::{format, vec::Vec};

use tilewise_rules::Position;

use crate::record::checksum;
use crate::{Field, GameId, Line, Reader, Record, Scope, fields};

/// The coach's own bytes. They mean something only to the edition of the coach that made them, and
/// any other works them out again, so their shape is no part of the save format.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WorkedOut {
    pub edition: u32,
    /// The [`stamp`] of the games that they were made from.
    pub stamp: u32,
    pub bytes: Vec<u8>,
}

/// Tells a result from one that was worked out before a game went on.
pub fn stamp(earlier: u32, position: &Position) -> u32 {
    checksum(&[&format!("{earlier} {}", position.to_text())])
}

impl Field for WorkedOut {
    fn write(&self, line: &mut Line) {
        (self.edition, self.stamp).write(line);
        line.bytes(&self.bytes);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        Some(Self { edition: words.read()?, stamp: words.read()?, bytes: words.bytes()? })
    }
}

impl WorkedOut {
    /// Version 1 had no edition, and packed the stamp with the bytes.
    fn of_first_edition(payload: &str) -> Option<Self> {
        let packed = Reader::of(payload).bytes()?;
        let (stamp, bytes) = postcard::take_from_bytes(&packed).ok()?;
        Some(Self { edition: 1, stamp, bytes: bytes.into() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptReview(pub WorkedOut);

fields!(struct KeptReview { 0 });

impl Record for KeptReview {
    const KEY: &str = "review/";
    const SCOPE: Scope = Scope::Moves;
    const IS_DISPENSABLE: bool = true;
    const VERSION: u32 = 2;
    type Name = GameId;

    fn upgrade(_: u32, payload: &str) -> Option<Self> {
        WorkedOut::of_first_edition(payload).map(Self)
    }

    fn merge(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptProfile(pub WorkedOut);

fields!(struct KeptProfile { 0 });

impl Record for KeptProfile {
    const KEY: &str = "coach/profile";
    const SCOPE: Scope = Scope::Player;
    const IS_DISPENSABLE: bool = true;
    const VERSION: u32 = 2;
    type Name = ();

    fn upgrade(_: u32, payload: &str) -> Option<Self> {
        WorkedOut::of_first_edition(payload).map(Self)
    }

    fn merge(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}
