//! Sliding a bitboard by table.

use alloc::boxed::Box;

use once_cell::race::OnceBox;

use crate::Bitboard;

const ROWS: usize = 1 << 16;

pub struct Slides {
    /// Every row, slid left (low half) and right (high half), so that one load gives both.
    slid: Box<[u32; ROWS]>,
    /// What its merges score, which is the same both ways.
    points: Box<[u32; ROWS]>,
}

impl Slides {
    #[inline]
    pub fn shared() -> &'static Self {
        static SLIDES: OnceBox<Slides> = OnceBox::new();
        SLIDES.get_or_init(Self::new)
    }

    #[cold]
    fn new() -> Box<Self> {
        let table = |entry: fn(u16) -> u32| {
            let entries: Box<[u32]> = (0..=u16::MAX).map(entry).collect();
            entries.try_into().expect("there is an entry for each row")
        };
        let both_ways = |row| {
            let mirrored = |row: u16| Bitboard(row.into()).mirrored().0 as u16;
            u32::from(slid_left(row).0) | u32::from(mirrored(slid_left(mirrored(row)).0)) << 16
        };
        Box::new(Self { slid: table(both_ways), points: table(|row| slid_left(row).1) })
    }

    /// The board slid left and right.
    #[inline(always)]
    pub fn sideways(&self, board: Bitboard) -> [Bitboard; 2] {
        const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
        let row = |index: usize| u64::from(self.slid[usize::from(board.rows()[index])]);
        let (even, odd) = (row(0) | row(2) << 32, row(1) | row(3) << 32);
        let left = even & EVEN_ROWS | (odd & EVEN_ROWS) << 16;
        [Bitboard(left), Bitboard(even >> 16 & EVEN_ROWS | odd & !EVEN_ROWS)]
    }

    /// What either of [`Self::sideways`] scores.
    #[inline(always)]
    pub fn points(&self, board: Bitboard) -> u32 {
        board.rows().iter().map(|&row| self.points[usize::from(row)]).sum()
    }

    /// [`Self::sideways`] of a board that differs in one row from the one that gave `slid`.
    #[inline(always)]
    pub fn with_row(&self, slid: [Bitboard; 2], board: Bitboard, row: u32) -> [Bitboard; 2] {
        let shift = 16 * row;
        let both = u64::from(self.slid[usize::from((board.0 >> shift) as u16)]);
        let replaced =
            |old: Bitboard, new: u64| Bitboard(old.0 & !(0xffff << shift) | new << shift);
        [replaced(slid[0], both & 0xffff), replaced(slid[1], both >> 16)]
    }

    /// A 4x4 board after each of `Direction::ALL`. An illegal move gives the board itself.
    #[inline(always)]
    pub fn all(&self, board: Bitboard) -> [Bitboard; 4] {
        let [left, right] = self.sideways(board);
        let [up, down] = self.sideways(board.transposed());
        [up.transposed(), right, down.transposed(), left]
    }
}

/// With the points that it scores.
fn slid_left(row: u16) -> (u16, u32) {
    let (mut slid, mut filled, mut open, mut points) = (0, 0, 0, 0);
    for tile in [0, 4, 8, 12].map(|shift| row >> shift & 15).into_iter().filter(|&tile| tile > 0) {
        if tile == open && tile < u16::from(Bitboard::TOP) {
            (slid, open, points) = (slid + (1 << (4 * (filled - 1))), 0, points + (2 << tile));
        } else {
            (slid, filled, open) = (slid | tile << (4 * filled), filled + 1, tile);
        }
    }
    (slid, points)
}
