//! What the app asks the engine, and what it hears back. No job holds a seed.
#![no_std]

extern crate alloc;

pub mod coaching;
mod grading;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilewise_rules::{Board, ByDirection, Direction, Odds, Rules, Transcript};

pub use grading::{Findings, Stage, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
}

impl Job {
    /// Of the board or the game that it is about.
    pub fn rules(&self) -> Rules {
        match *self {
            Self::Rate { board, odds, .. } => Rules { size: board.size(), odds },
            Self::Review { ref transcript, odds } => Rules { size: transcript.start.size(), odds },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Rated(Rating),
    /// One of several, until one is [`Stage::Done`].
    Reviewed(Findings),
}

impl Answer {
    /// Whether it ends its job.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Rated(_) => true,
            Self::Reviewed(findings) => findings.stage == Stage::Done,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub best: Option<Direction>,
    /// Expected further points; `None` where nothing moves.
    pub values: ByDirection<Option<u64>>,
}

/// The bytes that carry a message between the modules. Hosts pass them on unread.
pub fn pack(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn unpack<Message: DeserializeOwned>(bytes: &[u8]) -> Option<Message> {
    postcard::from_bytes(bytes).ok()
}
