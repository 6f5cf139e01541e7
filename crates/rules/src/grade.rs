//! The words for how good a move was, which the engine gives and the app shows.

use serde::{Deserialize, Serialize};

/// From the least to the most costly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// There was no other legal move.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 6] =
        [Self::Forced, Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub const fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}
