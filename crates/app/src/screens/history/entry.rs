//! One game's row.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_words::{duration, listed, say};

use crate::calendar::date_and_time;
use crate::context::Context;
use crate::route::{Go, Route};
use crate::saves::{GameId, Head, Origin};
use crate::session::Session;
use crate::view::Widget;
use crate::widgets::{button, item, row, tile_badge};

/// What a game's side records add to its row.
pub(super) struct Notes {
    pub id: GameId,
    /// How many lessons it has, and whether it is provisional.
    review: Option<(usize, bool)>,
    are_odds_guessed: bool,
}

impl Notes {
    pub(super) fn read(head: &Head, session: &mut Session) -> Self {
        let review = session.review(head.meta.id, &head.position);
        Self {
            id: head.meta.id,
            review: review.map(|it| (it.lessons.len(), it.is_provisional())),
            are_odds_guessed: session.are_odds_guessed(&head.meta, head.odds),
        }
    }
}

pub(super) fn entry(head: &Head, notes: &Notes, cx: &Context) -> Widget {
    let (words, meta, position) = (cx.words, &head.meta, &head.position);
    let mut facts: Vec<String> = vec![
        date_and_time(meta.updated, cx.moment.zone_minutes),
        words.rules_of_game(head.rules(), notes.are_odds_guessed),
        words.moves(position.moves),
        duration(meta.play_ms),
    ];
    let marks = [
        (meta.origin == Origin::Daily, say!(words, history.daily)),
        (meta.origin == Origin::Practice, say!(words, common.practice)),
        (meta.origin == Origin::Imported, say!(words, history.imported)),
        (meta.assisted && meta.origin.counts(), say!(words, terms.assisted)),
        (!position.board.is_over(), say!(words, history.unfinished)),
    ];
    facts.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| (*mark).into()));
    facts.extend(notes.review.map(|review| match review {
        (_, true) => say!(words, history.review_begun).into(),
        (0, _) => say!(words, history.reviewed).into(),
        (count, _) => say!(words, history.lessons, count),
    }));
    let badge = tile_badge(position.board.top_exponent(), cx.palette);
    let (id, title) = (meta.id, words.points(position.score));
    let (replay, review) = (Go::Open(Route::Replay(id)), Go::Open(Route::Review(id)));
    let review = button(&format!("review-{id}"), say!(words, common.review), review);
    row(vec![
        item(&format!("game-{id}"), badge, (&title, &listed(&facts)), replay).growing(),
        review.quiet().enabled_if(position.moves > 0),
    ])
}
