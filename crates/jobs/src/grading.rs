//! The engine's grades of a game's moves.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_rules::{Direction, Grade};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// What the engine's values may be taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    /// They only put the directions in order, and must not be shown as points or shares.
    #[default]
    Order,
    Estimate,
    Exact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trust {
    pub worth: Worth,
    /// If set, milder grades do not hold, and there is no accuracy.
    pub least_grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Grading,
    /// Blunders are being checked by a deeper search.
    Confirming,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub best: Direction,
    pub grade: Grade,
    /// Expected points given up, against the best direction.
    pub loss: u32,
    /// The same, as a share of what the best direction expects.
    pub loss_permille: u16,
    pub health_permille: u16,
}
