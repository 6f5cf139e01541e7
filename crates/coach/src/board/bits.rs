//! The 4x4 board in one word, for playing millions of moves.

use tilewise_course::{Grid, Outlook};
use tilewise_rules::Board;

use super::lines::{Line, Tally, lines};

/// Boards with this tile are beyond what a model of a player can play.
pub(crate) const TOO_LARGE: u8 = tilewise_jobs::coaching::TOO_LARGE_TO_MODEL;
pub(crate) const CORNERS: [u32; 4] = [0, 3, 12, 15];

/// Four bits of exponent a cell, with the top left cell in the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits(pub(crate) u64);

impl Bits {
    /// `None` for other sizes, and from [`TOO_LARGE`] on.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let fits = board.cells().len() == 16 && board.top_exponent() < TOO_LARGE;
        let pack = |bits: u64, &tile: &u8| bits << 4 | u64::from(tile);
        fits.then(|| Self(board.cells().iter().rev().fold(0, pack)))
    }

    #[inline(always)]
    pub(crate) fn tile(self, cell: u32) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    #[inline(always)]
    pub(crate) fn lines(self) -> [&'static Line; 4] {
        let (table, [a, b, c, d]) = (lines(), self.rows());
        [&table[a as usize], &table[b as usize], &table[c as usize], &table[d as usize]]
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let difference = (bits ^ bits >> distance) & mask;
            bits ^ difference ^ difference << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub(crate) fn gaps(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & 0x1111_1111_1111_1111
    }

    #[inline(always)]
    pub(crate) fn top(self) -> u8 {
        let [a, b, c, d] = self.lines();
        a.top.max(b.top).max(c.top.max(d.top))
    }

    /// Of the columns and of the rows, so that `direction % 2` indexes them.
    #[inline(always)]
    pub(crate) fn tallies(self) -> [Tally; 2] {
        let sum = |[a, b, c, d]: [&Line; 4]| a.tally + b.tally + c.tally + d.tally;
        [sum(self.transposed().lines()), sum(self.lines())]
    }

    /// The board after each direction. An illegal move gives the board itself.
    #[inline(always)]
    pub(crate) fn slid(self) -> [Self; 4] {
        let join = |a: u16, b: u16, c: u16, d: u16| {
            Self(u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48)
        };
        let sideways = |[a, b, c, d]: [&Line; 4]| {
            [join(a.left, b.left, c.left, d.left), join(a.right, b.right, c.right, d.right)]
        };
        let [left, right] = sideways(self.lines());
        let [up, down] = sideways(self.transposed().lines());
        [up.transposed(), right, down.transposed(), left]
    }

    /// In the default home.
    pub(crate) fn outlook(self) -> Outlook {
        Outlook::by(Grid(self.0), |grid| {
            let [up, right, down, left] = Self(grid.0).slid();
            [Grid(up.0), Grid(right.0), Grid(down.0), Grid(left.0)]
        })
    }

    /// The sum of the tiles' face values.
    pub(crate) fn total(self) -> u32 {
        (0..16).map(|cell| (1 << self.tile(cell)) & !1).sum()
    }
}
