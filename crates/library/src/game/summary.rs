//! A game as the index holds it: all that is needed to list, filter and count it.

use tilewise_rules::{Board, Odds, Position, Rules};

use super::{GameId, Head, Meta, Origin};
use crate::records::{KnownOdds, Own};
use crate::{Field, Line, Reader, Record, Scope};

/// An assisted game that nobody has vouched for is taken for autoplay's from this tile on: 8192.
const ENGINE_TILE: u8 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub meta: Meta,
    pub odds: Odds,
    /// An import has none, and so cannot be played on.
    pub seed: Option<u64>,
    pub start: Board,
    /// At the undo cursor.
    pub position: Position,
    pub is_over: bool,
    /// The moves are the player's own: not autoplay's, practice or an unclaimed import's.
    pub is_own: bool,
    pub are_odds_guessed: bool,
}

impl Field for Summary {
    fn write(&self, line: &mut Line) {
        ((self.id, self.meta.origin), (self.odds, self.seed)).write(line);
        self.meta.write(line);
        ((self.start, self.position), self.is_over).write(line);
        (self.is_own, self.are_odds_guessed).write(line);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let ((id, origin), (odds, seed)) = words.read()?;
        let meta = Meta::read(origin, words)?;
        let (((start, position), is_over), (is_own, are_odds_guessed)) = words.read()?;
        Some(Self { id, meta, odds, seed, start, position, is_over, is_own, are_odds_guessed })
    }
}

impl Record for Summary {
    const KEY: &str = "summary/";
    const SCOPE: Scope = Scope::Index;
    type Name = GameId;
}

impl Summary {
    pub(crate) fn of(id: GameId, head: &Head, own: Option<Own>, odds: Option<KnownOdds>) -> Self {
        let Head { meta, seed, position, .. } = *head;
        let is_engines = meta.assisted && position.board.top_exponent() >= ENGINE_TILE;
        let own = own.filter(|_| meta.origin == Origin::Imported || meta.assisted);
        let odds = odds.filter(|_| seed.is_none());
        Self {
            id,
            meta,
            odds: odds.map_or(head.odds, |known| known.0),
            seed,
            start: head.start.board,
            position,
            is_over: position.board.is_over(),
            is_own: own.map_or(meta.origin.counts() && !is_engines, |own| own.0),
            are_odds_guessed: seed.is_none() && odds.is_none(),
        }
    }

    pub fn rules(&self) -> Rules {
        Rules { size: self.start.size(), odds: self.odds }
    }
}
