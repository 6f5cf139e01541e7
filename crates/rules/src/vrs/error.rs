use core::fmt;

use crate::Direction;

/// Larger input is refused unread. It is over 500,000 moves in any encoding.
pub const MAX_BYTES: usize = 4 << 20;

/// Why a replay was refused. Moves count from 1, and move 0 is the starting tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Empty,
    TooLarge,
    Header,
    /// Rows and columns of a size that is not offered.
    Size(usize, usize),
    Character(usize, char),
    Truncated(usize),
    IllegalMove(usize, Direction),
    BadTile(usize),
}

struct Place(usize);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("the starting tiles"),
            number => write!(f, "move {number}"),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("the replay is empty"),
            Self::TooLarge => write!(f, "a replay is at most {} MiB", MAX_BYTES >> 20),
            Self::Header => f.write_str("not a 2048verse replay: it should start like 4x4-1_"),
            Self::Size(rows, columns) => {
                write!(f, "the board is {rows}x{columns}, not 2x4, 3x3, 3x4, 4x4, 5x5 or 6x6")
            }
            Self::Character(at, '\u{fffd}') => {
                write!(
                    f,
                    "{}: a character was lost in saving or copying; use the original file",
                    Place(at)
                )
            }
            Self::Character(at, c) => write!(f, "{}: {c:?} cannot be in a replay", Place(at)),
            Self::Truncated(at) => write!(f, "{}: the replay is cut short", Place(at)),
            Self::IllegalMove(at, direction) => {
                write!(f, "{}: {} changes nothing", Place(at), direction.name())
            }
            Self::BadTile(at) => {
                write!(f, "{}: the new tile is not a 2 or a 4 on an empty cell", Place(at))
            }
        }
    }
}

impl core::error::Error for ReplayError {}
