//! All that is known of each big tile: how often it is reached, how fast, and when it first was.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::Summary;
use tilewise_rules::Board;
use tilewise_words::{listed, percent, say, split_time};

use crate::context::Context;
use crate::element::Element;
use crate::lessons::tile as face_value;
use crate::widgets::{caption, card, heading, meter};

/// `fastest` and `firsts` give tiles their best times and first dates, and outlast the games.
pub(super) fn tiles<A>(
    finished: &[&Summary],
    fastest: &[(u8, u64)],
    firsts: &[(u8, u64)],
    cx: &Context,
) -> Option<Element<A>> {
    let words = cx.words;
    let tops: Vec<u8> = finished.iter().map(|head| head.position.board.top_exponent()).collect();
    let known = tops.iter().copied().chain(fastest.iter().chain(firsts).map(|entry| entry.0));
    let (lowest, highest) = (known.clone().min()?, known.max()?.min(Board::MAX_EXPONENT));
    let mut children = vec![heading(say!(words, statistics.tiles))];
    for tile in (lowest.max(1)..=highest).rev() {
        let count = tops.iter().filter(|&&top| top >= tile).count();
        let text = match count {
            0 => "–".into(),
            _ => {
                format!("{} · {}", words.games(count), percent((count * 1000 / tops.len()) as u64))
            }
        };
        let fraction = count as f32 / tops.len().max(1) as f32;
        children.push(meter(&format!("{}", face_value(tile)), text, fraction));

        let of = |all: &[(u8, u64)]| all.iter().find(|entry| entry.0 == tile).map(|entry| entry.1);
        let time = of(fastest).map(|ms| say!(words, statistics.fastest, time = split_time(ms)));
        let first = of(firsts).map(|it| say!(words, statistics.first, date = cx.day_of(it).text()));
        let facts: Vec<String> = time.into_iter().chain(first).collect();
        children.extend((!facts.is_empty()).then(|| caption(&listed(&facts))));
    }
    Some(card(children))
}
