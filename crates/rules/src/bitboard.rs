//! A board of up to 4x4 in one machine word, for code that plays millions of moves.

use crate::{Board, Size};

/// The lowest bit of every cell.
const LOW_BITS: u64 = 0x1111_1111_1111_1111;
const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;

/// Four bits of exponent a cell and sixteen a row, with the top left cell in the lowest bits. So a
/// board's code, backwards, is its number. A smaller board lies in the top left corner.
///
/// ```
/// use tilewise_rules::Bitboard;
///
/// // 2 4 8 .                 2 . . .
/// // . . . .    transposed   4 . . .
/// // . . . .                 8 . . .
/// // . . . .                 . . . .
/// let board = Bitboard::of(&"1230 0000 0000 0000".parse()?).unwrap();
/// assert_eq!(board, Bitboard(0x0000_0000_0000_0321));
/// assert_eq!(board.transposed(), Bitboard(0x0000_0003_0002_0001));
/// assert_eq!(board.mirrored(), Bitboard(0x0000_0000_0000_1230));
/// assert_eq!(board.flipped(), Bitboard(0x0321_0000_0000_0000));
/// assert_eq!((board.total(), board.gaps().count()), (14, 13));
/// # Ok::<(), tilewise_rules::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// The largest exponent that a cell holds. Two such tiles do not merge.
    pub const TOP: u8 = 15;

    /// `None` if the board or one of its tiles is too large.
    pub fn of(board: &Board) -> Option<Self> {
        let size = board.size();
        let place = |(cell, &tile)| u64::from(tile) << Self::place(size, cell);
        (size.cells() <= 16 && board.top_exponent() <= Self::TOP)
            .then(|| Self(board.cells().iter().enumerate().map(place).sum()))
    }

    pub fn board(self, size: Size) -> Board {
        let mut board = Board::empty(size);
        (0..size.cells()).for_each(|cell| board.set(cell, self.tile(Self::place(size, cell) / 4)));
        board
    }

    /// Where the bits of a board's cell begin.
    pub fn place(size: Size, cell: usize) -> usize {
        cell / size.columns() * 16 + cell % size.columns() * 4
    }

    pub fn from_cells(cells: [u8; 16]) -> Self {
        Self(cells.iter().rev().fold(0, |bits, &tile| bits << 4 | u64::from(tile)))
    }

    #[inline(always)]
    pub fn cells(self) -> [u8; 16] {
        core::array::from_fn(|cell| self.tile(cell))
    }

    /// Cells count as on 4x4.
    #[inline(always)]
    pub fn tile(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    #[inline(always)]
    pub fn rows(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    /// The sum of the tiles' face values.
    #[inline]
    pub fn total(self) -> u32 {
        self.cells().iter().map(|&tile| (1 << tile) & !1).sum()
    }

    /// What making these tiles from 2s scores.
    #[inline(always)]
    pub fn score(self) -> u32 {
        static PAIRS: [u32; 256] = {
            let (mut pairs, mut byte) = ([0; 256], 0u32);
            while byte < 256 {
                let (low, high) = (byte & 15, byte >> 4);
                pairs[byte as usize] =
                    (low.saturating_sub(1) << low) + (high.saturating_sub(1) << high);
                byte += 1;
            }
            pairs
        };
        self.0.to_le_bytes().iter().map(|&byte| PAIRS[usize::from(byte)]).sum()
    }

    /// The empty cells, as on 4x4.
    #[inline(always)]
    pub fn gaps(self) -> Places {
        let pairs = self.0 | self.0 >> 2;
        Places(!(pairs | pairs >> 1) & LOW_BITS)
    }

    #[inline(always)]
    pub fn places_of(self, tile: u8) -> Places {
        Self(self.0 ^ (u64::from(tile) * LOW_BITS)).gaps()
    }

    /// The cell at `place` must be empty.
    #[inline(always)]
    pub fn with_tile(self, place: u32, exponent: u8) -> Self {
        Self(self.0 | u64::from(exponent) << place)
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let difference = (bits ^ bits >> distance) & mask;
            bits ^ difference ^ difference << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// Upside down.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        let bits = self.0.rotate_left(32);
        Self((bits & EVEN_ROWS) << 16 | bits >> 16 & EVEN_ROWS)
    }

    /// Left for right.
    #[inline(always)]
    pub fn mirrored(self) -> Self {
        let swap = |bits: u64, mask: u64, by: u32| (bits & mask) << by | bits >> by & mask;
        Self(swap(swap(self.0, 0x00ff_00ff_00ff_00ff, 8), 0x0f0f_0f0f_0f0f_0f0f, 4))
    }
}

/// Some cells, as one bit each: on a [`Bitboard`], their lowest. It yields the bits' numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub u64);

impl Iterator for Places {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(place)
    }

    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<u32> {
        self.0 = (0..skipped).fold(self.0, |rest, _| rest & rest.wrapping_sub(1));
        self.next()
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
