//! Lessons by the engine's values, for other sizes and for players too strong to imitate.

use tilewise_engine::{Rating, Worth};
use tilewise_jobs::coaching::{Basis, Choice, Lesson};
use tilewise_rules::{Board, ByDirection};

use super::choices::{Decision, Taught};
use crate::plan::Plan;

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

/// The share of the points to come that a loss must reach to stand clear of the engine's own noise.
fn least_share(worth: Worth) -> f32 {
    match worth {
        Worth::Order => 0.07,
        Worth::Estimate => 0.04,
        Worth::Exact => 0.02,
    }
}

pub(crate) fn teach(decision: Decision, rating: &Rating, plan: &Plan) -> Option<Taught> {
    let (better, _) = decision.best(rating.values, Some(plan))?;
    let [best, played] = [better, decision.made.played].map(|it| rating.values[it as usize]);
    let share = (best? - played?) / best?.max(1.0);
    let lesson = decision.lesson(better, rating.values, plan);
    Some(Taught {
        lesson: Lesson { choices: trusted(lesson.choices, rating), ..lesson },
        share,
        is_sure: share >= least_share(rating.worth),
    })
}
