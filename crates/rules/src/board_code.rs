//! The board code, and plain face values.

use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::{Board, Size, face_value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    TooLong,
    /// No board has this many cells.
    CellCount(usize),
    Character(char),
    /// A face value that is not a power of two.
    Tile(String),
    /// The rows are uneven, or make no offered size.
    Shape,
    /// Rows such as `2200` could be exponents or face values.
    Ambiguous,
    /// Merging the tiles could make one that has no code.
    TooLarge,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("no board was given"),
            Self::TooLong => write!(f, "a board is at most {} bytes of text", Board::MAX_TEXT),
            Self::CellCount(n) => write!(f, "a board has 8, 9, 12, 16, 25 or 36 cells, not {n}"),
            Self::Character(c) => write!(f, "{c:?} is not a cell: a code uses 0-9 and a-z"),
            Self::Tile(tile) => write!(f, "{tile:?} is not a tile: use 2, 4, 8 and so on, or 0"),
            Self::Shape => {
                f.write_str("the rows do not make a 2x4, 3x3, 3x4, 4x4, 5x5 or 6x6 board")
            }
            Self::Ambiguous => f.write_str(
                "these rows could be a code or face values: join them, or separate every cell",
            ),
            Self::TooLarge => {
                f.write_str("these tiles are too large: they must add up to less than 2^36")
            }
        }
    }
}

impl core::error::Error for BoardError {}

impl Board {
    /// Longer text is refused unread.
    pub const MAX_TEXT: usize = 16_000;

    /// One base-36 exponent per cell, in reading order.
    pub fn code(&self) -> String {
        self.cells().iter().filter_map(|&tile| char::from_digit(tile.into(), 36)).collect()
    }

    /// Reads a bare code. For text from people, use `parse`.
    pub fn from_code(code: &str) -> Result<Self, BoardError> {
        let digit = |c: char| c.to_digit(36).map(|d| d as u8).ok_or(BoardError::Character(c));
        from_exponents(&code.chars().map(digit).collect::<Result<Vec<_>, _>>()?)
    }

    /// A bare code of a board that can be played, as in the links that the game makes.
    pub fn from_link_code(code: &str) -> Result<Self, BoardError> {
        // To `parse`, that begins a hexadecimal number.
        if code.starts_with("0x") {
            return Err(BoardError::Character('x'));
        }
        Self::from_code(code).and_then(playable)
    }
}

/// The board that rows of words spell: a code, whole or in rows, or a `tile` for each word.
pub(crate) fn from_rows(
    rows: &[Vec<&str>],
    tile: fn(&str) -> Option<u8>,
) -> Result<Board, BoardError> {
    let words = rows.concat();
    match words[..] {
        [] => Err(BoardError::Empty),
        [word] => from_word(word),
        _ if is_code_in_rows(&words) => from_code_rows(&words),
        _ => from_tiles(rows, &words, tile),
    }
    .and_then(playable)
}

/// Refuses a board whose tiles could merge into one that has no code.
pub(crate) fn playable(board: Board) -> Result<Board, BoardError> {
    if board.total() >= face_value(Board::MAX_EXPONENT + 1) {
        return Err(BoardError::TooLarge);
    }
    Ok(board)
}

/// A code, or a program's hexadecimal number, which is a 4x4 that may have lost its leading zeros.
fn from_word(word: &str) -> Result<Board, BoardError> {
    const SUFFIXES: [&str; 10] = ["ull", "llu", "ul", "lu", "ll", "u64", "i64", "u", "l", "n"];
    let Some(code) = word.strip_prefix("0x") else { return Board::from_code(word) };
    let digits = SUFFIXES.iter().find_map(|suffix| code.strip_suffix(suffix)).unwrap_or(code);
    let is_number = matches!(digits.len(), 1..=16) && digits.bytes().all(|c| c.is_ascii_hexdigit());
    if is_number && (digits != code || Size::with_cells(code.len()).is_none()) {
        with_leading_zeros(digits)
    } else {
        Board::from_code(code)
    }
}

/// A 4x4 from at most 16 digits.
pub(crate) fn with_leading_zeros(digits: &str) -> Result<Board, BoardError> {
    Board::from_code(&(String::from(&"0000000000000000"[digits.len()..]) + digits))
}

pub(crate) fn split_rows(text: &str) -> Vec<Vec<&str>> {
    const PADDING: [char; 5] = [' ', '[', '"', '\'', '|'];
    const SEPARATORS: [char; 2] = [',', '\t'];
    let lines = || text.split(['\n', '\r', '/', ';', ']']);

    // A spreadsheet leaves empty cells blank. A blank that only ends a line is a stray separator.
    let fields: Vec<Vec<&str>> = lines()
        .filter(|line| line.contains(SEPARATORS))
        .map(|line| line.split(SEPARATORS).map(|field| field.trim_matches(PADDING)).collect())
        .collect();
    let has_blanks = fields.iter().any(|row| row[..row.len() - 1].iter().any(|f| f.is_empty()));
    if has_blanks && !text.contains('[') && Size::ALL.iter().any(|size| fits(&fields, *size)) {
        return fields;
    }
    let is_gap = |c: char| PADDING.contains(&c) || SEPARATORS.contains(&c);
    // A table's blank row is left as a row, so that it is not read as a smaller board.
    let is_blank_row = |line: &str| line.bytes().filter(|byte| *byte == b'|').count() > 2;
    lines()
        .map(|line| (line, line.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>()))
        .filter_map(|(line, row)| (!row.is_empty() || is_blank_row(line)).then_some(row))
        .collect()
}

pub(crate) fn fits<T>(rows: &[Vec<T>], size: Size) -> bool {
    rows.len() == size.rows() && rows.iter().all(|row| row.len() == size.columns())
}

pub(crate) fn is_code_in_rows(words: &[&str]) -> bool {
    let fits = |size: &Size| {
        words.len() == size.rows() && words.iter().all(|word| word.len() == size.columns())
    };
    Size::ALL.iter().any(fits)
}

fn from_code_rows(words: &[&str]) -> Result<Board, BoardError> {
    let code = words.concat();
    if code.bytes().all(|c| b"0248".contains(&c)) {
        return Err(BoardError::Ambiguous);
    }
    Board::from_code(&code)
}

/// The exponent of a face value, or 0 for 0.
pub(crate) fn exponent_of(value: u64) -> Option<u8> {
    match value {
        0 => Some(0),
        _ => (value > 1 && value.is_power_of_two()).then_some(value.trailing_zeros() as u8),
    }
}

fn from_tiles(
    rows: &[Vec<&str>],
    words: &[&str],
    tile: fn(&str) -> Option<u8>,
) -> Result<Board, BoardError> {
    let exponent =
        |word: &&str| tile(word).ok_or_else(|| BoardError::Tile(word.chars().take(20).collect()));
    let board = from_exponents(&words.iter().map(exponent).collect::<Result<Vec<_>, _>>()?)?;
    let is_plain_list = rows.len() == 1 || rows.len() == words.len();
    if is_plain_list || fits(rows, board.size()) { Ok(board) } else { Err(BoardError::Shape) }
}

pub(crate) fn from_exponents(cells: &[u8]) -> Result<Board, BoardError> {
    Size::with_cells(cells.len()).ok_or(BoardError::CellCount(cells.len()))?;
    Board::from_cells(cells).ok_or(BoardError::TooLarge)
}
