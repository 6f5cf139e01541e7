//! A 4x4 board as its player sees it: the corner at the bottom left, and up avoided.

use tilewise_rules::{Board, Direction, Size};

use crate::Home;

/// The cells from the corner along the home row, and back along the next.
pub(crate) const PATH: [usize; 8] = [12, 13, 14, 15, 11, 10, 9, 8];
/// An 8. Smaller tiles come and go too fast to be kept in order.
pub(crate) const LEAST_LINK: u8 = 3;
/// Two of these would merge into more than a cell holds.
const TOO_LARGE: u8 = 15;
const ONES: u64 = 0x1111_1111_1111_1111;

/// Four bits of exponent a cell, with the top left cell in the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub u64);

impl Grid {
    /// `None` for other sizes, and from a tile of 32768 on.
    pub fn of(board: &Board, home: Home) -> Option<Self> {
        let fits = board.size() == Size::STANDARD && board.top_exponent() < TOO_LARGE;
        let tile = |cell| u64::from(board.cells()[home.turn_cell(cell)]) << (4 * cell);
        fits.then(|| Self((0..16).map(tile).sum()))
    }

    pub fn board(self, home: Home) -> Board {
        let mut board = Board::empty(Size::STANDARD);
        (0..16).for_each(|cell| board.set(home.turn_cell(cell), self.tile(cell)));
        board
    }

    #[inline(always)]
    pub(crate) fn tile(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// The grid after each direction; an illegal one leaves it as it is. The coach has a faster way.
    pub(crate) fn slid(self) -> [Self; 4] {
        let mut board = Board::empty(Size::STANDARD);
        (0..16).for_each(|cell| board.set(cell, self.tile(cell)));
        let pack = |bits: u64, &tile: &u8| bits << 4 | u64::from(tile);
        Direction::ALL.map(|direction| match board.slide(direction) {
            Some(slide) => Self(slide.board.cells().iter().rev().fold(0, pack)),
            None => self,
        })
    }

    #[inline(always)]
    pub(crate) fn top(self) -> u8 {
        (0..16).fold(0, |top, cell| top.max(self.tile(cell)))
    }

    #[inline(always)]
    pub(crate) fn is_cornered(self) -> bool {
        self.tile(PATH[0]) == self.top()
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    fn gaps(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & ONES
    }

    #[inline(always)]
    pub(crate) fn room(self) -> u32 {
        self.gaps().count_ones()
    }

    /// The tiles of 8 or more that lie in falling order along the path, without a gap.
    #[inline(always)]
    pub(crate) fn chain(self) -> impl Iterator<Item = u8> {
        let mut last = u8::MAX;
        let tiles = PATH.into_iter().map(move |cell| self.tile(cell));
        tiles.take_while(move |&tile| {
            (LEAST_LINK..=core::mem::replace(&mut last, tile)).contains(&tile)
        })
    }

    /// The path's tiles of 8 or more as one number, in which each outweighs all that follow it.
    #[inline(always)]
    pub(crate) fn path(self) -> u32 {
        let home_row = ((self.0 >> 48) as u16).swap_bytes();
        let from_corner = (home_row & 0x0f0f) << 4 | home_row >> 4 & 0x0f0f;
        let tiles = u32::from(from_corner) << 16 | u32::from((self.0 >> 32) as u16);
        let links = (tiles >> 3 | tiles >> 2 | tiles >> 1 & tiles) & ONES as u32;
        tiles & (links * 15)
    }

    /// The cell on which this new tile would leave no move, or none but up.
    #[inline(always)]
    pub(crate) fn jam(self, tile: u8) -> Option<usize> {
        // Only full rows under empty ones can jam, so the cell is the last empty one.
        let last_gap = self.gaps().checked_ilog2()?;
        let dealt = Self(self.0 | u64::from(tile) << last_gap);
        let gaps = dealt.gaps();
        if gaps != ONES & ((1 << (dealt.0.trailing_zeros() & !15)) - 1) {
            return None;
        }
        let alike = |shift: u32| Self(dealt.0 ^ dealt.0 >> shift).gaps() & !gaps;
        (alike(4) & 0x0111_0111_0111_0111 | alike(16) == 0).then_some(last_gap as usize / 4)
    }
}
