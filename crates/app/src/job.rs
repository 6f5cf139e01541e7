//! What the app asks the engine, and what it hears back. No job holds a seed.

use alloc::vec::Vec;

use tilewise_rules::vrs::{Replay, ReplayError};
use tilewise_rules::{Board, Direction, Grade, Odds, Transcript};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Rate the four directions within `millis`.
    Rate {
        board: Board,
        odds: Odds,
        millis: u32,
    },
    Review {
        transcript: Transcript,
        odds: Odds,
    },
    /// Read a 2048verse replay.
    Import(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Rated(Rating),
    /// One of several, until one is [`Stage::Done`].
    Reviewed(Findings),
    Imported(Result<Replay, ReplayError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub best: Option<Direction>,
    /// Expected further points, indexed by direction; `None` where nothing moves.
    pub values: [Option<u64>; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub stage: Stage,
    /// How far the stage has come.
    pub percent: u8,
    /// Verdicts that are new or have changed, by move index.
    pub verdicts: Vec<(usize, Verdict)>,
    pub accuracy_permille: u16,
    /// Indices of the moves that decided the game, worst first.
    pub decisive: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Grading,
    /// Blunders are being checked by a deeper search.
    Confirming,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub best: Direction,
    pub grade: Grade,
    /// Expected points given up, against the best direction.
    pub loss: u32,
    /// The same, as a share of what the best direction expects.
    pub loss_permille: u16,
    pub health_permille: u16,
}
