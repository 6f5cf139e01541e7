//! Scores over time.

use alloc::{vec, vec::Vec};

use tilewise_library::Summary;
use tilewise_words::{grouped, say};

use crate::context::Context;
use crate::draw::chart::{Chart, MAX_POINTS};
use crate::element::Element;
use crate::widgets::{caption, card, heading, picture};

pub(super) fn mean_score(games: &[&Summary]) -> u64 {
    let sum = games.iter().fold(0u64, |sum, game| sum.saturating_add(game.position.score));
    sum / games.len().max(1) as u64
}

/// `games` are oldest first.
pub(super) fn score_chart<A>(games: &[&Summary], cx: &Context) -> Element<A> {
    let (words, palette) = (cx.words, cx.palette);
    let per_point = games.len().div_ceil(MAX_POINTS);
    let scores: Vec<u64> = games.chunks(per_point).map(mean_score).collect();
    let highest = scores.iter().copied().max().unwrap_or(0);
    let unit = 2 * 10u64.pow(highest.max(10).ilog10() - 1);
    let top = (highest / unit + 1).saturating_mul(unit);
    let place = |(index, &score): (usize, &u64)| {
        (index as f32 / (scores.len() - 1).max(1) as f32, score as f32 / top as f32)
    };
    let points: Vec<(f32, f32)> = scores.iter().enumerate().map(place).collect();

    let date = |head: &Summary| cx.day_of(head.meta.updated).text();
    let (from, to) = (date(games[0]), date(games[games.len() - 1]));
    let mut chart = Chart::new(["0", &grouped(top / 2), &grouped(top)], [&from, &to], palette);
    chart.curve(&points);
    if points.len() <= 40 {
        points.iter().for_each(|&point| chart.dot(point, palette.accent));
    }
    let (first, last) = (scores[0], scores[scores.len() - 1]);
    let label = say!(words, statistics.scores_label, first, from, last, to);
    let mut children =
        vec![heading(say!(words, statistics.scores)), picture("scores", &label, chart.drawing)];
    if per_point > 1 {
        children.push(caption(&say!(words, statistics.each_point, games = words.games(per_point))));
    }
    card(children)
}
