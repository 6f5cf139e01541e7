//! An endgame in which some cells are locked, and a tile is to be made in the others.

use alloc::string::String;
use core::hint::select_unpredictable;

use crate::{Bitboard, Board, Places, Shape, Size};

/// A move that shifts a locked tile is not allowed, and locked tiles never merge.
///
/// ```
/// use tilewise_rules::Formation;
///
/// // The top two rows are locked, and a 256 is to be made under their right end.
/// let snake = Formation::new(&"ffff ffff 0000 0000".parse()?, 8).unwrap().at(&[11]).unwrap();
/// let board = snake.pack(&"fdb9 eca8 0077 0001".parse()?).unwrap();
/// let [up, right, down, left] = snake.afters(board);
/// assert_eq!([up, down], [board; 2]);
/// // After going left, the 256 may still be slid to its cell.
/// assert_eq!([right, left].map(|it| snake.ending(it)), [Some(true), None]);
/// # Ok::<(), tilewise_rules::BoardError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Formation {
    pub shape: Shape,
    /// The board with nothing but its locked cells, which are all ones.
    pub walls: Bitboard,
    /// An exponent.
    pub goal: u8,
    /// Where the goal tile counts.
    pub at: Places,
}

/// Why a board is not one of a formation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    Size,
    /// This locked cell holds no tile.
    Empty(usize),
    /// This free cell holds more than the goal.
    TooLarge(usize),
}

impl Formation {
    pub const GOALS: core::ops::RangeInclusive<u8> = 3..=Bitboard::TOP - 2;

    /// Every cell of the `pattern` that is not empty is locked. `None` if the board is larger than
    /// 4x4, or the goal is not among [`Self::GOALS`].
    pub fn new(pattern: &Board, goal: u8) -> Option<Self> {
        let size =
            Some(pattern.size()).filter(|it| it.cells() <= 16 && Self::GOALS.contains(&goal))?;
        let locked = (0..size.cells()).filter(|&cell| pattern.cells()[cell] > 0);
        let walls = Bitboard(locked.map(|cell| 15 << Bitboard::place(size, cell)).sum());
        let shape = Shape::new(size);
        Some(Self { shape, walls, goal, at: shape.gaps(walls) })
    }

    /// The formation in which a board's `goal` is made: tiles as large as that take no part, and are
    /// locked. `None` as for [`Self::new`], or if two of those are equal and so may merge.
    pub fn around(board: &Board, goal: u8) -> Option<Self> {
        let mut pattern = *board;
        let loose = (0..board.size().cells()).filter(|&cell| board.cells()[cell] < goal);
        loose.for_each(|cell| pattern.set(cell, 0));
        let locked = pattern.cells().iter().filter(|&&tile| tile > 0).count();
        Self::new(&pattern, goal).filter(|_| pattern.total().count_ones() as usize == locked)
    }

    /// With a goal that only counts on these cells. `None` unless they are all free.
    pub fn at(self, cells: &[usize]) -> Option<Self> {
        let bit = |&cell: &usize| {
            let bit = (cell < self.size().cells()).then(|| 1 << Bitboard::place(self.size(), cell));
            bit.filter(|bit| self.free().0 & bit != 0)
        };
        Some(Self {
            at: Places(cells.iter().try_fold(0, |at, cell| Some(at | bit(cell)?))?),
            ..self
        })
    }

    pub fn size(&self) -> Size {
        self.shape.size
    }

    pub fn free(&self) -> Places {
        self.shape.gaps(self.walls)
    }

    /// `f` for a locked cell, and `0` for a free one.
    pub fn code(&self) -> String {
        self.walls.board(self.size()).code()
    }

    pub fn pack(&self, board: &Board) -> Result<Bitboard, Misfit> {
        let size = Some(self.size()).filter(|&size| size == board.size()).ok_or(Misfit::Size)?;
        board.cells().iter().enumerate().try_fold(self.walls, |packed, (cell, &tile)| {
            let place = Bitboard::place(size, cell);
            match self.walls.tile(place / 4) {
                0 if tile > self.goal => Err(Misfit::TooLarge(cell)),
                0 => Ok(packed.with_tile(place as u32, tile)),
                _ if tile == 0 => Err(Misfit::Empty(cell)),
                _ => Ok(packed),
            }
        })
    }

    /// The board after each of `Direction::ALL`. A move that is not allowed gives the board itself.
    #[inline(always)]
    pub fn afters(&self, board: Bitboard) -> [Bitboard; 4] {
        // No free tile looks like a locked one, so a cell that is still all ones has kept its tile.
        let allowed = |after: Bitboard| {
            select_unpredictable(after.0 & self.walls.0 == self.walls.0, after, board)
        };
        let [up, right, down, left] = self.shape.afters(board);
        [allowed(up), allowed(right), allowed(down), allowed(left)]
    }

    /// Whether the goal is made, if that is settled on this slid board. A goal tile on another cell
    /// may still be slid to its own, and a larger one loses.
    #[inline(always)]
    pub fn ending(&self, after: Bitboard) -> Option<bool> {
        let is_made = after.places_of(self.goal).0 & self.at.0 != 0;
        (is_made | (after.places_of(self.goal + 1).0 != 0)).then_some(is_made)
    }
}
