//! Goals, and tiles that never merge, for the study of endgames.
//!
//! Both rest on one bound. On its way to 2^n a sum of tiles passes 2^n - 4 or 2^n - 2, which takes
//! n - 2 different tiles and leaves no move unless there is a cell more.

use crate::{Board, face_value};

/// Where there is room to make any tile, large ones start here, millions of moves away.
const LARGEST_OFFERED: u8 = 26;
/// What half a million moves add.
const OUT_OF_REACH: u64 = 1 << 20;

impl Board {
    /// The sum of the tiles of this exponent and above.
    pub fn total_from(&self, exponent: u8) -> u64 {
        self.cells().iter().filter(|&&tile| tile >= exponent).map(|&tile| face_value(tile)).sum()
    }

    /// Whether a `goal` tile, of 8 or more, has been made since `start`. It may have merged on.
    pub fn has_made(&self, goal: u8, start: &Self) -> bool {
        self.total_from(goal) > start.total_from(goal)
    }

    /// Whether every tile of the `start` that is as large as the `goal` is still in its cell.
    pub fn keeps_formation(&self, goal: u8, start: &Self) -> bool {
        start.cells().iter().zip(self.cells()).all(|(&was, &is)| was < goal || was == is)
    }

    /// What new tiles must add before one more `goal` tile can be made. `None` if there is no room
    /// to build it.
    pub fn shortfall(&self, goal: u8) -> Option<u64> {
        let larger = self.total_from(goal);
        let lacking = face_value(goal).saturating_sub(self.total() - larger);
        let room = self.size().cells().saturating_sub(larger.count_ones() as usize);
        (lacking == 0 || usize::from(goal) <= room + 1).then_some(lacking)
    }

    /// A tile for an empty cell that never merges, because its equal can never be made beside it.
    /// On 4x4 the first is 131072, the next 65536, and so on. `None` if there is no such tile.
    pub fn unmergeable_tile(&self) -> Option<u8> {
        let cell = self.empty_cells().next()?;
        let largest = (self.size().cells() as u8 + 1).min(LARGEST_OFFERED);
        let is_safe = |&tile: &u8| {
            let mut board = *self;
            board.set(cell, tile);
            let is_alone = self.total_from(tile) & face_value(tile) == 0;
            let is_too_large = board.shortfall(tile).is_none_or(|it| it >= OUT_OF_REACH);
            is_alone && !self.cells().contains(&tile) && is_too_large
        };
        (3..=largest).rev().chain(largest + 1..Self::MAX_EXPONENT).find(is_safe)
    }
}
