//! How the four directions compare, for hints and for practice.

use alloc::{format, string::String};

use tilewise_jobs::Rating;
use tilewise_rules::Direction;

use crate::draw::magnified;
use crate::view::{Icon, Kind, Widget};
use crate::widgets::{even_row, leaf};
use crate::words::{Words, percent, roughly, say};

/// What a direction gives up against the best, in thousandths. Less than one is within the
/// search's noise.
fn loss(rating: &Rating, direction: Direction) -> Option<u64> {
    let (best, value) = (rating.values[rating.best?]?, rating.values[direction]?);
    Some(best.saturating_sub(value).saturating_mul(1000) / best.max(1))
}

fn standing(rating: &Rating, direction: Direction, words: Words) -> String {
    match loss(rating, direction) {
        None => say!(words, advice.no_move).into(),
        Some(_) if rating.best == Some(direction) => say!(words, advice.best).into(),
        Some(0) => say!(words, advice.as_good).into(),
        Some(loss) => format!("−{}", percent(loss)),
    }
}

pub(crate) fn meters(rating: &Rating, words: Words) -> Widget {
    let meter = |direction: Direction| {
        let kept = loss(rating, direction).map_or(0.0, |loss| 1.0 - loss as f32 / 1000.0);
        leaf(Kind::Meter {
            label: words.direction(direction).into(),
            icon: Some([Icon::Up, Icon::Right, Icon::Down, Icon::Left][direction as usize]),
            text: standing(rating, direction, words),
            fraction: magnified(kept),
            strong: rating.best == Some(direction),
        })
    };
    even_row([Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(meter).into())
}

pub(crate) fn sentence(rating: &Rating, words: Words) -> String {
    let Some(best) = rating.best else { return say!(words, advice.stuck).into() };
    let points = roughly(rating.values[best].unwrap_or(0));
    say!(words, advice.expect, direction = words.direction(best), points)
}
