//! An attempt at a position from Practice: its goal, and starting again.

use alloc::string::String;

use tilewise_library::Moved;
use tilewise_rules::face_value;
use tilewise_words::say;

use super::standing::Standing;
use crate::context::Context;
use crate::route::{Go, Retry, Route, Source};

/// Runs `code` on the attempt, if the live game is one.
fn with_attempt<R>(
    standing: &Standing,
    cx: &Context,
    code: impl FnOnce(Retry) -> Option<R>,
) -> Option<R> {
    let retry = standing.retry?;
    cx.later?.run(|| (retry.source == Source::Practice).then(|| code(retry))?)
}

/// For the status line, in place of the time.
pub(super) fn goal(standing: &Standing, cx: &Context) -> Option<String> {
    with_attempt(standing, cx, |Retry { goal, from, .. }| {
        let tile = face_value(goal?);
        Some(match standing.live.board().has_made(goal?, &from.board) {
            true => say!(cx.words, attempt.made, tile),
            false => say!(cx.words, attempt.goal, tile),
        })
    })
}

/// For the end of the game.
pub(super) fn verdict(standing: &Standing, cx: &Context) -> Option<String> {
    with_attempt(standing, cx, |Retry { goal, from, .. }| {
        let tile = face_value(goal?);
        Some(match standing.live.board().has_made(goal?, &from.board) {
            true => say!(cx.words, over.made, tile),
            false => say!(cx.words, attempt.missed, tile),
        })
    })
}

/// The label and the action that stand in for a new game's.
pub(super) fn again(standing: &Standing, cx: &Context) -> Option<(&'static str, Go)> {
    with_attempt(standing, cx, |retry| {
        let again = Go::Open(Route::Retry(Retry { under_way: None, ..retry }));
        Some((say!(cx.words, practice.again), again))
    })
}

/// What to say of a move that made the goal.
pub(super) fn success(moved: &Moved, standing: &Standing, cx: &Context) -> Option<String> {
    with_attempt(standing, cx, |Retry { goal, from, .. }| {
        let (goal, moves) = (goal?, cx.words.moves(moved.before.moves + 1));
        let is_new = standing.live.board().has_made(goal, &from.board)
            && !moved.before.board.has_made(goal, &from.board);
        is_new.then(|| say!(cx.words, attempt.success, tile = face_value(goal), moves))
    })
}
