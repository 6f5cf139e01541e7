//! Tells those outside the game how it stands: a page that embeds it, and the ranking of friends.

use tilewise_library::{Library, LiveGame};

use crate::context::Context;
use crate::{Effect, Report, sharing};

#[derive(Default)]
pub(super) struct Watchers {
    last: Option<Report>,
}

impl Watchers {
    pub(super) fn tell(&mut self, library: &Library, live: &LiveGame, cx: &mut Context) {
        let (position, meta) = (live.position(), live.meta());
        let report = Report {
            rules: live.rules(),
            score: position.score,
            moves: position.moves,
            tile: position.board.top_exponent(),
            is_assisted: meta.assisted || !meta.origin.counts(),
            is_over: position.board.is_over(),
        };
        if self.last.replace(report) == Some(report) {
            return;
        }
        if cx.abilities.is_embedded
            || report.is_over && cx.abilities.signs_in && cx.brand.rank_key.is_some()
        {
            cx.ask(Effect::Report(report));
        }
        if report.is_over {
            sharing::offer_scores(library, live.rules(), cx);
        }
    }
}
