//! Trying each family's grammar on a text.

use alloc::{string::String, vec, vec::Vec};
use core::str::FromStr;

use super::meaning::{self, Meaning};
use super::table::{self, Rows, Table};
use super::{link, literal, prose, saved_state, tile};
use crate::board_code::{from_rows, is_code_in_rows, split_rows};
use crate::{Board, BoardError, Odds, fold_width};

/// No game has a larger tile, so larger numbers are not offered as exponents.
const LARGEST_LIKELY_EXPONENT: u8 = 17;

/// A board that was read from text, and what came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// A saved state's score, and otherwise 0.
    pub score: u64,
    /// The odds that a link names.
    pub odds: Option<Odds>,
    /// What else the text may mean, likeliest first.
    pub others: Vec<(Meaning, Board)>,
}

impl Reading {
    /// Reads a code, face values, a table, a literal, a link or the original game's saved state.
    pub fn of(text: &str) -> Result<Self, BoardError> {
        read(text, tile::face)
    }

    /// Reads the text in another meaning if it has that one, and otherwise as usual.
    pub fn meaning(text: &str, meaning: Meaning) -> Result<Self, BoardError> {
        let tile = if meaning == Meaning::Exponents { tile::exponent } else { tile::face };
        let mut reading = read(text, tile)?;
        if let Some(&(_, board)) = reading.others.iter().find(|(it, _)| *it == meaning) {
            (reading.board, reading.others) = (board, Vec::new());
        }
        Ok(reading)
    }
}

/// The board of [`Reading::of`].
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Ok(Reading::of(text)?.board)
    }
}

fn read(text: &str, tile: fn(&str) -> Option<u8>) -> Result<Reading, BoardError> {
    if text.len() > Board::MAX_TEXT {
        return Err(BoardError::TooLong);
    }
    let text = fold_width(text);
    if let Some(state) = saved_state::read(&text) {
        return state.map(|(board, score)| Reading {
            board,
            score,
            odds: None,
            others: Vec::new(),
        });
    }
    let mut refusal = BoardError::Empty;
    for Table { rows, other } in candidates(&text) {
        let rows = borrowed(&rows);
        let board = match from_rows(&rows, tile) {
            Ok(board) => board,
            Err(error) => {
                refusal = error;
                continue;
            }
        };
        let words = rows.concat();
        let mut others = Vec::new();
        if let Some((meaning, rows)) = other {
            others.extend(from_rows(&borrowed(&rows), tile).map(|board| (meaning, board)));
        } else if words.len() == 1 || is_code_in_rows(&words) {
            others = meaning::of_code(board, words.len() == 1 && words[0].starts_with("0x"));
        } else if text.contains(['[', '{', '(']) {
            let is_likely =
                |it: &Board| *it != board && it.top_exponent() <= LARGEST_LIKELY_EXPONENT;
            let exponents = from_rows(&rows, tile::exponent).ok().filter(is_likely);
            others.extend(exponents.map(|board| (Meaning::Exponents, board)));
        }
        return Ok(Reading { board, score: 0, odds: Odds::in_link(&text), others });
    }
    Err(refusal)
}

/// Each grammar's rows, in the order of trial. If none makes a board, the last names the fault.
fn candidates(text: &str) -> Vec<Table> {
    let plain = |text: &str| -> Rows {
        split_rows(text).iter().map(|row| row.iter().copied().map(String::from).collect()).collect()
    };
    let body = prose::body(text);
    let linked = link::board_in(text);
    let array = literal::rows(&body).or_else(|| literal::rows(text));

    // The plain grammar skips blanks, so tables and arrays with blanks come before it.
    let table = table::ruled(&body);
    let has_blanks = |rows: &&Rows| rows.iter().flatten().any(String::is_empty);
    let mut found: Vec<Rows> = array.iter().filter(has_blanks).cloned().collect();

    found.extend([plain(linked.as_deref().unwrap_or(text)), plain(&body)]);
    found.extend(table::open(&body).map(|table| table.rows));
    found.extend(literal::number(text).map(|number| vec![vec![number]]));
    found.extend(array);
    let code = linked.as_ref().and_then(|it| it.split(|c: char| !c.is_ascii_alphanumeric()).next());
    found.extend(code.filter(|code| code.len() > 1).map(|code| vec![vec![code.into()]]));
    found.extend(table.iter().map(|table| table.rows.clone()));
    table.into_iter().chain(found.into_iter().map(|rows| Table { rows, other: None })).collect()
}

fn borrowed(rows: &Rows) -> Vec<Vec<&str>> {
    rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect()
}
