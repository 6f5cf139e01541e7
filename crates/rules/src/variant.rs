//! The choices that a game is started with.

use alloc::{format, string::String};

use serde::{Deserialize, Serialize};

/// One of the six board sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub const STANDARD: Self = Self::of(4, 4);
    pub const ALL: [Self; 6] = [
        Self::of(2, 4),
        Self::of(3, 3),
        Self::of(3, 4),
        Self::STANDARD,
        Self::of(5, 5),
        Self::of(6, 6),
    ];

    const fn of(rows: u8, columns: u8) -> Self {
        Self { rows, columns }
    }

    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&size| size == self).unwrap_or_default()
    }

    /// No two sizes have the same number of cells.
    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    /// The exponent of the tile that is celebrated: 2048, or half the largest tile that fits.
    pub fn goal(self) -> u8 {
        self.cells().min(11) as u8
    }

    /// Rows by columns, as in `3x4`.
    pub fn name(self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.name() == name)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// How often a new tile is a 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Odds {
    #[default]
    Classic,
    Third,
    Even,
}

impl Odds {
    /// The exponent of each new tile, which is also half its value, and its chance.
    pub fn new_tiles(self) -> [(u8, f64); 2] {
        let four = 1.0 / f64::from(self.four_in());
        [(1, 1.0 - four), (2, four)]
    }

    pub const ALL: [Self; 3] = [Self::Classic, Self::Third, Self::Even];

    /// One new tile in this many is a 4.
    pub const fn four_in(self) -> u32 {
        match self {
            Self::Classic => 10,
            Self::Third => 3,
            Self::Even => 2,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Third => "third",
            Self::Even => "even",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|odds| odds.name() == name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub size: Size,
    pub odds: Odds,
}
