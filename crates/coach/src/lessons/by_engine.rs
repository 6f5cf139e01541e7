//! Lessons by the engine's values, for other sizes and for players too strong to imitate.

use tilewise_engine::{Rating, Worth};
use tilewise_jobs::coaching::{Basis, Choice, Lesson};
use tilewise_rules::{Board, ByDirection, Odds};

use super::choices::{costs, lesson};
use crate::record::Move;

/// From a glance to a close look. They depend on the board alone, so that devices agree.
pub(crate) fn depths(board: &Board) -> [u8; 3] {
    match board.size().cells() {
        ..=9 => [3, 5, 6],
        10..=16 => [2, 4, 5],
        _ => [1, 2, 3],
    }
}

pub(crate) fn basis(rating: &Rating) -> Basis {
    if rating.worth == Worth::Exact { Basis::Exact } else { Basis::Engine }
}

/// Leaves out the costs, unless the rating's values may be taken for points.
pub(crate) fn trusted(
    choices: ByDirection<Option<Choice>>,
    rating: &Rating,
) -> ByDirection<Option<Choice>> {
    match rating.worth {
        Worth::Order => ByDirection(choices.0.map(|choice| Some(Choice { cost: 0, ..choice? }))),
        _ => choices,
    }
}

/// The points that a move loses, and their share of those to come.
pub(crate) fn loss(made: Move, rating: &Rating) -> (f32, f32) {
    let value = |direction| rating.values[direction as usize].unwrap_or(0.0);
    let best = rating.best.map_or(0.0, value);
    let loss = best - value(made.played);
    (loss, loss / best.max(1.0))
}

pub(crate) fn teach(index: usize, made: Move, odds: Odds, rating: &Rating) -> Option<Lesson> {
    let better = rating.best.filter(|&best| best != made.played)?;
    let lesson = lesson(index, made, odds, better, costs(rating.values, better), None);
    Some(Lesson { choices: trusted(lesson.choices, rating), ..lesson })
}
