//! The conversation with the engine: one job at a time, and stale answers dropped.

use crate::view::Widget;
use crate::widgets::progress;
use crate::{Answer, App, Effect, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Hint,
    Autoplay,
    Practice,
    Review,
    Import,
}

#[derive(Default)]
pub(crate) struct Thinking {
    id: u32,
    pub purpose: Option<Purpose>,
    /// The download's progress, until the first answer shows that it is over.
    pub loading: Option<u8>,
}

impl App {
    pub(crate) fn think(&mut self, purpose: Purpose, job: Job) {
        self.thinking.id = (self.thinking.id + 1) % (1 << 30);
        self.thinking.purpose = Some(purpose);
        self.effects.push(Effect::Think { id: self.thinking.id, job });
    }

    pub(crate) fn stop_thinking(&mut self) {
        if self.thinking.purpose.take().is_some() {
            self.effects.push(Effect::StopThinking);
        }
    }

    pub(crate) fn answer(&mut self, id: u32, answer: Answer) {
        self.thinking.loading = None;
        match (self.thinking.purpose.take_if(|_| id == self.thinking.id), answer) {
            (Some(Purpose::Hint), Answer::Rated(rating)) => self.show_hint(rating),
            (Some(Purpose::Autoplay), Answer::Rated(rating)) => self.autoplay_answered(rating),
            (Some(Purpose::Practice), Answer::Rated(rating)) => self.practice_rated(rating),
            (Some(Purpose::Review), Answer::Reviewed(findings)) => self.take_findings(findings),
            (Some(Purpose::Import), Answer::Imported(result)) => self.imported(result),
            _ => {}
        }
    }

    pub(crate) fn engine_loading(&mut self, percent: u8) {
        if self.thinking.loading.replace(percent).is_none() {
            self.announce(self.loading_text().into());
        }
    }

    fn loading_text(&self) -> &'static str {
        self.words().say("Loading the engine", "正在加载引擎")
    }

    pub(crate) fn engine_failed(&mut self) {
        self.thinking.loading = None;
        if self.thinking.purpose.take().is_some() {
            self.stop_autoplay();
            let text = self.words().say(
                "The engine could not be loaded. If you are offline, connect and try again.",
                "引擎加载失败。如果当前没有网络，请联网后重试。",
            );
            self.warn(text, None);
        }
    }

    /// The download's progress, while something is waiting for it.
    pub(crate) fn engine_progress(&self) -> Option<Widget> {
        let percent = self.thinking.purpose.and(self.thinking.loading)?;
        Some(progress(self.loading_text(), percent.min(100).into()))
    }
}
