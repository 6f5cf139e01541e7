//! The coach's part of the page: it waits for the profile, and then asks for the habits' rates.

use alloc::vec::Vec;

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Habit, Report, Request};
use tilewise_library::{Progress, Summary};
use tilewise_words::say;

use super::act::Act;
use super::coach_cards;
use super::trends::Trends;
use crate::coach_memory::{CoachMemory, teaches_the_coach};
use crate::context::Context;
use crate::element::Element;
use crate::player_profile::PlayerProfile;
use crate::widgets::caption;

pub(super) struct Coaching {
    profiling: PlayerProfile,
    pub progress: Progress,
    trends: Option<Trends>,
    /// Until the player picks one, the habit to work on is shown.
    pub picked: Option<Habit>,
}

impl Coaching {
    pub(super) fn start(games: &[Summary], memory: &CoachMemory, cx: &mut Context) -> Self {
        let (profiling, (progress, trends)) =
            (PlayerProfile::start(memory, cx), Default::default());
        let mut coaching = Self { profiling, progress, trends, picked: None };
        coaching.go_on(games, memory, cx);
        coaching
    }

    /// Asks for whatever is still missing, and is not waiting for the archive.
    pub(super) fn go_on(&mut self, games: &[Summary], memory: &CoachMemory, cx: &mut Context) {
        self.profiling.go_on(memory, cx);
        let own: Vec<Summary> = games.iter().copied().filter(teaches_the_coach).collect();
        self.progress = memory.progress(&own);
        if self.profiling.is_current()
            && self.trends.is_none()
            && !own.is_empty()
            && let Ok((trends, games)) = Trends::sample(&own, memory)
        {
            self.trends = Some(trends);
            cx.think(Job::Coach(Request::Rates { games }));
        }
    }

    pub(super) fn take(
        &mut self,
        report: Report,
        games: &[Summary],
        memory: &CoachMemory,
        cx: &mut Context,
    ) {
        if let (Report::Rates(rates), Some(trends)) = (&report, &mut self.trends) {
            trends.rates.clone_from(rates);
            return;
        }
        let is_last = report.is_last();
        self.profiling.take(report, memory);
        if is_last {
            self.go_on(games, memory, cx);
        }
    }

    pub(super) fn level(&self, cx: &Context) -> Vec<Element<Act>> {
        let profile = self.profiling.profile.as_ref();
        let level = profile.map(|profile| coach_cards::level(profile, &self.progress, cx));
        self.profiling.status(cx).into_iter().chain(level).collect()
    }

    pub(super) fn over_time(&self, cx: &Context) -> Vec<Element<Act>> {
        let (words, profile) = (cx.words, self.profiling.profile.as_ref());
        let advised = profile.and_then(|profile| Some(profile.habits.first()?.habit));
        let shown = self.picked.or(advised).unwrap_or(Habit::Danger);
        let mut widgets = Vec::new();
        widgets.extend(coach_cards::chance_over_time(&self.progress, cx));
        widgets.extend(self.trends.as_ref().and_then(|it| coach_cards::habits(it, shown, cx)));
        widgets.push(caption(match profile {
            None if self.profiling.is_current() => say!(words, progress.empty),
            _ => say!(words, progress.counted),
        }));
        widgets
    }
}
