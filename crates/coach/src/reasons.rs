//! Why one move is worse than another, as a fact that can be checked on the board.

mod contrast;
mod home;
mod merges;
mod risks;
#[cfg(test)]
mod tests;

use tilewise_jobs::coaching::{Fact, Reason};
use tilewise_rules::{Board, Direction, Odds};

use crate::plan::Plan;
use contrast::Contrast;
pub(crate) use merges::folds_to;

/// The facts from the most telling to the least, each with the difference in its measure that it
/// needs in that place.
const ORDER: [(Fact, u16); 15] = [
    (Fact::Danger, 100),
    (Fact::Corner, 1),
    (Fact::Trap, 100),
    (Fact::Lift, 1),
    (Fact::Stuck, 100),
    (Fact::Chain, 2),
    (Fact::Danger, 30),
    (Fact::BigPair, 1),
    (Fact::Gap, 1),
    (Fact::Pairs, 1),
    (Fact::Room, 1),
    (Fact::Unlock, 1),
    (Fact::Trap, 30),
    (Fact::Stuck, 30),
    (Fact::Danger, 5),
];

/// The most telling reason that holds, of those that suit the `plan`.
pub(crate) fn explain(
    board: &Board,
    odds: Odds,
    [worse, better]: [Direction; 2],
    plan: &Plan,
) -> Option<Reason> {
    let contrast = Contrast::new(*board, odds, [worse, better], plan.avoided)?;
    let facts = plan.topic.map(|fact| (fact, 1)).into_iter().chain(ORDER);
    facts.filter(|(fact, _)| !plan.harmful.contains(fact)).find_map(|(fact, least)| {
        holding(&contrast, fact).filter(|reason| reason.worse.abs_diff(reason.better) >= least)
    })
}

fn holding(contrast: &Contrast, fact: Fact) -> Option<Reason> {
    match fact {
        Fact::Danger => risks::danger(contrast),
        Fact::Corner => risks::corner(contrast),
        Fact::Trap => risks::trap(contrast),
        Fact::Pairs => merges::pairs(contrast),
        Fact::Room => merges::room(contrast),
        Fact::Chain => merges::chain(contrast),
        Fact::Lift => home::lift(contrast),
        Fact::Unlock => home::unlock(contrast),
        Fact::Gap => home::gap(contrast),
        Fact::Stuck => home::stuck(contrast),
        Fact::BigPair => merges::big_pair(contrast),
    }
}
