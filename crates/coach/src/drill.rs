//! Boards that teach one habit, for a player with no games. `examples/drills.rs` finds them.

use tilewise_jobs::coaching::{Habit, Lesson};
use tilewise_rules::{Board, Direction, Odds};

use crate::lessons::choices::choices;
use crate::reasons::fact_of;

/// A line holds a habit, a board, and each direction's cost to a typical player or a dash. A habit's
/// lines go from easy to hard.
const BOARDS: &str = include_str!("../data/drills.txt");
const STEPS: usize = 5;
/// A prime that is longer than one habit's lines.
const DAILY_STRIDE: usize = 41;

pub(crate) fn drill(habit: Habit, round: u32) -> Vec<Lesson> {
    let lines: Vec<&str> =
        BOARDS.lines().filter_map(|line| line.strip_prefix(habit.name())).collect();
    let steps = lines.chunks(lines.len().div_ceil(STEPS).max(1));
    steps.filter_map(|step| lesson(step[round as usize % step.len()], habit)).collect()
}

/// Days go round the boards that have one good move, in strides that change the habit each day.
pub(crate) fn daily(day: u32) -> Option<Lesson> {
    let is_clear = |line: &&str| line.split(' ').filter(|&cost| cost == "0").count() == 1;
    let lines: Vec<&str> = BOARDS.lines().filter(is_clear).collect();
    let (name, line) =
        lines[day as usize % lines.len() * DAILY_STRIDE % lines.len()].split_once(' ')?;
    lesson(line, Habit::ALL.into_iter().find(|habit| habit.name() == name)?)
}

fn lesson(line: &str, habit: Habit) -> Option<Lesson> {
    let mut fields = line.split_whitespace();
    let (board, odds): (Board, _) = (fields.next()?.parse().ok()?, Odds::Classic);
    let costs = [(); 4].map(|()| Some(fields.next()?.parse::<u16>().ok()?.into()));
    let better = Direction::ALL.into_iter().find(|&it| costs[it as usize] == Some(0.0))?;
    let choices = choices(
        &board,
        odds,
        better,
        costs,
        &crate::plan::Plan::default().about(fact_of(habit)),
        |_, cost| cost == 0.0,
    );
    let against = choices.iter().filter_map(|(direction, choice)| {
        let (cost, reason) = (choice.as_ref()?.cost, choice.as_ref()?.reason?);
        (reason.fact == fact_of(habit)).then_some((direction, cost))
    });
    let (played, _) = against.min_by_key(|&(_, cost)| cost)?;
    Some(Lesson { move_index: 0, board, odds, played, better, is_exception: false, choices })
}
