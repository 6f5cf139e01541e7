//! From the worth of each direction to what the player is told about it.

use tilewise_jobs::coaching::{Choice, Habit, Lesson};
use tilewise_rules::{Board, ByDirection, Direction, Odds};

use crate::reasons::explain;
use crate::record::Move;

/// Lessons fewer moves apart than this would be about one incident.
pub(crate) const APART: usize = 12;
/// A lesson without a reason teaches less, and counts for this much when lessons are chosen.
pub(crate) const UNEXPLAINED: f32 = 0.4;

/// What each direction costs against the better one, in points; `None` where nothing moves.
pub(crate) type Costs = [Option<f32>; 4];

pub(crate) fn costs(values: [Option<f32>; 4], better: Direction) -> Costs {
    values.map(|value| Some(values[better as usize]? - value?))
}

pub(crate) fn choices(
    board: &Board,
    odds: Odds,
    better: Direction,
    costs: Costs,
    habit: Option<Habit>,
    is_fine: impl Fn(Direction, f32) -> bool,
) -> ByDirection<Option<Choice>> {
    ByDirection::from_fn(|direction| {
        let cost = costs[direction as usize]?;
        Some(if direction == better || is_fine(direction, cost) {
            Choice { fine: true, cost: 0, chance: 0, reason: None }
        } else {
            let reason = explain(board, odds, [direction, better], habit);
            Choice { fine: false, cost: rounded(cost), chance: 0, reason }
        })
    })
}

/// A move is about as good as the better one if it makes up most of what the played one lost.
pub(crate) fn lesson(
    move_index: usize,
    Move { board, played }: Move,
    odds: Odds,
    better: Direction,
    costs: Costs,
    habit: Option<Habit>,
) -> Lesson {
    let gain = costs[played as usize].unwrap_or(0.0);
    let is_fine = |direction, cost| direction != played && cost <= gain / 3.0;
    let choices = choices(&board, odds, better, costs, habit, is_fine);
    Lesson { move_index: move_index as u32, board, odds, played, better, goal: 0, choices }
}

/// To three digits, which is already more than an estimate knows.
fn rounded(points: f32) -> u32 {
    let points = points.ceil() as u32;
    let unit = 10_u32.pow(points.max(1).ilog10().saturating_sub(2));
    points.saturating_add(unit / 2) / unit * unit
}
