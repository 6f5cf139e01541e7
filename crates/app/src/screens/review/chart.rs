//! The player's chance of the next big tile, move by move.

use alloc::{vec, vec::Vec};

use tilewise_jobs::coaching::{Point, Review};
use tilewise_words::say;
use tilewise_words::story::move_number;

use crate::context::Context;
use crate::draw::chart::Chart;
use crate::element::Element;
use crate::lessons::{chance, tile};
use crate::widgets::{caption, card, heading, picture};

pub(super) fn chances<A>(review: &Review, moves: usize, cx: &Context) -> Option<Element<A>> {
    let (words, [first, .., last]) = (cx.words, &review.chart[..]) else { return None };
    let across = |index: u32| (index as f32 / moves as f32).min(1.0);
    let place = |it: &Point| (across(it.move_index), f32::from(it.chance.min(1000)) / 1000.0);
    let ends = [say!(words, grades.start), &words.moves(moves)];
    let mut chart = Chart::new(["0%", "50%", "100%"], ends, cx.palette);
    for stretch in review.chart.chunk_by(|one, next| one.tile == next.tile) {
        chart.curve(&stretch.iter().map(place).collect::<Vec<_>>());
    }
    for (rank, lesson) in review.lessons.iter().enumerate() {
        let nearest =
            review.chart.iter().min_by_key(|it| it.move_index.abs_diff(lesson.move_index));
        chart.numbered_dot((across(lesson.move_index), place(nearest?).1), rank + 1);
    }

    let title = match last.tile {
        0 => say!(words, grades.health).into(),
        _ if first.tile != last.tile => say!(words, review.chances).into(),
        goal => say!(words, review.chance_of, tile = tile(goal)),
    };
    let peak = review.chart.iter().filter(|it| it.tile == last.tile).max_by_key(|it| it.chance)?;
    let (number, highest) = (move_number(peak.move_index), chance(peak.chance));
    let label = say!(words, review.chart_label, title, highest, number, last = chance(last.chance));
    let mut children = vec![heading(&title), picture("chances", &label, chart.drawing)];
    if let Some(change) = review.chart.iter().find(|it| it.tile != first.tile) {
        let (number, first, then) =
            (move_number(change.move_index), tile(first.tile), tile(last.tile));
        children.push(caption(&say!(words, review.two_tiles, first, number, then)));
    }
    Some(card(children))
}
