//! A game's head, and the chunks that hold its earlier moves while it is being played.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Game, Odds, Position};

use super::{GameId, Meta, Moves, Origin};
use crate::record::checksum;
use crate::{Field, Line, Reader, Record, Scope, fields};

/// One write of a head, by one tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    pub writer: u32,
    pub number: usize,
}

fields!(struct Revision { writer, number });

/// Sealed moves. A chunk is named by its checksum, so no write changes what a head refers to.
pub(crate) struct Chunk {
    /// The game's count of moves at the chunk's end.
    pub end: usize,
    /// The checksum of the chunk before, or 0.
    pub previous: u32,
    pub moves: String,
}

fields!(struct Chunk { end, previous, moves });

impl Record for Chunk {
    const KEY: &str = "moves/";
    const SCOPE: Scope = Scope::Moves;
    type Name = (GameId, u64);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Head {
    pub meta: Meta,
    pub odds: Odds,
    pub seed: Option<u64>,
    pub start: Position,
    /// At the undo cursor.
    pub position: Position,
    /// Where the sealed chunks end and the tail begins.
    pub checkpoint: Position,
    /// Names the last sealed chunk. It is 0 if there is none, or the earlier moves are lost.
    pub last_chunk: u32,
    /// With the moves that have been undone.
    pub tail: Moves,
    /// This revision, then the latest that it extends from each of a few other tabs.
    pub lineage: Vec<Revision>,
}

impl Field for Head {
    fn write(&self, line: &mut Line) {
        ((self.meta.origin, self.odds), self.seed).write(line);
        self.meta.write(line);
        ((self.start, self.position), self.checkpoint).write(line);
        (self.last_chunk, self.tail.0.len()).write(line);
        line.word(&format!(".{}", self.tail.text(self.seed.is_some())));
        self.lineage.write(line);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let ((origin, odds), seed): (_, Option<u64>) = words.read()?;
        let meta = Meta::read(origin, words)?;
        let ((start, position), checkpoint): ((Position, Position), Position) = words.read()?;
        let (last_chunk, count) = words.read()?;
        let tail = Moves::parse(words.word().strip_prefix('.')?, count, seed.is_some())?;
        let lineage = words.read()?;
        let agrees = [position, checkpoint].iter().all(|it| it.board.size() == start.board.size());
        let is_sound = agrees && start.moves == 0 && (seed.is_some() || origin == Origin::Imported);
        let head =
            Self { meta, odds, seed, start, position, checkpoint, last_chunk, tail, lineage };
        is_sound.then_some(head)
    }
}

impl Record for Head {
    const KEY: &str = "game/";
    const SCOPE: Scope = Scope::Moves;
    type Name = GameId;

    /// Of two that have the same moves. `merge.rs` sees to those that differ.
    fn merge(self, other: Self) -> Self {
        let (meta, odds) = (self.meta.merge(other.meta), (self.odds as u8).min(other.odds as u8));
        let rank = |head: &Self| (head.meta.updated, head.position.moves);
        let position = if rank(&other) > rank(&self) { other.position } else { self.position };
        Self { meta, odds: Odds::ALL[usize::from(odds)], position, lineage: Vec::new(), ..self }
    }
}

impl Head {
    /// With every move of `game` in its tail.
    pub(crate) fn of(meta: Meta, start: Position, game: &Game) -> Self {
        Self::from_move(game.first().moves, meta, start, game)
    }

    pub(super) fn from_move(first: usize, meta: Meta, start: Position, game: &Game) -> Self {
        Self {
            meta,
            odds: game.rules().odds,
            seed: game.seed(),
            start,
            position: *game.position(),
            checkpoint: game.position_at(first).unwrap_or(start),
            last_chunk: 0,
            tail: Moves::of(&game.steps()[first - game.first().moves..], game.seed().is_some()),
            lineage: Vec::new(),
        }
    }

    pub(crate) fn last_move(&self) -> usize {
        self.checkpoint.moves + self.tail.0.len()
    }

    /// The game from the checkpoint on. `None` if a move is illegal, or the cursor is not among them.
    pub(crate) fn game(&self) -> Option<Game> {
        let mut game = Game::from_position(self.checkpoint, self.odds, self.seed);
        self.tail.play(&mut game)?;
        (game.seek(self.position.moves) && *game.position() == self.position).then_some(game)
    }

    /// A head that needs no chunks, and the checksums of those that it did, earliest first. `None`
    /// if one is missing.
    pub(crate) fn joined(&self, chunk: &dyn Fn(u32) -> Option<Chunk>) -> Option<(Self, Vec<u32>)> {
        let mut whole = Self { last_chunk: 0, lineage: Vec::new(), ..self.clone() };
        let (is_seeded, mut checksums) = (self.seed.is_some(), Vec::new());
        if self.last_chunk == 0 {
            return Some((whole, checksums));
        }
        let (mut end, mut name, mut moves) = (self.checkpoint.moves, self.last_chunk, Vec::new());
        while end > 0 {
            let (chunk, count) =
                (chunk(name).filter(|it| it.end == end)?, Moves::per_chunk(is_seeded));
            moves.extend(Moves::parse(&chunk.moves, count, is_seeded)?.0.into_iter().rev());
            checksums.push(name);
            (end, name) = (end.checked_sub(count)?, chunk.previous);
        }
        moves.reverse();
        checksums.reverse();
        moves.append(&mut whole.tail.0);
        Some((Self { checkpoint: self.start, tail: Moves(moves), ..whole }, checksums))
    }

    /// What is left of a game whose earlier moves are lost: it goes on without undo past them.
    pub(crate) fn salvaged(mut self) -> Self {
        if self.position.moves < self.checkpoint.moves {
            (self.checkpoint, self.tail) = (self.position, Moves::default());
        }
        Self { last_chunk: 0, lineage: Vec::new(), ..self }
    }

    /// How the game was dealt, and where its known moves begin.
    pub(crate) fn beginning(&self) -> String {
        // Only a game without a seed is the same game at other odds.
        let dealing = self.seed.map(|seed| (seed, self.odds));
        ((dealing, self.start), self.checkpoint).to_text()
    }

    /// Of its beginning and this many of its moves.
    pub(crate) fn checksum_to(&self, moves: usize) -> u32 {
        let moves = Moves(self.tail.0.iter().copied().take(moves).collect());
        checksum(&[&self.beginning(), &moves.0.len().to_text(), &moves.text(self.seed.is_some())])
    }

    /// The count of moves up to and with the first that differs.
    pub(crate) fn parting_from(&self, other: &Self) -> usize {
        let shared =
            self.tail.0.iter().zip(&other.tail.0).take_while(|(ours, theirs)| ours == theirs);
        if self.beginning() == other.beginning() { shared.count() + 1 } else { 0 }
    }

    /// Whether every move of `other` is one of this game's. Neither may need chunks.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.tail.0.starts_with(&other.tail.0) && self.beginning() == other.beginning()
    }
}
