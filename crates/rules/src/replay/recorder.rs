//! Builds a replay from any format's records, and checks each as it comes.

use alloc::vec::Vec;

use super::error::ReplayError;
use crate::{Board, Direction, Odds, Size, Spawn, Step, Transcript};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub transcript: Transcript,
    /// The sum of the moves' times, where they are known.
    pub play_ms: u64,
    /// The odds, if the replay carries them. Otherwise [`Transcript::likeliest_odds`] is a guess.
    pub odds: Option<Odds>,
    pub details: Details,
}

/// What a replay records beside the game itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The milliseconds that each move took, where they are known.
    pub times: Vec<Option<u32>>,
    /// The two starting tiles came against reading order.
    pub is_opening_reversed: bool,
}

pub(super) struct Recorder {
    replay: Replay,
    board: Board,
}

impl Recorder {
    pub(super) fn new(size: Size) -> Self {
        let board = Board::empty(size);
        let transcript = Transcript { start: board, steps: Vec::new() };
        let details = Details::default();
        Self { replay: Replay { transcript, play_ms: 0, odds: None, details }, board }
    }

    pub(super) fn board(&self) -> Board {
        self.board
    }

    pub(super) fn moves(&self) -> usize {
        self.replay.transcript.steps.len()
    }

    /// The number of the move that is being read, or 0 while there is no starting tile.
    pub(super) fn next_move(&self) -> usize {
        self.moves() + usize::from(self.board.top_exponent() > 0)
    }

    /// Adds a starting tile.
    pub(super) fn place(&mut self, spawn: Option<Spawn>) -> Result<(), ReplayError> {
        let board = spawn.and_then(|spawn| self.board.with_spawn(spawn));
        let first = self.board.cells().iter().position(|&tile| tile != 0);
        self.replay.details.is_opening_reversed = first > spawn.map(|it| it.cell.into());
        self.go_back(0, board.ok_or(ReplayError::BadTile(0))?);
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
    ) -> Result<(), ReplayError> {
        let number = self.moves() + 1;
        let slid =
            self.board.slide(direction).ok_or(ReplayError::IllegalMove(number, direction))?;
        let spawn = spawn.ok_or(ReplayError::BadTile(number))?;
        self.board = slid.board.with_spawn(spawn).ok_or(ReplayError::BadTile(number))?;
        self.replay.transcript.steps.push(Step { direction, spawn });
        self.replay.details.times.push(None);
        Ok(())
    }

    /// The time of the move that was just played.
    pub(super) fn took(&mut self, ms: Option<u32>) {
        self.spend(ms.unwrap_or(0).into());
        self.replay.details.times.last_mut().into_iter().for_each(|time| *time = ms);
    }

    /// Keeps the first `moves` moves, which led to `board`. With none kept, it is the start.
    pub(super) fn go_back(&mut self, moves: usize, board: Board) {
        self.replay.transcript.steps.truncate(moves);
        self.replay.details.times.truncate(moves);
        self.board = board;
        if moves == 0 {
            self.replay.transcript.start = board;
        }
    }

    pub(super) fn spend(&mut self, ms: u64) {
        self.replay.play_ms = self.replay.play_ms.saturating_add(ms);
    }

    pub(super) fn finish(self) -> Result<Replay, ReplayError> {
        if self.next_move() == 0 { Err(ReplayError::Truncated(0)) } else { Ok(self.replay) }
    }
}

pub(super) fn size_of(rows: usize, columns: usize) -> Result<Size, ReplayError> {
    let size = Size::ALL.into_iter().find(|size| (size.rows(), size.columns()) == (rows, columns));
    size.ok_or(ReplayError::Size(rows, columns))
}

/// `None` if it is off the board.
pub(super) fn spawn_at(size: Size, row: u64, column: u64, exponent: u64) -> Option<Spawn> {
    let (rows, columns) = (size.rows() as u64, size.columns() as u64);
    let exponent = exponent.try_into().ok()?;
    (row < rows && column < columns)
        .then(|| Spawn { cell: (row * columns + column) as u8, exponent })
}
