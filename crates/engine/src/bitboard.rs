//! The 4x4 board in one machine word.

use std::sync::OnceLock;

use tilewise_rules::Board;

const LOW_BITS: u64 = 0x1111_1111_1111_1111;
const TOP_EXPONENT: u8 = 15;

/// Four bits of exponent per cell, with the top left cell in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// Fits a 4x4 board into four bits a cell.
    ///
    /// Tiles that are too large are halved into the highest gap below them, which keeps their
    /// order and which of them are equal. `None` for other sizes, or when there is no gap left.
    pub fn fit(board: &Board) -> Option<Self> {
        let mut cells: [u8; 16] = board.cells().try_into().ok()?;
        // One 32768 fits, but two would merge into a tile that does not.
        while cells.iter().any(|&tile| tile > TOP_EXPONENT)
            || cells.iter().filter(|&&tile| tile == TOP_EXPONENT).count() > 1
        {
            let top = cells.into_iter().max()?;
            // New tiles are 2s and 4s, so no other tile may come to look like one.
            let gap = (3..top).rev().find(|exponent| !cells.contains(exponent))?;
            cells = cells.map(|tile| tile - u8::from(tile > gap));
        }
        Some(Self::from_cells(cells))
    }

    pub fn from_cells(cells: [u8; 16]) -> Self {
        Self(cells.iter().rev().fold(0, |bits, &tile| bits << 4 | u64::from(tile)))
    }

    #[inline(always)]
    pub fn cells(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell)) as u8 & 15)
    }

    /// The sum of the tiles' face values.
    pub fn total(self) -> u32 {
        self.cells().iter().map(|&tile| (1 << tile) & !1).sum()
    }

    /// The lowest bit of each empty cell. Such a bit is also a 2 on that cell.
    #[inline(always)]
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & LOW_BITS
    }

    /// Puts a tile on the `nth` empty cell, which must exist.
    #[inline]
    pub fn with_tile(self, nth: u32, exponent: u8) -> Self {
        let empty = (0..nth).fold(self.empty_cells(), |empty, _| empty & (empty - 1));
        Self(self.0 | u64::from(exponent) << empty.trailing_zeros())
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
        const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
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

/// Every row, slid left (low half) and right (high half), so that one load gives both.
pub struct Slides(Box<[u32; 1 << 16]>);

impl Slides {
    pub fn shared() -> &'static Self {
        static SLIDES: OnceLock<Slides> = OnceLock::new();
        SLIDES.get_or_init(|| {
            let rows: Box<[u32]> = (0..=u16::MAX)
                .map(|row| {
                    let right = mirrored(slid_left(mirrored(row)));
                    u32::from(slid_left(row)) | u32::from(right) << 16
                })
                .collect();
            Self(rows.try_into().expect("there is an entry for each row"))
        })
    }

    /// The board slid left and right.
    #[inline(always)]
    pub fn sideways(&self, board: Bitboard) -> [Bitboard; 2] {
        const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
        let row = |index: u32| u64::from(self.0[usize::from((board.0 >> (16 * index)) as u16)]);
        let (even, odd) = (row(0) | row(2) << 32, row(1) | row(3) << 32);
        [even & EVEN_ROWS | (odd & EVEN_ROWS) << 16, even >> 16 & EVEN_ROWS | odd & !EVEN_ROWS]
            .map(Bitboard)
    }

    /// [`Self::sideways`] of a board that differs in one row from the one that gave `slid`.
    #[inline(always)]
    pub(crate) fn with_row(&self, slid: [Bitboard; 2], board: Bitboard, row: u32) -> [Bitboard; 2] {
        let shift = 16 * row;
        let both = u64::from(self.0[usize::from((board.0 >> shift) as u16)]);
        let replaced =
            |old: Bitboard, new: u64| Bitboard(old.0 & !(0xffff << shift) | new << shift);
        [replaced(slid[0], both & 0xffff), replaced(slid[1], both >> 16)]
    }

    /// The board after each of `Direction::ALL`. An illegal move gives the board itself.
    #[inline(always)]
    pub fn all(&self, board: Bitboard) -> [Bitboard; 4] {
        let [left, right] = self.sideways(board);
        let [up, down] = self.sideways(board.transposed());
        [up.transposed(), right, down.transposed(), left]
    }
}

fn mirrored(row: u16) -> u16 {
    let row = row.swap_bytes();
    (row & 0x0f0f) << 4 | row >> 4 & 0x0f0f
}

fn slid_left(row: u16) -> u16 {
    let (mut slid, mut filled, mut open) = (0, 0, 0);
    for tile in [0, 4, 8, 12].map(|shift| row >> shift & 15) {
        if tile == 0 {
            continue;
        }
        if tile == open && tile < u16::from(TOP_EXPONENT) {
            slid += 1 << (4 * (filled - 1));
            open = 0;
        } else {
            slid |= tile << (4 * filled);
            filled += 1;
            open = tile;
        }
    }
    slid
}
