//! A grid of tiles.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::Size;

pub(crate) const MAX_CELLS: usize = 36;

/// The number written on a tile, or 0 for an empty cell.
pub const fn face_value(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// Cells in reading order. Each holds an exponent: 0 is empty, 1 is a 2, 11 is a 2048.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [u8; MAX_CELLS],
}

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub cell: u8,
    pub exponent: u8,
}

impl Board {
    /// The largest tile that a board code can spell. No game comes near it.
    pub const MAX_EXPONENT: u8 = 35;

    pub const fn empty(size: Size) -> Self {
        Self { size, cells: [0; MAX_CELLS] }
    }

    /// `None` unless the count is that of a board size and every exponent is in range.
    pub fn from_cells(cells: &[u8]) -> Option<Self> {
        let mut board = Self::empty(Size::with_cells(cells.len())?);
        board.cells[..cells.len()].copy_from_slice(cells);
        (board.top_exponent() <= Self::MAX_EXPONENT).then_some(board)
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// # Panics
    /// If the cell is off the board or the exponent is above [`Self::MAX_EXPONENT`].
    pub fn set(&mut self, cell: usize, exponent: u8) {
        assert!(cell < self.size.cells() && exponent <= Self::MAX_EXPONENT);
        self.cells[cell] = exponent;
    }

    /// `None` unless the new tile is a 2 or a 4 on an empty cell.
    pub fn with_spawn(mut self, spawn: Spawn) -> Option<Self> {
        let cell = usize::from(spawn.cell);
        let fits = self.cells().get(cell) == Some(&0) && matches!(spawn.exponent, 1 | 2);
        fits.then(|| {
            self.cells[cell] = spawn.exponent;
            self
        })
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells().iter().enumerate().filter(|(_, tile)| **tile == 0).map(|(cell, _)| cell)
    }

    pub fn top_exponent(&self) -> u8 {
        self.cells().iter().copied().max().unwrap_or(0)
    }

    /// The sum of the tiles' face values.
    pub fn total(&self) -> u64 {
        self.cells().iter().map(|&tile| face_value(tile)).sum()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_cells(&Vec::deserialize(deserializer)?).ok_or_else(|| Error::custom("no board"))
    }
}
