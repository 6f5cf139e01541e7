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

fn is_broken(standing: &Standing, board: &Board) -> bool {
    let is_kept = |it: Retry| Some(board.keeps_formation(it.goal?, &it.from.board));
    attempt(standing).and_then(is_kept) == Some(false)
}

/// Whether this move was the one to shift a formation's large tiles before its goal was made.
pub(super) fn breaks(moved: &Moved, standing: &Standing) -> bool {
    let is_open = progress(standing, standing.live.board()).is_some_and(|(_, is_made)| !is_made);
    is_open
        && is_broken(standing, standing.live.board())
        && !is_broken(standing, &moved.before.board)
}

/// The page that says what each move gave away.
pub(super) fn review(standing: &Standing) -> Option<Route> {
    Some(Route::Run(standing.live.id(), attempt(standing)?.goal?))
}

/// For the status line, in place of the time.
pub(super) fn goal(standing: &Standing) -> Option<String> {
    Some(match progress(standing, standing.live.board())? {
        (tile, true) => say!(standing.words, attempt.made, tile),
        (tile, false) => say!(
            standing.words,
            attempt.goal,
            at = is_broken(standing, standing.live.board()).into(),
            tile
        ),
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
