//! The `gameState` that the original game keeps in a browser's storage.

use alloc::{vec, vec::Vec};

use crate::board_code::{exponent_of, from_exponents, playable};
use crate::json::Json;
use crate::{Board, BoardError, Size};

/// The board and its score, if the text holds a saved state.
pub(super) fn read(text: &str) -> Option<Result<(Board, u64), BoardError>> {
    // A console shows it as a string, with its quotes escaped.
    let text = text.replace(['\\', '"', '\''], "");
    let mut objects = text.match_indices('{').take(4).map(|(at, _)| &text[at..]);
    let (state, cells) = objects.find_map(|object| {
        let state = Json::sequence(object).next()?;
        Some((state, state.field("grid")?.field("cells")?))
    })?;
    let score = state.field("score").and_then(Json::number).unwrap_or(0);
    Some(board(cells).map(|board| (board, score)))
}

fn board(cells: Json) -> Result<Board, BoardError> {
    let columns: Vec<Vec<Json>> = cells.items().map(|column| column.items().collect()).collect();
    let fits = |size: &Size| {
        columns.len() == size.columns() && columns.iter().all(|it| it.len() == size.rows())
    };
    let size = Size::ALL.into_iter().find(fits).ok_or(BoardError::Shape)?;
    let mut exponents = vec![0; size.cells()];
    for (place, exponent) in exponents.iter_mut().enumerate() {
        let cell = columns[place % size.columns()][place / size.columns()];
        if cell.text() != "null" {
            let value = cell.field("value").unwrap_or(cell);
            let refusal = || BoardError::Tile(value.text().chars().take(20).collect());
            *exponent = value.number().and_then(exponent_of).ok_or_else(refusal)?;
        }
    }
    from_exponents(&exponents).and_then(playable)
}
