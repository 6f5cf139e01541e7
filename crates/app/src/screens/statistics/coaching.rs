//! The coach's part of the page: it waits for the profile, and then asks for the habits' rates.

use alloc::vec::Vec;

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Habit, Report, Request};
use tilewise_words::say;

use super::coach_cards;
use super::trends::Trends;
use crate::context::Context;
use crate::profiling::Profiling;
use crate::saves::{Library, Progress};
use crate::session::Session;
use crate::view::Widget;
use crate::widgets::caption;

pub(super) struct Coaching {
    profiling: Profiling,
    pub progress: Progress,
    trends: Trends,
    /// Until the player picks one, the habit to work on is shown.
    pub picked: Option<Habit>,
}

impl Coaching {
    /// `library` must be complete.
    pub(super) fn start(library: &Library, session: &mut Session, cx: &mut Context) -> Self {
        let (profiling, (progress, trends)) = (Profiling::start(session, cx), Default::default());
        let mut coaching = Self { profiling, progress, trends, picked: None };
        coaching.go_on(library, session, cx);
        coaching
    }

    fn go_on(&mut self, library: &Library, session: &mut Session, cx: &mut Context) {
        let own = session.own_games(library);
        self.progress = session.progress(&own);
        if self.profiling.is_current() && !own.is_empty() {
            let (trends, games) = Trends::sample(&own, session);
            self.trends = trends;
            cx.think(Job::Coach(Request::Rates { games }));
        }
    }

    pub(super) fn take(
        &mut self,
        report: Report,
        library: &Library,
        session: &mut Session,
        cx: &mut Context,
    ) {
        if let Report::Rates(rates) = report {
            self.trends.rates = rates;
            return;
        }
        let is_last = report.is_last();
        self.profiling.take(report, session);
        if is_last {
            self.go_on(library, session, cx);
        }
    }

    pub(super) fn level(&self, cx: &Context) -> Vec<Widget> {
        let profile = self.profiling.profile.as_ref();
        let level = profile.map(|profile| coach_cards::level(profile, &self.progress, cx));
        self.profiling.status(cx).into_iter().chain(level).collect()
    }

    pub(super) fn over_time(&self, cx: &Context) -> Vec<Widget> {
        let (words, profile) = (cx.words, self.profiling.profile.as_ref());
        let advised = profile.and_then(|profile| Some(profile.habits.first()?.habit));
        let shown = self.picked.or(advised).unwrap_or(Habit::Danger);
        let mut widgets = Vec::new();
        widgets.extend(coach_cards::chance_over_time(&self.progress, cx));
        widgets.extend(coach_cards::habits(&self.trends, shown, cx));
        widgets.push(caption(match profile {
            None if self.profiling.is_current() => say!(words, progress.empty),
            _ => say!(words, progress.counted),
        }));
        widgets
    }
}
