//! A 4x4 board as its player sees it: the corner at the bottom left, and up avoided.

use tilewise_rules::{Bitboard, Board, Size, Slides};

use crate::Home;

/// The cells from the corner along the home row, and back along the next.
pub(crate) const PATH: [usize; 8] = [12, 13, 14, 15, 11, 10, 9, 8];
/// An 8. Smaller tiles come and go too fast to be kept in order.
pub(crate) const LEAST_LINK: u8 = 3;
const ONES: u64 = 0x1111_1111_1111_1111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub Bitboard);

impl Grid {
    /// `None` for other sizes, and from a tile of 32768 on.
    pub fn of(board: &Board, home: Home) -> Option<Self> {
        let fits = board.size() == Size::STANDARD && board.top_exponent() < Bitboard::TOP;
        let tile = |cell| board.cells()[home.turn_cell(cell)];
        fits.then(|| Self(Bitboard::from_cells(core::array::from_fn(tile))))
    }

    pub fn board(self, home: Home) -> Board {
        let mut board = Board::empty(Size::STANDARD);
        (0..16).for_each(|cell| board.set(home.turn_cell(cell), self.tile(cell)));
        board
    }

    #[inline(always)]
    pub(crate) fn tile(self, cell: usize) -> u8 {
        self.0.tile(cell)
    }

    /// The grid after each direction; an illegal one leaves it as it is.
    #[inline(always)]
    pub(crate) fn slid(self) -> [Self; 4] {
        let [up, right, down, left] = Slides::shared().all(self.0);
        [Self(up), Self(right), Self(down), Self(left)]
    }

    #[inline(always)]
    pub(crate) fn top(self) -> u8 {
        (0..16).fold(0, |top, cell| top.max(self.tile(cell)))
    }

    #[inline(always)]
    pub(crate) fn is_cornered(self) -> bool {
        self.tile(PATH[0]) == self.top()
    }

    #[inline(always)]
    pub(crate) fn room(self) -> u32 {
        self.0.gaps().count() as u32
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
        let home_row = self.0.mirrored().rows()[3];
        let tiles = u32::from(home_row) << 16 | u32::from(self.0.rows()[2]);
        let links = (tiles >> 3 | tiles >> 2 | tiles >> 1 & tiles) & ONES as u32;
        tiles & (links * 15)
    }

    /// The cell on which this new tile would leave no move, or none but up.
    #[inline(always)]
    pub(crate) fn jam(self, tile: u8) -> Option<usize> {
        // Only full rows under empty ones can jam, so the cell is the last empty one.
        let last_gap = self.0.gaps().0.checked_ilog2()?;
        let dealt = self.0.with_tile(last_gap, tile);
        let gaps = dealt.gaps().0;
        if gaps != ONES & ((1 << (dealt.0.trailing_zeros() & !15)) - 1) {
            return None;
        }
        let alike = |shift: u32| Bitboard(dealt.0 ^ dealt.0 >> shift).gaps().0 & !gaps;
        (alike(4) & 0x0111_0111_0111_0111 | alike(16) == 0).then_some(last_gap as usize / 4)
    }
}
