//! Why a move is worse, and what it costs.

use alloc::{format, string::String};

use tilewise_jobs::coaching::{Basis, Fact, Lesson, Reason};
use tilewise_rules::{Board, Direction, face_value};

use crate::{Words, about, grouped, percent, say};

pub fn tile(exponent: u8) -> u64 {
    face_value(exponent.min(Board::MAX_EXPONENT))
}

/// What is not certain is never rounded to certainty.
pub fn chance(permille: u16) -> String {
    percent(if permille < 1000 { permille.min(990).into() } else { 1000 })
}

/// Two chances that differ are never written alike.
fn chances(first: u16, second: u16) -> (String, String) {
    let exactly = |permille: u16| format!("{}.{}%", permille / 10, permille % 10);
    let rounded = (chance(first), chance(second));
    if rounded.0 == rounded.1 { (exactly(first), exactly(second)) } else { rounded }
}

/// The better move is left unnamed while it is a puzzle's answer.
pub fn reason(
    reason: &Reason,
    worse: Direction,
    better: Option<Direction>,
    words: Words,
) -> String {
    let (worse, tile) = (words.direction(worse), tile(reason.tile));
    let better = better.map_or(say!(words, reasons.another_move), |it| words.direction(it));
    let (risk, other) = chances(reason.worse, reason.better);
    let (count, is_safe) = (usize::from(reason.worse), reason.better == 0);
    match reason.fact {
        Fact::Danger if is_safe => say!(words, reasons.danger, worse, risk, better),
        Fact::Danger => say!(words, reasons.more_danger, worse, risk, better, other),
        Fact::Corner => say!(words, reasons.corner, worse, tile, better),
        Fact::Trap if is_safe => say!(words, reasons.trap, worse, risk, tile, better),
        Fact::Trap => say!(words, reasons.worse_trap, worse, risk, tile, better, other),
        Fact::Pairs => say!(words, reasons.pairs, worse, better, tile),
        Fact::Room => say!(words, reasons.room, worse, count, better, more = reason.better),
        Fact::Chain => say!(words, reasons.chain, worse, better, merges = reason.better, tile),
        Fact::Lift => say!(words, reasons.lift, worse, tile, better),
        Fact::Unlock => say!(words, reasons.unlock, worse, tile, better),
        Fact::Gap => say!(words, reasons.gap, worse, tile, better),
    }
}

/// Why this move of a lesson is worse than the better one. No reason is ever made up.
pub fn explain(lesson: &Lesson, worse: Direction, names_better: bool, words: Words) -> String {
    let better = names_better.then_some(lesson.better);
    match (lesson.choices[worse].and_then(|choice| choice.reason), better) {
        (Some(found), _) => reason(&found, worse, better, words),
        (None, None) => say!(words, reasons.none_hidden, worse = words.direction(worse)),
        (None, Some(better)) => {
            say!(
                words,
                reasons.none,
                worse = words.direction(worse),
                better = words.direction(better)
            )
        }
    }
}

/// `None` where the figures do not hold.
pub fn cost(lesson: &Lesson, worse: Direction, basis: Basis, words: Words) -> Option<String> {
    let (choice, best) = (lesson.choices[worse]?, lesson.choices[lesson.better]?);
    let cost = Some(u64::from(choice.cost)).filter(|&cost| cost > 0)?;
    let (points, from, to) = (about(cost), chance(best.chance), chance(choice.chance));
    Some(match basis {
        Basis::Player if best.chance >= choice.chance.saturating_add(20) => {
            say!(words, reasons.cost_and_chance, points, tile = tile(lesson.goal), from, to)
        }
        Basis::Player => say!(words, reasons.cost, points),
        Basis::Engine => say!(words, reasons.engine_cost, points),
        Basis::Exact => say!(words, reasons.exact_cost, points = grouped(cost)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_reason_untrue() {
        assert_eq!([0, 1, 996, 1000].map(chance), ["0%", "0.1%", "99%", "100%"]);
        assert_eq!(chances(401, 399), ("40.1%".into(), "39.9%".into()));
    }
}
