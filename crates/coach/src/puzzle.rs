//! The daily puzzle: a board with one clearly best move. `examples/puzzles.rs` finds them.

use tilewise_jobs::coaching::{Fact, Lesson};
use tilewise_rules::{Board, Direction, Odds};

use crate::lessons::choices::choices;
use crate::plan::Plan;

/// A line holds a fact, a board, and each direction's cost to a typical player or a dash.
const BOARDS: &str = include_str!("../data/puzzles.txt");
const FACTS: [Fact; 5] = [Fact::Danger, Fact::Trap, Fact::Pairs, Fact::Corner, Fact::Room];
/// A prime that is longer than one fact's lines, so that each day is about another than the last.
const STRIDE: usize = 41;

pub(crate) fn daily(day: u32) -> Option<Lesson> {
    let count = BOARDS.lines().count();
    let mut fields = BOARDS.lines().nth(day as usize % count * STRIDE % count)?.split(' ');
    let name = fields.next()?;
    let fact = FACTS.into_iter().find(|fact| fact.name() == name)?;
    let (board, odds) = (Board::from_code(fields.next()?).ok()?, Odds::Classic);
    let costs = [(); 4].map(|()| Some(fields.next()?.parse::<u16>().ok()?.into()));
    let better = Direction::ALL.into_iter().find(|&it| costs[it as usize] == Some(0.0))?;
    let plan = Plan::default().about(fact);
    let choices = choices(&board, odds, better, costs, &plan, |_, cost| cost == 0.0);
    let against = choices.iter().filter_map(|(direction, choice)| {
        let (cost, reason) = (choice.as_ref()?.cost, choice.as_ref()?.reason?);
        (reason.fact == fact).then_some((direction, cost))
    });
    let (played, _) = against.min_by_key(|&(_, cost)| cost)?;
    Some(Lesson { move_index: 0, board, odds, played, better, is_exception: false, choices })
}
