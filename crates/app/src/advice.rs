//! How the four directions compare, for hints and for practice.

use alloc::{format, string::String};

use tilewise_jobs::coaching::glance::strays;
use tilewise_jobs::coaching::{Basis, Hint};
use tilewise_jobs::{Rating, Worth};
use tilewise_rules::{Board, Direction};
use tilewise_words::{Words, about, grouped, percent, say};

use crate::draw::magnified;
use crate::element::Element;
use crate::view::{Icon, Kind};
use crate::widgets::{even_row, leaf};

/// `standing` words each legal direction, and says how full its bar is.
pub(crate) fn meters<A>(
    best: Option<Direction>,
    standing: &dyn Fn(Direction) -> Option<(String, f32)>,
    words: Words,
) -> Element<A> {
    let meter = |direction: Direction| {
        let strong = best == Some(direction);
        let (text, fraction) =
            standing(direction).unwrap_or((say!(words, advice.no_move).into(), 0.0));
        let icon = Some([Icon::Up, Icon::Right, Icon::Down, Icon::Left][direction as usize]);
        leaf(Kind::Meter { label: words.direction(direction).into(), icon, text, fraction, strong })
    };
    even_row([Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(meter).into())
}

/// A loss of less than a thousandth is within the search's noise.
fn share_lost(loss: u64, best: u64, words: Words) -> (String, f32) {
    match loss.saturating_mul(1000) / best.max(1) {
        0 => (say!(words, advice.as_good).into(), 1.0),
        share => (format!("−{}", percent(share)), magnified(1.0 - share.min(1000) as f32 / 1000.0)),
    }
}

pub(crate) fn rating_meters<A>(rating: &Rating, board: &Board, words: Words) -> Element<A> {
    let standing = |direction| {
        let (best, value) = (rating.points(rating.best?)?, rating.points(direction)?);
        let ahead = Direction::ALL.iter().filter(|&&it| rating.points(it) > Some(value)).count();
        Some(match rating.worth {
            _ if rating.best == Some(direction) => best_of_all(words),
            Worth::Exact => share_lost(best.saturating_sub(value), best, words),
            _ if strays(board, direction, rating.best?) => risky(words),
            Worth::Estimate => share_lost(best.saturating_sub(value), best, words),
            Worth::Order => {
                (say!(words, advice.place, at = ahead).into(), 1.0 - 0.25 * ahead as f32)
            }
        })
    };
    meters(rating.best, &standing, words)
}

fn best_of_all(words: Words) -> (String, f32) {
    (say!(words, advice.best).into(), 1.0)
}

/// For a move that pulls a big tile from its place. The engine gets over that at almost no cost, and
/// a person does not, so the engine's figure would mislead.
fn risky(words: Words) -> (String, f32) {
    (say!(words, advice.risky).into(), 0.3)
}

/// Only an exact value is put in points: the engine's own are far beyond what a person makes.
pub(crate) fn rating_sentence(rating: &Rating, words: Words) -> String {
    let Some(best) = rating.best else { return say!(words, advice.stuck).into() };
    let (direction, points) = (words.towards(best), rating.points(best).unwrap_or(0));
    match rating.worth {
        Worth::Order => say!(words, rating.order, direction),
        Worth::Estimate => say!(words, rating.estimate, direction),
        Worth::Exact => say!(words, rating.exact, direction, points = grouped(points)),
    }
}

pub(crate) fn hint_meters<A>(hint: &Hint, words: Words) -> Element<A> {
    let dearest = hint.choices.0.iter().flatten().map(|choice| choice.cost).max().unwrap_or(0);
    let standing = |direction| {
        let choice = hint.choices[direction]?;
        Some(match (hint.basis, u64::from(choice.cost)) {
            _ if hint.advised == Some(direction) => best_of_all(words),
            _ if choice.fine => (say!(words, advice.as_good).into(), 0.95),
            (Basis::Engine, _) | (_, 0) if strays(&hint.board, direction, hint.advised?) => {
                risky(words)
            }
            (_, 0) => (say!(words, advice.worse).into(), 0.4),
            (Basis::Player, cost) => {
                (format!("−{}", about(cost)), 0.75 - 0.5 * cost as f32 / dearest as f32)
            }
            (_, cost) => share_lost(cost, hint.values[hint.advised?]?, words),
        })
    };
    meters(hint.advised, &standing, words)
}
