//! What a wide window shows beside the board: recent games, and the pace.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::{Library, LiveGame, Split, Summary};
use tilewise_rules::face_value;
use tilewise_words::{Words, duration, listed, say, split_time};

use super::act::Act;
use super::timer::live_splits;
use crate::context::Context;
use crate::element::Element;
use crate::route::{Go, Route};
use crate::widgets::{caption, card, even_row, heading, item, stat, tile_badge};

const GAMES_SHOWN: usize = 4;

pub(super) struct Aside {
    recent: Vec<Summary>,
}

impl Aside {
    pub(super) fn read(library: &Library, live: &LiveGame, cx: &Context) -> Self {
        // The cards stand from the first frame, and the games come with the later part.
        let mut recent =
            cx.later.map_or(Vec::new(), |later| later.run(|| library.games().recent()));
        recent.retain(|game| game.id != live.id());
        recent.truncate(GAMES_SHOWN);
        Self { recent }
    }

    pub(super) fn cards(&self, live: &LiveGame, cx: &Context) -> Vec<Element<Act>> {
        vec![self.games(cx), pace(live, cx)]
    }

    fn games(&self, cx: &Context) -> Element<Act> {
        let words = cx.words;
        let entry = |Summary { id, meta, position, .. }: &Summary| {
            let badge = tile_badge(position.board.top_exponent(), cx.palette);
            let detail = listed(&[cx.day_of(meta.updated).text(), duration(meta.play_ms)]);
            let (title, open) = (words.score(position.score), Go::Open(Route::review(*id)));
            item(&format!("recent-{id}"), badge, (&title, &detail), open)
        };
        let mut children = vec![heading(say!(words, aside.recent))];
        if let Some(later) = cx.later {
            later.run(|| children.extend(self.recent.iter().map(entry)));
        }
        children.push(caption(say!(words, aside.games, at = usize::from(!self.recent.is_empty()))));
        card(children)
    }
}

fn pace(live: &LiveGame, cx: &Context) -> Element<Act> {
    let (words, position, ms) = (cx.words, live.position(), live.meta().play_ms);
    // A rate over the first few seconds would only jump about.
    let rate = |count: u64| match ms {
        ..5000 => "–".into(),
        _ => format!("{}", count.saturating_mul(60_000) / ms),
    };
    let gained = position.score - live.start().score;
    let mut children = vec![
        heading(say!(words, aside.pace)),
        even_row(vec![
            stat(say!(words, aside.moves), rate(position.moves as u64)),
            stat(say!(words, aside.points), rate(gained)),
        ]),
    ];
    let splits = live_splits(live);
    let made = splits.iter().filter(|split| split.ms.is_some()).count();
    let shown = splits.iter().skip(made.saturating_sub(1)).take(2);
    children.extend(shown.filter_map(|split| split_line(split, words)).map(|line| caption(&line)));
    card(children)
}

/// When the tile was made, or else the time to beat.
fn split_line(split: &Split, words: Words) -> Option<String> {
    let (tile, best) = (face_value(split.tile), split.best.map(split_time));
    let made = split.ms.map(|ms| say!(words, aside.split, tile = tile, time = split_time(ms)));
    match (made, best) {
        (Some(made), Some(best)) => Some(listed(&[made, say!(words, aside.fastest, time = best)])),
        (None, Some(best)) => Some(say!(words, aside.to_beat, tile = tile, time = best)),
        (made, None) => made,
    }
}
