//! What else an ambiguous text may mean.

use alloc::vec::Vec;

use crate::board_code::with_leading_zeros;
use crate::{Board, Size};

/// The largest tile that a hexadecimal digit holds. Endgame tools use it for other things too.
const F: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// `0x` and 8, 9 or 12 digits are a 4x4 whose leading zeros were dropped.
    LeadingZeros,
    /// The numbers are exponents, not face values.
    Exponents,
    /// The `f`s are walls around a 2x4, 3x3 or 3x4.
    Walls,
    /// The `f`s are large tiles that never merge. They become 32768, 65536 and so on.
    LargeTiles,
    /// The blank heading of a Markdown table is not part of the board.
    Heading,
    /// The blank heading of a Markdown table is the board's top row.
    TopRow,
}

impl Meaning {
    pub const ALL: [Self; 6] = [
        Self::LeadingZeros,
        Self::Exponents,
        Self::Walls,
        Self::LargeTiles,
        Self::Heading,
        Self::TopRow,
    ];

    pub const fn name(self) -> &'static str {
        ["leading-zeros", "exponents", "walls", "large-tiles", "heading", "top-row"][self as usize]
    }
}

/// The other meanings of a board that was written as a code.
pub(super) fn of_code(board: Board, has_0x: bool) -> Vec<(Meaning, Board)> {
    if board.top_exponent() > F {
        return Vec::new();
    }
    let is_short = has_0x && board.size().cells() < Size::STANDARD.cells();
    let padded = is_short.then(|| with_leading_zeros(&board.code()).ok()).flatten();
    let others = [
        (Meaning::LeadingZeros, padded),
        (Meaning::Walls, inside_walls(board)),
        (Meaning::LargeTiles, with_distinct_large_tiles(board)),
    ];
    others.into_iter().filter_map(|(meaning, board)| Some((meaning, board?))).collect()
}

fn inside_walls(board: Board) -> Option<Board> {
    // A bit for each cell that is a wall, the first cell highest: 2x4, 3x3 and 3x4.
    const WALLS: [u16; 3] = [0xf00f, 0x111f, 0x000f];
    let cells: &[u8; 16] = board.cells().try_into().ok()?;
    WALLS.into_iter().find_map(|walls| {
        let is_wall = |cell: &usize| walls << cell & 0x8000 != 0;
        let inside: Vec<u8> = (0..16).filter(|it| !is_wall(it)).map(|cell| cells[cell]).collect();
        (0..16).filter(is_wall).all(|cell| cells[cell] == F).then(|| Board::from_cells(&inside))?
    })
}

fn with_distinct_large_tiles(board: Board) -> Option<Board> {
    let large = (0..board.size().cells()).filter(|&cell| board.cells()[cell] == F);
    let mut distinct = board;
    for (cell, exponent) in large.zip(F..) {
        (exponent < Board::MAX_EXPONENT).then(|| distinct.set(cell, exponent))?;
    }
    (distinct != board).then_some(distinct)
}
