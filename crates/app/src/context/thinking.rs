//! The conversation with the engine: one job at a time, and stale answers dropped.

use alloc::boxed::Box;

use tilewise_jobs::{Answer, Job};
use tilewise_words::say;

use super::Context;
use crate::element::Element;
use crate::widgets::progress;
use crate::{Effect, Later};

impl Context {
    /// Replaces any other job. Its answers go to the page that is showing.
    pub(crate) fn think(&mut self, job: Job) {
        self.think_of(move || job);
    }

    /// The same for a job that takes the later part to make.
    pub(crate) fn think_of(&mut self, make: impl FnOnce() -> Job + 'static) {
        self.thinking.id = (self.thinking.id + 1) % (1 << 30);
        self.thinking.is_awaited = true;
        self.thinking.unsent = Some(Box::new(|later: Later| later.run(make)));
        if self.later.is_some() {
            self.send_job();
        } else {
            self.ask(Effect::Load);
            self.thinking.loading = Some(0);
        }
    }

    /// The later part has come, and a job that waited for it can go.
    pub(crate) fn send_waiting_job(&mut self) {
        self.thinking.loading.take_if(|_| self.thinking.unsent.is_some());
        self.send_job();
    }

    fn send_job(&mut self) {
        if let Some((later, make)) = self.later.zip(self.thinking.unsent.take()) {
            self.ask(Effect::Think { id: self.thinking.id, job: make(later) });
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.thinking.is_awaited
    }

    pub(crate) fn stop_thinking(&mut self) {
        if core::mem::take(&mut self.thinking.is_awaited) && self.thinking.unsent.take().is_none() {
            self.ask(Effect::StopThinking);
        }
    }

    /// Whether the answer is still wanted.
    pub(crate) fn accept(&mut self, id: u32, answer: &Answer) -> bool {
        self.thinking.loading = None;
        let is_wanted = self.thinking.is_awaited && id == self.thinking.id;
        self.thinking.is_awaited &= !(is_wanted && answer.is_last());
        is_wanted
    }

    pub(crate) fn engine_loading(&mut self, percent: u8) {
        if self.thinking.loading.replace(percent).is_none() {
            self.announce(say!(self.words, common.loading_engine));
        }
    }

    /// Whether a job was waiting for it.
    pub(crate) fn engine_failed(&mut self) -> bool {
        (self.thinking.loading, self.thinking.unsent) = (None, None);
        core::mem::take(&mut self.thinking.is_awaited)
    }

    /// The download's progress, while something is waiting for it.
    pub(crate) fn engine_progress<A>(&self) -> Option<Element<A>> {
        let percent = self.thinking.loading.filter(|_| self.is_thinking())?;
        Some(progress(say!(self.words, common.loading_engine), percent.min(100).into()))
    }
}
