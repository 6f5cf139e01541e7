//! How the four directions of a board compare, and how far that holds.

use serde::{Deserialize, Serialize};
use tilewise_rules::Direction;

/// The arrays are indexed by `direction as usize`, and hold `None` for an illegal move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// `None` on a dead board.
    pub best: Option<Direction>,
    /// Expected further points.
    pub values: [Option<f32>; 4],
    /// The chance, from 0 to 1, of surviving the next few hundred moves.
    pub health: [Option<f32>; 4],
    /// The depth that was finished.
    pub depth: u8,
    /// What `values` may be taken for.
    pub worth: Worth,
}

impl Rating {
    /// The first of the directions with the highest value.
    pub fn best_of(values: [Option<f32>; 4]) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, values[way as usize]?)));
        legal.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|best| best.0)
    }

    pub fn points(&self, direction: Direction) -> Option<u64> {
        self.values[direction as usize].map(|value| (value + 0.5) as u64)
    }
}

/// What the values of a rating, and the losses in a review, may be taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Worth {
    /// They only put the directions in order, and must not be shown as points or shares.
    #[default]
    Order,
    Estimate,
    /// What perfect play expects.
    Exact,
}

impl Worth {
    pub const fn name(self) -> &'static str {
        ["order", "estimate", "exact"][self as usize]
    }
}
