//! What each direction does to the chance of a goal tile.

use serde::{Deserialize, Serialize};
use tilewise_rules::Direction;

use crate::Rating;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// By `direction as usize`. An illegal move has none.
    pub values: [Option<f32>; 4],
    /// The values are the chances of perfect play that leaves the large tiles where they are, and a
    /// move that shifts one has none. Otherwise they are the engine's health, and only their ratios
    /// say anything about the goal.
    pub is_exact: bool,
}

impl Chances {
    pub fn estimated(rating: &Rating) -> Self {
        Self { values: rating.health, is_exact: false }
    }

    pub fn best(&self) -> Option<Direction> {
        Rating::best_of(self.values)
    }

    /// The share of the best direction's chance that this one keeps.
    pub fn kept(&self, direction: Direction) -> Option<f32> {
        let (value, best) = (self.values[direction as usize]?, self.values[self.best()? as usize]?);
        Some(if best > 0.0 { value / best } else { 1.0 })
    }
}
