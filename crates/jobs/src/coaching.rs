//! What the app asks the coach, and what it hears back.
//!
//! Tiles are exponents, chances are permille, and moves count from 0.

pub mod glance;
mod lesson;
mod profile;
mod review;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, ByDirection, Direction, Odds, Transcript};

pub use lesson::{Choice, Fact, Lesson, Reason};
pub use profile::{HabitAdvice, Level, Profile};
pub use review::{Basis, Finding, Future, Point, Praise, Review, Role, Turn};

/// Raise it whenever a [`Review`] or a [`Profile`] changes in shape or meaning. Those that players
/// have stored from another edition are then worked out again.
pub const EDITION: u32 = 3;

/// A game with this tile is beyond a model of its player, and is reviewed by the engine.
pub const TOO_LARGE_TO_MODEL: u8 = 13;

/// Fewer moves on 4x4 than this make no profile.
pub const FEWEST_MOVES: usize = 30;
/// The coach learns from no more than this many moves of recent games, so send no more.
pub const MOST_RECENT_MOVES: usize = 12_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub transcript: Transcript,
    pub odds: Odds,
}

/// Whom advice is for, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// [`Profile::model`], or empty for a typical player who reaches 512 or 1024.
    pub model: Vec<u8>,
    /// The direction that they all but never play.
    pub avoided: Option<Direction>,
    /// Facts that would hurt them as habits, and so are never given as reasons.
    pub harmful: Vec<Fact>,
}

/// `recent` games are the same player's, newest first; only those on 4x4 are used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// `recent` leaves out `game`, and `harmful` is [`Pupil::harmful`].
    Review {
        game: Played,
        recent: Vec<Played>,
        harmful: Vec<Fact>,
    },
    Profile {
        recent: Vec<Played>,
    },
    /// One board with a single clearly best move. `day` is in days since 1970.
    Daily {
        day: u32,
    },
    Hint {
        board: Board,
        odds: Odds,
        /// The player's last move, for those who play to a rhythm.
        previous: Option<Direction>,
        millis: u32,
        pupil: Pupil,
    },
    /// Coach mode. `board` is the one before the move.
    Check {
        board: Board,
        odds: Odds,
        played: Direction,
        pupil: Pupil,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// Percent of a review or a profile.
    Progress(u8),
    Reviewed(Review),
    /// `None` if the games hold too few moves on 4x4.
    Profiled(Option<Profile>),
    /// `played` is the tempting move.
    Puzzle(Option<Lesson>),
    Hinted(Hint),
    /// `None` unless the move was costly.
    Checked(Option<Lesson>),
}

impl Report {
    /// Whether the job is over.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Progress(_) => false,
            Self::Reviewed(review) => !review.is_provisional(),
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub board: Board,
    /// The engine's expected further points; `None` where nothing moves.
    pub values: ByDirection<Option<u64>>,
    /// `None` on a dead board.
    pub advised: Option<Direction>,
    /// Whose points the choices' costs are.
    pub basis: Basis,
    /// Against the advised move.
    pub choices: ByDirection<Option<Choice>>,
    /// Whether it is the player's avoided direction, for a clear danger or gain.
    pub is_exception: bool,
    /// Of the other moves, the one that the player is likeliest to make.
    pub rival: Option<Direction>,
    /// Why the advised move is better than that one, unless the two are about as good.
    pub reason: Option<Reason>,
}
