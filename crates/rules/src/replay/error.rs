//! Why a replay is refused.

use core::fmt;

use crate::Direction;

/// Larger input is refused unread. It is over 500,000 moves in any encoding.
pub const MAX_BYTES: usize = 4 << 20;
/// The limit for andstatus's JSON, which takes about 500 bytes a move.
pub const MAX_JSON_BYTES: usize = 16 << 20;

/// Why a replay was refused. Moves count from 1, and move 0 is the starting tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Empty,
    TooLarge,
    /// It starts like none of the formats.
    Header,
    /// Rows and columns of a size that is not offered.
    Size(usize, usize),
    Character(usize, char),
    Truncated(usize),
    IllegalMove(usize, Direction),
    BadTile(usize),
    /// A second replay follows the first.
    Joined,
    Fibonacci,
    /// An RPL1 replay whose tiles are not powers of two.
    OtherRules,
    Checksum,
    /// A record that the format does not have, or that lacks a part.
    Record(usize),
    /// The board that the file states after this move is not the one that its moves make.
    Mismatch(usize),
    /// No move leads to this row of a log from the one before.
    Row(usize),
}

impl ReplayError {
    /// The move at which reading stopped, or 0.
    pub(super) fn place(self) -> usize {
        use ReplayError::*;
        match self {
            Character(at, _)
            | Truncated(at)
            | IllegalMove(at, _)
            | BadTile(at)
            | Record(at)
            | Mismatch(at) => at,
            Joined => usize::MAX,
            _ => 0,
        }
    }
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
            Self::TooLarge => {
                let (limit, json) = (MAX_BYTES >> 20, MAX_JSON_BYTES >> 20);
                write!(f, "a replay is at most {limit} MiB, or {json} MiB as JSON")
            }
            Self::Header => f.write_str(
                "not a replay: it should start like 4x4-1_, replay_ or RPL1, or be a .game2048.json or a log of boards",
            ),
            Self::Joined => f.write_str("two replays are joined together: give one at a time"),
            Self::Fibonacci => f.write_str("this is a replay of Fibonacci 2048, another game"),
            Self::OtherRules => {
                f.write_str("this is a replay of another game, whose tiles are not powers of two")
            }
            Self::Checksum => {
                f.write_str("the replay is damaged or cut short: its CRC checksum does not match")
            }
            Self::Record(at) => write!(f, "{}: a record cannot be read", Place(at)),
            Self::Mismatch(at) => {
                write!(f, "{}: the moves do not make the board that the replay states", Place(at))
            }
            Self::Row(row) => write!(f, "row {row}: no move and new tile lead to its board from the one before"),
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
