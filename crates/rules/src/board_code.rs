//! The board code, and the other ways in which people type a board.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use crate::typed::{fold_width, parameter_in_link};
use crate::{Board, Odds, Size, face_value};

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
    pub const MAX_TEXT: usize = 2000;

    /// One base-36 exponent per cell, in reading order.
    pub fn code(&self) -> String {
        self.cells().iter().filter_map(|&tile| char::from_digit(tile.into(), 36)).collect()
    }

    /// Reads a bare code. For text from people, use `parse`.
    pub fn from_code(code: &str) -> Result<Self, BoardError> {
        let digit = |c: char| c.to_digit(36).map(|d| d as u8).ok_or(BoardError::Character(c));
        from_exponents(&code.chars().map(digit).collect::<Result<Vec<_>, _>>()?)
    }
}

/// Reads a code in any case or width, with or without `0x`, a link that holds one, or face values.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > Self::MAX_TEXT {
            return Err(BoardError::TooLong);
        }
        let text = fold_width(text);
        let text = code_in_link(&text).unwrap_or(text);
        let rows = split_rows(&text);
        let words = rows.concat();
        let board = match words[..] {
            [] => Err(BoardError::Empty),
            [code] => Self::from_code(code.strip_prefix("0x").unwrap_or(code)),
            _ if is_code_in_rows(&words) => from_code_rows(&words),
            _ => from_face_values(&rows, &words),
        }?;
        if board.total() >= face_value(Self::MAX_EXPONENT + 1) {
            return Err(BoardError::TooLarge);
        }
        Ok(board)
    }
}

impl Odds {
    /// The odds that a link to a board names, if it does.
    pub fn in_link(text: &str) -> Option<Self> {
        let value = parameter_in_link(&fold_width(text), "odds")?;
        Self::from_name(value.split(|c: char| !c.is_ascii_alphabetic()).next()?)
    }
}

/// In one of our links, or in a 2048verse position's.
fn code_in_link(text: &str) -> Option<String> {
    parameter_in_link(text, "board").or_else(|| {
        let path = text.char_indices().find_map(|(at, _)| text[at..].strip_prefix("/p/"))?;
        path.split(['/', '?', '&', '#']).next().map(String::from)
    })
}

fn split_rows(text: &str) -> Vec<Vec<&str>> {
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
    lines()
        .map(|line| line.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>())
        .filter(|row| !row.is_empty())
        .collect()
}

fn fits(rows: &[Vec<&str>], size: Size) -> bool {
    rows.len() == size.rows() && rows.iter().all(|row| row.len() == size.columns())
}

fn is_code_in_rows(words: &[&str]) -> bool {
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

fn from_face_values(rows: &[Vec<&str>], words: &[&str]) -> Result<Board, BoardError> {
    let exponent = |word: &&str| match (*word, word.parse::<u64>()) {
        ("" | "." | "-" | "_", _) | (_, Ok(0)) => Ok(0),
        (_, Ok(value)) if value > 1 && value.is_power_of_two() => Ok(value.trailing_zeros() as u8),
        _ => Err(BoardError::Tile(word.chars().take(20).collect())),
    };
    let board = from_exponents(&words.iter().map(exponent).collect::<Result<Vec<_>, _>>()?)?;
    let is_plain_list = rows.len() == 1 || rows.len() == words.len();
    if is_plain_list || fits(rows, board.size()) { Ok(board) } else { Err(BoardError::Shape) }
}

fn from_exponents(cells: &[u8]) -> Result<Board, BoardError> {
    Size::with_cells(cells.len()).ok_or(BoardError::CellCount(cells.len()))?;
    Board::from_cells(cells).ok_or(BoardError::TooLarge)
}
