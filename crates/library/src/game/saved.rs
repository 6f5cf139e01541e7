//! A game that is being played, kept in step with its records.
//!
//! A move rewrites only the head, whose tail is at most one chunk long.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use tilewise_rules::{Direction, Game, Position, Step};

use super::head::Revision;
use super::{Chunk, GameId, Head, Meta, Moves};
use crate::Field;
use crate::journal::Journal;
use crate::record::{checksum, key};

const LINEAGE_LENGTH: usize = 4;

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub id: GameId,
    pub meta: Meta,
    pub start: Position,
    /// It may begin part-way: earlier moves are read only when they are wanted.
    game: Game,
    /// The checksum of the chunk that ends where `game` begins, and of each one after.
    chunks: Vec<u32>,
    /// Chunks of a line that was undone and played differently.
    stale: Vec<u32>,
    lineage: Vec<Revision>,
    /// The head as it was last read or written.
    stored: Option<String>,
    own_write: Option<Revision>,
}

/// What the store holds under a game's id.
pub(crate) enum Stored {
    Unchanged,
    Changed(Box<SavedGame>),
    /// It was deleted or filed, or belongs to a later version.
    Gone,
}

impl SavedGame {
    pub(crate) fn new(id: GameId, meta: Meta, game: Game) -> Self {
        let (stale, lineage, stored, own_write) = Default::default();
        let (start, chunks) = (*game.first(), vec![0]);
        Self { id, meta, start, game, chunks, stale, lineage, stored, own_write }
    }

    /// Reads the head alone, unless the undo cursor lies before its moves. `None` for an import.
    pub(crate) fn load(journal: &Journal, id: GameId) -> Option<Self> {
        let head: Head = journal.get(&id).filter(|head: &Head| head.seed.is_some())?;
        let (game, chunks) = match head.position.moves < head.checkpoint.moves {
            true => Self::join(&head, id, journal)
                .or_else(|| Some((head.clone().salvaged().game()?, vec![0]))),
            false => head.game().map(|game| (game, vec![head.last_chunk])),
        }
        .or_else(|| journal.set_aside(&key::<Head>(&id)))?;
        let (start, lineage, stored) =
            (head.start, head.lineage, journal.raw(&key::<Head>(&id)).ok()?);
        Some(Self { start, chunks, lineage, stored, ..Self::new(id, head.meta, game) })
    }

    /// The whole game and its chunks. `None`, and noted as damage, if they cannot be read.
    fn join(head: &Head, id: GameId, journal: &Journal) -> Option<(Game, Vec<u32>)> {
        let joined = head.joined(&|name| journal.get(&(id, u64::from(name))));
        let whole =
            joined.and_then(|(whole, chunks)| Some((whole.game()?, [vec![0], chunks].concat())));
        whole.or_else(|| journal.note_damage())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Reads and checks the moves before those in memory. False if there are none to be had.
    pub(crate) fn load_earlier(&mut self, journal: &Journal) -> bool {
        let head = Head { last_chunk: self.chunks[0], ..self.whole_head() };
        let Some((game, chunks)) =
            (head.last_chunk != 0).then(|| Self::join(&head, self.id, journal)).flatten()
        else {
            return false;
        };
        self.game = game;
        self.chunks.splice(..1, chunks);
        true
    }

    /// With all the moves that are in memory.
    pub(crate) fn whole_head(&self) -> Head {
        Head::of(self.meta, self.start, &self.game)
    }

    /// The count of moves at the end of the last chunk.
    fn sealed_moves(&self) -> usize {
        self.game.first().moves + (self.chunks.len() - 1) * Moves::per_chunk(true)
    }

    pub(crate) fn play(&mut self, direction: Direction) -> Option<Step> {
        let moves = self.game.position().moves;
        let undone = self.game.step_from(moves);
        let step = self.game.play(direction)?;
        while undone != Some(step) && self.sealed_moves() > moves {
            self.stale.extend(self.chunks.pop());
        }
        Some(step)
    }

    pub(crate) fn undo(&mut self, journal: &Journal) -> bool {
        self.game.undo() || (self.load_earlier(journal) && self.game.undo())
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.game.redo()
    }

    /// Writes new chunks, then the head, then removes the chunks that it no longer names. So a save
    /// that is cut off anywhere leaves this move or the one before.
    pub(crate) fn save(&mut self, journal: &Journal, writer: u32) {
        let (count, mut last_chunk) = (Moves::per_chunk(true), self.chunks[self.chunks.len() - 1]);
        // A chunk that follows lost moves could never be read back, so such a game has none.
        let can_seal = self.game.first().moves == 0 || self.chunks[0] != 0;
        while can_seal && self.game.last_move() - self.sealed_moves() > count {
            let steps =
                &self.game.steps()[self.sealed_moves() - self.game.first().moves..][..count];
            let moves = Moves::of(steps, true).text(true);
            let chunk = Chunk { end: self.sealed_moves() + count, previous: last_chunk, moves };
            last_chunk = checksum(&[&chunk.to_text()]);
            journal.set(&(self.id, last_chunk.into()), &chunk);
            self.chunks.push(last_chunk);
        }

        let number = self.lineage.first().map_or(0, |last| last.number) + 1;
        let revision = Revision { writer, number };
        self.lineage.retain(|earlier| earlier.writer != writer);
        self.lineage.insert(0, revision);
        self.lineage.truncate(LINEAGE_LENGTH);
        self.own_write = Some(revision);
        let head = Head::from_move(self.sealed_moves(), self.meta, self.start, &self.game);
        let head = Head { last_chunk, lineage: self.lineage.clone(), ..head };
        self.stored = Some(journal.set(&self.id, &head));

        for stale in core::mem::take(&mut self.stale) {
            if !self.chunks.contains(&stale) {
                journal.remove::<Chunk>(&(self.id, stale.into()));
            }
        }
    }

    /// Makes the next save write all of it, under this id.
    pub(crate) fn unstore(&mut self, id: GameId) {
        (self.id, self.chunks, self.stale, self.stored) = (id, vec![0], Vec::new(), None);
    }

    /// Its head must be written again.
    pub(crate) fn mark_changed(&mut self) {
        self.stored = None;
    }

    /// Whether another tab has removed sealed moves that are still in memory here.
    pub(crate) fn has_lost_chunks(&self, journal: &Journal) -> bool {
        let first = self.chunks.get(1).map(|&name| key::<Chunk>(&(self.id, name.into())));
        first.is_some_and(|key| journal.raw(&key) == Ok(None))
    }

    /// Its id, if it has been begun and could go on.
    pub(crate) fn id_if_unfinished(&self) -> Option<GameId> {
        (self.game.last_move() > 0 && !self.game.position().board.is_over()).then_some(self.id)
    }

    pub(crate) fn is_stored(&self) -> bool {
        self.stored.is_some()
    }

    pub(crate) fn compare(&self, journal: &Journal) -> Stored {
        match journal.raw(&key::<Head>(&self.id)) {
            Ok(head) if head != self.stored => {
                Self::load(journal, self.id).map_or(Stored::Gone, |it| Stored::Changed(it.into()))
            }
            _ => Stored::Unchanged,
        }
    }

    /// Whether `theirs` was written by a tab that had seen all that this one wrote.
    pub(crate) fn is_continued_by(&self, theirs: &Self) -> bool {
        let knows = |own: Revision| {
            theirs.lineage.iter().any(|it| it.writer == own.writer && it.number >= own.number)
        };
        self.own_write.is_none_or(knows)
    }
}
