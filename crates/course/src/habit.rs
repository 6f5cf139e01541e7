//! The eight habits of the course.

use serde::{Deserialize, Serialize};

/// One step of the course. `docs/course.md` words each exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Habit {
    /// Keep the largest tile in the corner.
    Corner,
    /// Do without the fourth direction.
    Directions,
    /// On a crowded board, line up the merges that free most cells.
    Pairs,
    /// Keep large tiles in falling order from the corner.
    Chain,
    /// Leave no board on which a new tile forces the fourth direction.
    Trap,
    /// Bring the largest tile back.
    Recover,
    /// Leave no board on which a new tile ends the game.
    Danger,
    /// Set up the merge that is nearest the corner.
    Fold,
}

impl Habit {
    /// In the order of the course. `habit as usize` indexes it.
    pub const ALL: [Self; 8] = [
        Self::Corner,
        Self::Directions,
        Self::Pairs,
        Self::Chain,
        Self::Trap,
        Self::Recover,
        Self::Danger,
        Self::Fold,
    ];

    /// Where two disagree, the first wins.
    pub const BY_RANK: [Self; 8] = [
        Self::Danger,
        Self::Corner,
        Self::Directions,
        Self::Trap,
        Self::Recover,
        Self::Chain,
        Self::Pairs,
        Self::Fold,
    ];

    pub const fn name(self) -> &'static str {
        ["corner", "directions", "pairs", "chain", "trap", "recover", "danger", "fold"]
            [self as usize]
    }

    /// Those that it gives way to.
    #[inline]
    pub fn above(self) -> impl Iterator<Item = Self> + Clone {
        Self::BY_RANK.into_iter().take_while(move |&other| other != self)
    }
}
