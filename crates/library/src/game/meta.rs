//! What is known of a game beside its moves.

use core::fmt;

use crate::{Field, Line, Reader, fields};

/// The time of the game's creation, then 20 bits that tell apart the games of one millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    pub(crate) fn new(date: u64, random: u64) -> Self {
        Self(date << 20 | random & 0xf_ffff)
    }

    /// What a game shares with the lines that have forked from it.
    pub(crate) fn family(self) -> u64 {
        self.0 >> 20
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Field for GameId {
    fn write(&self, line: &mut Line) {
        line.word(self);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let digits = Some(words.word()).filter(|digits| digits.len() == 16)?;
        u64::from_str_radix(digits, 16).ok().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Played,
    Practice,
    Imported,
    /// Its seed is its date, as in 20261225.
    Daily,
}

fields!(enum Origin {
    "played" => Played,
    "practice" => Practice,
    "imported" => Imported,
    "daily" => Daily,
});

impl Origin {
    /// Whether the game counts towards best scores and statistics.
    pub fn counts(self) -> bool {
        matches!(self, Self::Played | Self::Daily)
    }
}

/// Undo restores none of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meta {
    pub origin: Origin,
    pub created: u64,
    pub updated: u64,
    pub play_ms: u64,
    pub assisted: bool,
    pub celebrated: bool,
    /// A friend's score to beat.
    pub target: Option<u64>,
}

impl Meta {
    pub(crate) fn new(origin: Origin, date: u64) -> Self {
        let (play_ms, assisted, celebrated, target) = Default::default();
        Self { origin, created: date, updated: date, play_ms, assisted, celebrated, target }
    }

    /// Whether it can be the player's own game, unlike a daily game, a challenge or practice.
    pub fn is_ordinary(&self) -> bool {
        self.origin == Origin::Played && self.target.is_none()
    }

    /// All but the origin, which a head writes first.
    pub(super) fn write(&self, line: &mut Line) {
        ((self.created, self.updated), self.play_ms).write(line);
        ((self.assisted, self.celebrated), self.target).write(line);
    }

    pub(super) fn read(origin: Origin, words: &mut Reader) -> Option<Self> {
        let ((created, updated), play_ms) = words.read()?;
        let ((assisted, celebrated), target) = words.read()?;
        Some(Self { origin, created, updated, play_ms, assisted, celebrated, target })
    }

    /// Of two copies of a game that have the same moves.
    pub(super) fn merge(self, other: Self) -> Self {
        Self {
            origin: self.origin.max(other.origin),
            created: self.created.min(other.created),
            updated: self.updated.max(other.updated),
            play_ms: self.play_ms.max(other.play_ms),
            assisted: self.assisted || other.assisted,
            celebrated: self.celebrated || other.celebrated,
            target: self.target.max(other.target),
        }
    }
}
