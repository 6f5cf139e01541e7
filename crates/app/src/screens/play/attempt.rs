//! An attempt at a position from Practice: its goal, and starting again.

use alloc::string::String;

use tilewise_library::Moved;
use tilewise_rules::{Board, face_value};
use tilewise_words::say;

use super::standing::Standing;
use crate::route::{Go, Retry, Route, Source};

fn attempt(standing: &Standing) -> Option<Retry> {
    standing.retry.filter(|retry| retry.source == Source::Practice)
}

/// The tile to make, and whether it has been made on `board`.
fn progress(standing: &Standing, board: &Board) -> Option<(u64, bool)> {
    let Retry { goal, from, .. } = attempt(standing)?;
    Some((face_value(goal?), board.has_made(goal?, &from.board)))
}

/// For the status line, in place of the time.
pub(super) fn goal(standing: &Standing) -> Option<String> {
    Some(match progress(standing, standing.live.board())? {
        (tile, true) => say!(standing.words, attempt.made, tile),
        (tile, false) => say!(standing.words, attempt.goal, tile),
    })
}

/// For the end of the game.
pub(super) fn verdict(standing: &Standing) -> Option<String> {
    Some(match progress(standing, standing.live.board())? {
        (tile, true) => say!(standing.words, over.made, tile),
        (tile, false) => say!(standing.words, attempt.missed, tile),
    })
}

/// The label and the action that stand in for a new game's.
pub(super) fn again(standing: &Standing) -> Option<(&'static str, Go)> {
    let again = Route::Retry(Retry { under_way: None, ..attempt(standing)? });
    Some((say!(standing.words, play.start_again), Go::Open(again)))
}

/// What to say of a move that made the goal.
pub(super) fn success(moved: &Moved, standing: &Standing) -> Option<String> {
    let (tile, is_made) = progress(standing, standing.live.board())?;
    let (_, was_made) = progress(standing, &moved.before.board)?;
    let moves = standing.words.moves(moved.before.moves + 1);
    (is_made && !was_made).then(|| say!(standing.words, attempt.success, tile, moves))
}
