//! What the app asks the engine, and what it hears back. No job holds a seed.
#![no_std]

extern crate alloc;

mod chances;
pub mod coaching;
mod figures;
mod grading;
mod rating;
mod tries;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilewise_rules::{Board, Odds, Rules, Transcript};

pub use chances::Chances;
pub use grading::{Grades, Stage, Trust, Verdict};
pub use rating::{Rating, Worth};
pub use tries::Tries;

use coaching::{Report, Request};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Rate the four directions within `millis`.
    Rate {
        board: Board,
        odds: Odds,
        millis: u32,
    },
    /// Grade every move of a game.
    Grade {
        transcript: Transcript,
        odds: Odds,
    },
    Coach(Request),
    /// Solve `board` for a `goal` tile. If that is too much, play on from it many times, and count
    /// how often the tile is made.
    Try {
        board: Board,
        odds: Odds,
        goal: u8,
    },
    /// Find the chances before each move of an attempt at a `goal` tile.
    Weigh {
        transcript: Transcript,
        odds: Odds,
        goal: u8,
    },
}

impl Job {
    /// Of the board or the game that it is about. The coach's other jobs are on the standard board.
    pub fn rules(&self) -> Rules {
        let (board, &odds) = match self {
            Self::Rate { board, odds, .. }
            | Self::Try { board, odds, .. }
            | Self::Coach(Request::Hint { board, odds, .. } | Request::Check { board, odds, .. }) => {
                (board, odds)
            }
            Self::Grade { transcript, odds } | Self::Weigh { transcript, odds, .. } => {
                (&transcript.start, odds)
            }
            Self::Coach(Request::Review { game, .. }) => (&game.transcript.start, &game.odds),
            Self::Coach(_) => return Rules::default(),
        };
        Rules { size: board.size(), odds }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Rated(Rating),
    /// One of several, until one is [`Stage::Done`].
    Graded(Grades),
    Coached(Report),
    /// One of several, each with all the tries so far.
    Tried(Tries),
    Solved(Chances),
    /// One for each move, in order.
    Weighed(Vec<Chances>),
}

impl Answer {
    /// Whether it ends its job.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Rated(_) | Self::Solved(_) | Self::Weighed(_) => true,
            Self::Graded(grades) => grades.stage == Stage::Done,
            Self::Coached(report) => report.is_last(),
            Self::Tried(tries) => tries.is_last,
        }
    }
}

/// The bytes that carry a message between the modules. Hosts pass them on unread.
pub fn pack(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn unpack<Message: DeserializeOwned>(bytes: &[u8]) -> Option<Message> {
    postcard::from_bytes(bytes).ok()
}
