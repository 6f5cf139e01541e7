//! A game's head: all that is needed to list it or to play on.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, Odds, Position, Rules};

use super::fields::Fields;

/// The time of the game's creation, then random bits, so that ids sort by age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameId(pub u64);

impl GameId {
    pub(crate) fn new(date: u64, random: u64) -> Self {
        Self(date << 20 | random & 0xf_ffff)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Played,
    Practice,
    Imported,
    /// Its seed is its date, as in 20261225.
    Daily,
}

impl Origin {
    const ALL: [Self; 4] = [Self::Played, Self::Practice, Self::Imported, Self::Daily];
    const NAMES: [&str; 4] = ["played", "practice", "imported", "daily"];

    /// Whether the game counts towards best scores and statistics.
    pub(crate) fn counts(self) -> bool {
        matches!(self, Self::Played | Self::Daily)
    }
}

/// What is known of a game beside its moves. Undo restores none of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meta {
    pub id: GameId,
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
    pub(crate) fn new(id: GameId, origin: Origin, date: u64) -> Self {
        Self {
            id,
            origin,
            created: date,
            updated: date,
            play_ms: 0,
            assisted: false,
            celebrated: false,
            target: None,
        }
    }
}

/// One write of a head, by one tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Revision {
    pub writer: u32,
    pub number: usize,
}

pub(crate) struct Head {
    pub meta: Meta,
    pub odds: Odds,
    pub seed: Option<u64>,
    pub start: Position,
    /// At the undo cursor.
    pub position: Position,
    /// Where the sealed chunks end and the tail begins.
    pub(super) checkpoint: Position,
    /// Names the last sealed chunk.
    pub(super) checksum: u32,
    pub(super) tail_moves: usize,
    pub(super) tail: String,
    /// This revision, then the latest that it extends from each of a few other tabs.
    pub(super) lineage: Vec<Revision>,
}

impl Head {
    pub(crate) fn rules(&self) -> Rules {
        Rules { size: self.start.board.size(), odds: self.odds }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.checkpoint.moves + self.tail_moves > 0
    }

    pub(super) fn write(&self) -> String {
        let Meta { origin, created, updated, play_ms, assisted, celebrated, target, .. } =
            self.meta;
        let optional =
            |number: Option<u64>| number.map_or("-".into(), |number| format!("{number}"));
        let mut text = format!(
            "{} {} {} {created} {updated} {play_ms} {} {} {}",
            Origin::NAMES[origin as usize],
            self.odds.name(),
            optional(self.seed),
            u8::from(assisted),
            u8::from(celebrated),
            optional(target),
        );
        for Position { board, score, moves } in [&self.start, &self.position, &self.checkpoint] {
            let _ = write!(text, " {} {score} {moves}", board.code());
        }
        let _ = write!(text, " {} {} .{}", self.checksum, self.tail_moves, self.tail);
        for Revision { writer, number } in &self.lineage {
            let _ = write!(text, " {writer} {number}");
        }
        text
    }

    pub(super) fn read(id: GameId, payload: &str) -> Option<Self> {
        let fields = &mut Fields(payload);
        let position = |fields: &mut Fields| {
            let board = Board::from_code(fields.word()).ok()?;
            Some(Position { board, score: fields.number()?, moves: fields.count()? })
        };
        let origin = Origin::ALL[fields.one_of(&Origin::NAMES)?];
        let mut head = Self {
            odds: Odds::from_name(fields.word())?,
            seed: fields.optional()?,
            meta: Meta {
                id,
                origin,
                created: fields.number()?,
                updated: fields.number()?,
                play_ms: fields.number()?,
                assisted: fields.number()? != 0,
                celebrated: fields.number()? != 0,
                target: fields.optional()?,
            },
            start: position(fields)?,
            position: position(fields)?,
            checkpoint: position(fields)?,
            checksum: fields.tag()?,
            tail_moves: fields.count()?,
            tail: fields.word().strip_prefix('.')?.into(),
            lineage: Vec::new(),
        };
        while !fields.0.is_empty() {
            head.lineage.push(Revision { writer: fields.tag()?, number: fields.count()? });
        }
        let size = head.start.board.size();
        let agrees = head.position.board.size() == size && head.checkpoint.board.size() == size;
        let is_playable = head.seed.is_some() || origin == Origin::Imported;
        (agrees && is_playable && head.start.moves == 0).then_some(head)
    }
}
