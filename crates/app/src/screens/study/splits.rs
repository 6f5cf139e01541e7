//! The list of big tiles, each with when it was made.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::Split;
use tilewise_rules::face_value;
use tilewise_words::{grouped, listed, say, split_time, tenths};

use super::act::Act;
use super::playback::Playback;
use crate::context::Context;
use crate::element::Element;
use crate::widgets::{heading, item, list, tile_badge};

/// `splits` are those that were kept in play. An import has only its moves' times.
pub(super) fn splits(playback: &Playback, splits: &[Split], cx: &Context) -> Vec<Element<Act>> {
    let words = cx.words;
    let entry = |&(tile, moves): &(u8, usize)| {
        let split = splits.iter().find(|split| split.tile == tile);
        let time = split.and_then(|split| split.ms).or_else(|| playback.clock_at(moves));
        let mut facts: Vec<String> =
            vec![say!(words, grades.numbered, number = grouped(moves as u64))];
        facts.extend(split.and_then(|split| split.gap()).map(|gap| match gap < 0 {
            true => say!(words, study.ahead, seconds = tenths(gap.unsigned_abs())),
            false => say!(words, study.behind, seconds = tenths(gap.unsigned_abs())),
        }));
        let (badge, value) = (tile_badge(tile, cx.palette), face_value(tile));
        let title = match time {
            Some(ms) => say!(words, study.split, tile = value, time = split_time(ms)),
            None => format!("{value}"),
        };
        item(&format!("milestone-{tile}"), badge, (&title, &listed(&facts)), Act::GoTo(moves))
    };
    match &playback.milestones[..] {
        [] => Vec::new(),
        all => vec![heading(say!(words, study.milestones)), list(all.iter().map(entry).collect())],
    }
}
