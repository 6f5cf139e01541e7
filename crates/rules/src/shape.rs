//! The moves and symmetries of bitboards of one size.

use alloc::vec::Vec;

use crate::{Bitboard, Places, Size, Slides};

/// A board that has been slid and has not had its new tile.
#[derive(Clone, Copy)]
pub struct Slid {
    pub after: Bitboard,
    pub gained: f32,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub size: Size,
    cells: Places,
    /// The bits by which a row and a column are shorter than on 4x4.
    spare: [u32; 2],
    slides: &'static Slides,
}

impl Shape {
    /// From this tile total or less, no game on a board smaller than 4x4 outgrows a bitboard.
    pub const MAX_TOTAL: u64 = 1 << 15;

    /// `size` must be 4x4 at most.
    pub fn new(size: Size) -> Self {
        let cells = Places((0..size.cells()).map(|cell| 1 << Bitboard::place(size, cell)).sum());
        let spare = [size.columns(), size.rows()].map(|length| 16 - 4 * length as u32);
        Self { size, cells, spare, slides: Slides::shared() }
    }

    /// The board after each of `Direction::ALL`. An illegal move gives the board itself.
    #[inline(always)]
    pub fn afters(&self, board: Bitboard) -> [Bitboard; 4] {
        let [left, right] = self.slides.sideways(board);
        let [up, down] = self.slides.sideways(board.transposed());
        let (right, down) = (Bitboard(right.0 >> self.spare[0]), Bitboard(down.0 >> self.spare[1]));
        [up.transposed(), right, down.transposed(), left]
    }

    /// Each of `Direction::ALL`, or `None` where nothing moves.
    #[inline(always)]
    pub fn slides(&self, board: Bitboard) -> [Option<Slid>; 4] {
        let [up, right, down, left] = self.afters(board);
        let (along, across) = (self.slides.points(board.transposed()), self.slides.points(board));
        let slid =
            |after, gained| (after != board).then_some(Slid { after, gained: gained as f32 });
        [slid(up, along), slid(right, across), slid(down, along), slid(left, across)]
    }

    #[inline(always)]
    pub fn gaps(&self, board: Bitboard) -> Places {
        Places(board.gaps().0 & self.cells.0)
    }

    /// As it is, mirrored, upside down, and both.
    #[inline(always)]
    pub fn reflections(&self, board: Bitboard) -> [Bitboard; 4] {
        let mirrored = |board: Bitboard| Bitboard(board.mirrored().0 >> self.spare[0]);
        let flipped = Bitboard(board.flipped().0 >> (4 * self.spare[1]));
        [board, mirrored(board), flipped, mirrored(flipped)]
    }

    pub fn symmetries(&self, board: Bitboard) -> Vec<Bitboard> {
        let turned = self.is_square().then(|| self.reflections(board.transposed()));
        self.reflections(board).into_iter().chain(turned.into_iter().flatten()).collect()
    }

    /// The one board that stands for all its symmetries.
    #[inline(always)]
    pub fn canonical(&self, board: Bitboard) -> Bitboard {
        let least = |board| self.reflections(board).iter().fold(u64::MAX, |it, one| it.min(one.0));
        let turned = if self.is_square() { least(board.transposed()) } else { u64::MAX };
        Bitboard(least(board).min(turned))
    }

    #[inline(always)]
    fn is_square(&self) -> bool {
        self.spare[0] == self.spare[1]
    }
}
