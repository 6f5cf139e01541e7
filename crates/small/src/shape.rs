//! Small boards in one word: four bits a cell and sixteen a row, from the lowest bits up.

use std::sync::LazyLock;

use tilewise_rules::{Board, Odds, Size};

pub(crate) type Packed = u64;

/// From this tile total or less, no game on a small board outgrows four bits a cell.
pub const MAX_TOTAL: u64 = 1 << 15;

/// A board that has been slid and has not had its new tile.
#[derive(Clone, Copy)]
pub(crate) struct Slid {
    pub(crate) after: Packed,
    pub(crate) gained: f32,
}

#[derive(Clone, Copy)]
struct Line {
    left: u16,
    right: u16,
    /// The same both ways.
    gained: u32,
}

static LINES: LazyLock<Box<[Line; 1 << 16]>> = LazyLock::new(|| {
    let line = |cells: u16| {
        let (left, gained) = slide_line(cells);
        // Runs of equal tiles merge from the other end, so this is not `left` moved over.
        let right = reversed(slide_line(reversed(cells)).0);
        Line { left, right, gained }
    };
    let lines: Box<[Line]> = (0..=u16::MAX).map(line).collect();
    lines.try_into().ok().expect("there is one for each value")
});

fn reversed(cells: u16) -> u16 {
    mirrored(cells.into()) as u16
}

fn slide_line(mut cells: u16) -> (u16, u32) {
    let (mut slid, mut shift, mut gained, mut open) = (0, 0, 0, 0);
    while cells != 0 {
        let tile = cells & 15;
        cells >>= 4;
        if tile != 0 && tile == open && tile < 15 {
            (slid, gained, open) = (slid + (1 << (shift - 4)), gained + (2 << tile), 0);
        } else if tile != 0 {
            (slid, shift, open) = (slid | tile << shift, shift + 4, tile);
        }
    }
    (slid, gained)
}

fn mirrored(board: Packed) -> Packed {
    let pairs = (board & 0x0f0f_0f0f_0f0f_0f0f) << 4 | board >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
    (pairs & 0x00ff_00ff_00ff_00ff) << 8 | pairs >> 8 & 0x00ff_00ff_00ff_00ff
}

fn transposed(board: Packed) -> Packed {
    let swap = (board ^ board >> 12) & 0x0000_f0f0_0000_f0f0;
    let board = board ^ swap ^ swap << 12;
    let swap = (board ^ board >> 24) & 0x0000_0000_ff00_ff00;
    board ^ swap ^ swap << 24
}

/// The moves and symmetries of one size.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) size: Size,
    /// The lowest bit of each cell.
    cells: u64,
    lines: &'static [Line; 1 << 16],
}

impl Shape {
    /// `size` must be smaller than 4x4.
    pub(crate) fn new(size: Size) -> Self {
        let cells = (0..size.cells()).map(|cell| 1 << Self::shift(size, cell)).sum();
        Self { size, cells, lines: &LINES }
    }

    pub(crate) fn shift(size: Size, cell: usize) -> usize {
        cell / size.columns() * 16 + cell % size.columns() * 4
    }

    /// `None` for another size, or over [`MAX_TOTAL`].
    pub(crate) fn pack(&self, board: &Board) -> Option<Packed> {
        let place = |(cell, &tile)| u64::from(tile) << Self::shift(self.size, cell);
        (board.size() == self.size && board.total() <= MAX_TOTAL)
            .then(|| board.cells().iter().enumerate().map(place).sum())
    }

    /// Each of `Direction::ALL`, or `None` where nothing moves.
    #[inline(always)]
    pub(crate) fn slides(&self, board: Packed) -> [Option<Slid>; 4] {
        let (left, right, across) = self.sideways::<3>(board, self.size.columns());
        let (up, down, along) = self.sideways::<4>(transposed(board), self.size.rows());
        let slid = |after, gained| (after != board).then_some(Slid { after, gained });
        let (up, down) = (transposed(up), transposed(down));
        [slid(up, along), slid(right, across), slid(down, along), slid(left, across)]
    }

    #[inline(always)]
    fn sideways<const ROWS: usize>(&self, board: Packed, length: usize) -> (Packed, Packed, f32) {
        let (mut left, mut right, mut gained) = (0, 0, 0);
        for row in 0..ROWS {
            let line = self.lines[usize::from((board >> (16 * row)) as u16)];
            left |= u64::from(line.left) << (16 * row);
            right |= u64::from(line.right) << (16 * row);
            gained += line.gained;
        }
        (left, right >> (16 - 4 * length), gained as f32)
    }

    /// For each empty cell, the word that holds a 2 there. Twice that word holds a 4.
    #[inline(always)]
    pub(crate) fn gaps(&self, board: Packed) -> Gaps {
        let filled = board | board >> 1;
        Gaps(!(filled | filled >> 2) & self.cells)
    }

    #[inline(always)]
    pub(crate) fn reflections(&self, board: Packed) -> [Packed; 4] {
        let flip = |board: Packed| mirrored(board) >> (16 - 4 * self.size.columns());
        let rows = board << 32 & 0xffff_0000_0000 | board & 0xffff_0000 | board >> 32;
        let upturned = rows >> (48 - 16 * self.size.rows());
        [board, flip(board), upturned, flip(upturned)]
    }

    pub(crate) fn symmetries(&self, board: Packed) -> Vec<Packed> {
        let turned = self.is_square().then(|| self.reflections(transposed(board)));
        self.reflections(board).into_iter().chain(turned.into_iter().flatten()).collect()
    }

    /// The one board that stands for all its symmetries.
    #[inline(always)]
    pub(crate) fn canonical(&self, board: Packed) -> Packed {
        let least = |board| self.reflections(board).into_iter().fold(board, u64::min);
        if self.is_square() { least(board).min(least(transposed(board))) } else { least(board) }
    }

    fn is_square(&self) -> bool {
        self.size.rows() == self.size.columns()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Gaps(u64);

impl Iterator for Gaps {
    type Item = Packed;

    #[inline(always)]
    fn next(&mut self) -> Option<Packed> {
        let gap = self.0 & self.0.wrapping_neg();
        self.0 ^= gap;
        (gap != 0).then_some(gap)
    }

    #[inline(always)]
    fn count(self) -> usize {
        // One bit a cell, so the product adds them up in its top four bits.
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as usize
    }
}

/// The exponent of each new tile, which is also half its value, and its chance.
pub(crate) fn new_tiles(odds: Odds) -> [(u32, f64); 2] {
    let four = 1.0 / f64::from(odds.four_in());
    [(1, 1.0 - four), (2, four)]
}

#[cfg(feature = "offline")]
pub(crate) fn total(board: Packed) -> u32 {
    (0..12).map(|cell| tilewise_rules::face_value((board >> (4 * cell)) as u8 & 15) as u32).sum()
}

#[cfg(test)]
mod tests;
