//! Sliding and merging.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Board, Size, face_value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up; `direction as usize` indexes it.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name))
    }

    /// The cell of a line that lies `depth` cells from the wall that tiles move towards.
    fn cell(self, size: Size, line: usize, depth: usize) -> usize {
        let (row, column) = match self {
            Self::Up => (depth, line),
            Self::Down => (size.rows() - 1 - depth, line),
            Self::Left => (line, depth),
            Self::Right => (line, size.columns() - 1 - depth),
        };
        row * size.columns() + column
    }
}

/// A board after a move and before its new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub board: Board,
    pub gained: u64,
}

/// Where one tile went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub from: usize,
    pub to: usize,
    /// The tile's exponent before the move.
    pub exponent: u8,
    /// Whether it ran into an equal tile, which doubled.
    pub merges: bool,
}

impl Board {
    /// `None` if the move changes nothing.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let slide = self.slide_reporting(direction, &mut |_| {});
        (slide.board != *self).then_some(slide)
    }

    /// The path of every tile, those that stay put included.
    pub fn trace(&self, direction: Direction) -> Vec<Travel> {
        let mut travels = Vec::new();
        self.slide_reporting(direction, &mut |travel| travels.push(travel));
        travels
    }

    /// Whether no direction changes the board.
    pub fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }

    fn slide_reporting(&self, direction: Direction, report: &mut dyn FnMut(Travel)) -> Slide {
        #[cfg(test)]
        crate::game::tests::count_slide();
        let size = self.size();
        let (lines, length) = match direction {
            Direction::Up | Direction::Down => (size.columns(), size.rows()),
            Direction::Left | Direction::Right => (size.rows(), size.columns()),
        };
        let mut slide = Slide { board: Board::empty(size), gained: 0 };
        for line in 0..lines {
            let mut filled = 0;
            let mut can_merge_with = 0;
            for depth in 0..length {
                let from = direction.cell(size, line, depth);
                let exponent = self.cells()[from];
                if exponent == 0 {
                    continue;
                }
                let merges = exponent == can_merge_with && exponent < Board::MAX_EXPONENT;
                if merges {
                    slide.gained += face_value(exponent + 1);
                    can_merge_with = 0;
                } else {
                    filled += 1;
                    can_merge_with = exponent;
                }
                let to = direction.cell(size, line, filled - 1);
                slide.board.set(to, exponent + u8::from(merges));
                report(Travel { from, to, exponent, merges });
            }
        }
        slide
    }
}
