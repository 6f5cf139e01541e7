//! Why a move is worse, and what it costs.

use alloc::string::String;

use tilewise_jobs::coaching::glance::is_cornered;
use tilewise_jobs::coaching::{Basis, Fact, Hint, Lesson, Reason};
use tilewise_rules::{Board, Direction, face_value};

use crate::{Words, about, grouped, percent, say};

pub fn tile(exponent: u8) -> u64 {
    face_value(exponent.min(Board::MAX_EXPONENT))
}

/// What is not certain is never rounded to certainty.
pub fn chance(permille: u16) -> String {
    percent(if permille < 1000 { permille.min(990).into() } else { 1000 })
}

/// A move as the subject of a clause, so that "right" is never read as "correct".
pub(crate) fn going(direction: Direction, words: Words) -> &'static str {
    say!(words, reasons.going, at = direction as usize)
}

/// A sentence may begin with a move, which is written in lower case.
pub(crate) fn capitalised(mut sentence: String) -> String {
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    sentence
}

/// One sentence, about two moves from this `board`. No reason is ever made up.
fn why(reason: Option<Reason>, board: &Board, [worse, better]: [&str; 2], words: Words) -> String {
    let Some(reason) = reason else { return capitalised(say!(words, reasons.none, worse, better)) };
    let (tile, is_safe) = (tile(reason.tile), reason.better == 0);
    capitalised(match reason.fact {
        Fact::Danger if reason.worse == 1000 => say!(words, reasons.doom, worse, better),
        Fact::Danger if is_safe => say!(words, reasons.danger, worse, better),
        Fact::Danger => say!(words, reasons.more_danger, worse, better),
        Fact::Corner if is_cornered(board) && reason.tile == board.top_exponent() => {
            say!(words, reasons.leaves_corner, worse, tile, better)
        }
        Fact::Corner => say!(words, reasons.misses_corner, worse, tile, better),
        Fact::Trap if is_safe => say!(words, reasons.trap, worse, tile, better),
        Fact::Trap => say!(words, reasons.worse_trap, worse, tile, better),
        Fact::Stuck if is_safe => say!(words, reasons.stuck, worse, better),
        Fact::Stuck => say!(words, reasons.more_stuck, worse, better),
        Fact::Pairs => say!(words, reasons.pairs, worse, better, tile),
        Fact::BigPair if reason.better == 1 => say!(words, reasons.lines_up, worse, better, tile),
        Fact::BigPair => say!(words, reasons.merges, worse, better, tile),
        Fact::Room => say!(words, reasons.room, worse, better),
        Fact::Chain => say!(words, reasons.chain, worse, better, merges = reason.better, tile),
        Fact::Lift => say!(words, reasons.lift, worse, tile, better),
        Fact::Unlock => say!(words, reasons.unlock, worse, tile, better),
        Fact::Gap => say!(words, reasons.gap, worse, tile, better),
    })
}

/// Why this move of a lesson is worse than the better one, which is left unnamed while it is a
/// puzzle's answer.
pub fn explain(lesson: &Lesson, worse: Direction, names_better: bool, words: Words) -> String {
    let reason = lesson.choices[worse].and_then(|choice| choice.reason);
    let better =
        if names_better { going(lesson.better, words) } else { say!(words, reasons.another_move) };
    let why = why(reason, &lesson.board, [going(worse, words), better], words);
    words.run_on(&why, exception(lesson, words))
}

pub(crate) fn exception(lesson: &Lesson, words: Words) -> Option<String> {
    let is_for_danger = lesson.reason().is_some_and(|reason| reason.fact == Fact::Danger);
    lesson.is_exception.then(|| say!(words, reasons.exception, at = is_for_danger.into()).into())
}

/// The move to make, and why it beats the one that the player would have made.
pub fn hint(hint: &Hint, words: Words) -> String {
    let Some(advised) = hint.advised else { return say!(words, advice.stuck).into() };
    let (direction, better) = (words.towards(advised), going(advised, words));
    let advice = match hint.rival {
        None if hint.choices.0.iter().flatten().count() == 1 => say!(words, advice.only, direction),
        _ if hint.is_exception => say!(words, advice.exception, direction),
        _ if hint.basis == Basis::Exact => say!(
            words,
            advice.exact,
            direction,
            points = grouped(hint.values[advised].unwrap_or(0))
        ),
        _ => say!(words, advice.go, direction),
    };
    let against = |rival| match hint.choices[rival].is_some_and(|choice| choice.fine) {
        true if !hint.is_exception => {
            capitalised(say!(words, advice.equal, other = going(rival, words)))
        }
        _ => why(hint.reason, &hint.board, [going(rival, words), better], words),
    };
    words.run_on(&advice, hint.rival.map(against))
}

/// `None` where the figure does not hold.
pub fn cost(lesson: &Lesson, worse: Direction, basis: Basis, words: Words) -> Option<String> {
    let cost = Some(u64::from(lesson.choices[worse]?.cost)).filter(|&cost| cost > 1)?;
    match basis {
        Basis::Player => Some(say!(words, findings.cost, points = about(cost))),
        // What the engine would make of a board says nothing of what a person loses.
        Basis::Engine => None,
        Basis::Exact => Some(say!(words, findings.exact_cost, points = grouped(cost))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_chance_certain() {
        assert_eq!([0, 1, 996, 1000].map(chance), ["0%", "0.1%", "99%", "100%"]);
    }
}
