//! The engine's grades of a game's moves.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_rules::{Direction, Grade, Odds, Rules};

use crate::Worth;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grades {
    pub stage: Stage,
    /// How far the stage has come.
    pub percent: u8,
    /// Verdicts that are new or have changed, by move index.
    pub verdicts: Vec<(usize, Verdict)>,
    pub accuracy_permille: u16,
    /// Indices of the moves that decided the game, worst first.
    pub decisive: Vec<usize>,
    pub trust: Trust,
}

/// How far the engine's figures hold. docs/engine.md has the measurements behind this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trust {
    pub worth: Worth,
    /// If set, milder grades do not hold, and there is no accuracy.
    pub least_grade: Option<Grade>,
}

impl Trust {
    /// For boards that the heuristic rates.
    pub const LEAST: Self = Self { worth: Worth::Order, least_grade: Some(Grade::Blunder) };

    pub fn of(rules: Rules) -> Self {
        let (worth, least_grade) = match (rules.size.cells(), rules.odds) {
            (8, _) => (Worth::Exact, None),
            (9 | 12, _) | (16, Odds::Classic) => (Worth::Estimate, None),
            (16, _) => (Worth::Order, Some(Grade::Mistake)),
            _ => return Self::LEAST,
        };
        Self { worth, least_grade }
    }

    /// Whether some grades do not hold.
    pub fn is_rough(self) -> bool {
        self.least_grade.is_some()
    }

    pub fn holds(self, grade: Grade) -> bool {
        Some(grade) >= self.least_grade
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Grading,
    /// Blunders are being checked by a deeper search.
    Confirming,
    Done,
}

/// A move, against the best one from the same position and before the new tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub played: Direction,
    /// The played direction, if none was better.
    pub best: Direction,
    pub grade: Grade,
    /// Expected further points given up.
    pub loss: f32,
    /// The loss as a share, from 0 to 1, of what the best direction expects.
    pub share: f32,
    /// Of the position before the move, from 0 to 1.
    pub health: f32,
}

impl Verdict {
    /// The health thrown away. Unlike the share, it is small in a position that was lost already.
    pub fn damage(&self) -> f32 {
        self.share * self.health
    }
}
