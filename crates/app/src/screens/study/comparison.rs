//! All four directions' values, for the position on show.

use alloc::{vec, vec::Vec};

use tilewise_jobs::{Job, Rating};
use tilewise_words::say;

use super::act::Act;
use super::playback::Playback;
use crate::advice;
use crate::context::Context;
use crate::element::Element;
use crate::widgets::{button, caption, even_row};

const RATING_MS: u32 = 150;

/// Off until it is wanted, since a replay alone needs no engine and so no download.
#[derive(Default)]
pub(super) struct Comparison {
    is_wanted: bool,
    /// The cursor that the engine's latest job is about, and its answer.
    asked: Option<(usize, Option<Rating>)>,
}

impl Comparison {
    /// Whether the engine's job, if it has one, is this one's.
    pub(super) fn has_the_engine(&self) -> bool {
        self.asked.is_some()
    }

    pub(super) fn toggle(&mut self, cx: &mut Context) {
        self.is_wanted = !self.is_wanted;
        if self.asked.take().is_some() {
            cx.stop_thinking();
        }
    }

    /// The engine has been stopped, or given another job.
    pub(super) fn forget(&mut self) {
        self.asked = None;
    }

    /// Asks about the position on show, unless it is passing by or the engine is grading.
    pub(super) fn follow(&mut self, playback: &Playback, cx: &mut Context) {
        let (board, cursor) = (playback.game.position().board, playback.cursor());
        let is_free = self.has_the_engine() || !cx.is_thinking();
        let is_new = self.asked.is_none_or(|(asked, _)| asked != cursor);
        if self.is_wanted && is_free && is_new && !playback.is_running() && !board.is_over() {
            self.asked = Some((cursor, None));
            cx.think(Job::Rate { board, odds: playback.game.rules().odds, millis: RATING_MS });
        }
    }

    pub(super) fn take(&mut self, rating: Rating, cx: &mut Context) {
        cx.announce(&advice::rating_sentence(&rating, cx.words));
        self.asked.iter_mut().for_each(|asked| asked.1 = Some(rating));
    }

    pub(super) fn view(&self, playback: &Playback, cx: &Context) -> Vec<Element<Act>> {
        let label = say!(cx.words, study.compare, at = usize::from(self.is_wanted));
        let toggle = button("compare", label, Act::ToggleComparison).quiet();
        if self.is_wanted { vec![self.values(playback, cx), toggle] } else { vec![toggle] }
    }

    /// One row high, whatever it says.
    fn values(&self, playback: &Playback, cx: &Context) -> Element<Act> {
        let words = cx.words;
        let status = match self.asked.filter(|asked| asked.0 == playback.cursor()) {
            Some((_, Some(rating))) => return advice::rating_meters(&rating, words),
            _ if playback.game.position().board.is_over() => say!(words, advice.stuck),
            _ if playback.is_running() => say!(words, study.when_paused),
            _ if !cx.is_thinking() => "",
            Some(_) => say!(words, practice.thinking),
            None => say!(words, study.after_grading),
        };
        even_row(vec![cx.engine_progress().unwrap_or_else(|| caption(status).centered())])
    }
}
