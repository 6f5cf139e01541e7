//! Puzzles that were missed, until they are solved on a later day.
//!
//! The record is packed, so the order and the types of all these fields are the save format.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, ByDirection, Direction, Odds};

use crate::calendar::Day;
use crate::{Field, Line, Reader, Record, Scope};

/// Past this, a new miss takes the place of the one that has waited longest.
const MOST_PUZZLES: usize = 100;

/// A move of a game, and what the coach made of each direction there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotedMove {
    pub move_index: u32,
    pub board: Board,
    pub odds: Odds,
    pub played: Direction,
    pub better: Direction,
    /// The exponent of the tile that the chances are of.
    pub goal: u8,
    pub choices: ByDirection<Option<NotedChoice>>,
    /// Whose points the costs are: 0 the player's, 1 the engine's, 2 perfect play's. With
    /// [`Self::OF_THE_GOAL`] they are no points.
    pub basis: u8,
}

impl NotedMove {
    /// The basis whose costs are the permille of the goal's chance that a move gives away.
    pub const OF_THE_GOAL: u8 = 3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotedChoice {
    pub fine: bool,
    pub cost: u32,
    /// In permille.
    pub chance: u16,
    pub reason: Option<NotedReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotedReason {
    /// Its place in [`Self::FACTS`].
    pub fact: u8,
    pub tile: u8,
    pub worse: u16,
    pub better: u16,
    pub cells: u64,
}

impl NotedReason {
    /// A new fact goes at the end.
    pub const FACTS: &[&str] = &[
        "danger", "corner", "trap", "pairs", "room", "chain", "lift", "unlock", "gap", "stuck",
        "big_pair",
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub noted: NotedMove,
    /// The last day on which it was missed.
    day: u32,
    pub misses: u8,
}

/// One puzzle for each board, those that have waited longest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook(Vec<Puzzle>);

impl Field for Notebook {
    fn write(&self, line: &mut Line) {
        line.packed(&self.0);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        words.packed().map(Self)
    }
}

impl Record for Notebook {
    const KEY: &str = "coach/notebook";
    const SCOPE: Scope = Scope::Player;
    type Name = ();

    /// Each board keeps its latest miss.
    fn merge(self, other: Self) -> Self {
        let rank = |it: &Puzzle| (it.day, it.misses, postcard::to_allocvec(it).ok());
        let mut merged = Self::default();
        for puzzle in self.0.into_iter().chain(other.0) {
            let rival = merged.solve(&puzzle.noted.board);
            let latest = rival.filter(|rival| rank(rival) > rank(&puzzle)).unwrap_or(puzzle);
            merged.0.insert(merged.0.partition_point(|it| rank(it) < rank(&latest)), latest);
        }
        merged
    }
}

impl Notebook {
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.0
    }

    pub fn due(&self, today: Day) -> impl Iterator<Item = &Puzzle> {
        self.0.iter().filter(move |puzzle| (puzzle.day as usize) < today.0)
    }

    pub fn miss(&mut self, noted: NotedMove, today: Day) {
        let misses = self.solve(&noted.board).map_or(0, |puzzle| puzzle.misses).wrapping_add(1);
        if self.0.len() >= MOST_PUZZLES {
            self.0.remove(0);
        }
        self.0.push(Puzzle { noted, day: today.0 as u32, misses });
    }

    /// Takes the board's puzzle out.
    pub fn solve(&mut self, board: &Board) -> Option<Puzzle> {
        let place = self.0.iter().position(|puzzle| puzzle.noted.board == *board)?;
        Some(self.0.remove(place))
    }
}
