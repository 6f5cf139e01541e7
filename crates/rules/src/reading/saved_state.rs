//! The `gameState` that the original game keeps in a browser's storage.

use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};

use serde_json::{Deserializer, Value};

use crate::board_code::{exponent_of, from_exponents, playable};
use crate::{Board, BoardError, Size};

/// The board and its score, if the text holds a saved state.
pub(super) fn read(text: &str) -> Option<Result<(Board, u64), BoardError>> {
    let text = requoted(text);
    let objects = text.match_indices('{').take(4).map(|(at, _)| &text[at..]);
    let mut states = objects
        .filter_map(|object| Deserializer::from_str(object).into_iter::<Value>().next()?.ok());
    let state = states.find(|state| state["grid"].get("cells").is_some())?;
    Some(board(&state["grid"]["cells"]).map(|board| (board, state["score"].as_u64().unwrap_or(0))))
}

/// A console shows it with its quotes escaped, or with none.
fn requoted(text: &str) -> String {
    let bare = text.replace(['\\', '"', '\''], "");
    let quoted = |part| {
        let word = str::trim_end_matches(part, |c: char| !c.is_alphanumeric());
        let quote = if word.starts_with(char::is_alphabetic) && word != "null" { "\"" } else { "" };
        [quote, word, quote, &part[word.len()..]]
    };
    bare.split_inclusive(|c: char| !c.is_alphanumeric()).flat_map(quoted).collect()
}

fn board(cells: &Value) -> Result<Board, BoardError> {
    let columns: Vec<&Vec<Value>> =
        cells.as_array().into_iter().flatten().filter_map(Value::as_array).collect();
    let fits = |size: &Size| {
        columns.len() == size.columns() && columns.iter().all(|it| it.len() == size.rows())
    };
    let size = Size::ALL.into_iter().find(fits).ok_or(BoardError::Shape)?;
    let mut exponents = vec![0; size.cells()];
    for (place, exponent) in exponents.iter_mut().enumerate() {
        let cell = &columns[place % size.columns()][place / size.columns()];
        if !cell.is_null() {
            let value = cell.get("value").unwrap_or(cell);
            let refusal = || {
                BoardError::Tile(
                    value
                        .as_str()
                        .map_or_else(|| value.to_string(), String::from)
                        .chars()
                        .take(20)
                        .collect(),
                )
            };
            *exponent = value.as_u64().and_then(exponent_of).ok_or_else(refusal)?;
        }
    }
    from_exponents(&exponents).and_then(playable)
}
