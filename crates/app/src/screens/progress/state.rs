//! The page itself: it waits for the profile, and then asks for the habits' rates.

use alloc::vec::Vec;

use tilewise_jobs::coaching::{Habit, Report, Request};
use tilewise_jobs::{Answer, Job};

use super::cards::{self, Show};
use super::trends::Trends;
use crate::context::Context;
use crate::profiling::Profiling;
use crate::route::Go;
use crate::saves::{Head, Progress};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::Session;
use crate::widgets::{body, caption};
use crate::words::say;

#[derive(Default)]
pub(crate) struct ProgressPage {
    games: Vec<Head>,
    profiling: Profiling,
    progress: Progress,
    trends: Trends,
    /// Until the player picks one, the habit to work on is shown.
    picked: Option<Habit>,
}

impl ProgressPage {
    fn go_on(&mut self, session: &mut Session, cx: &mut Context) {
        self.progress = session.progress(&self.games);
        if self.profiling.is_current() && !self.games.is_empty() {
            let (trends, games) = Trends::sample(&self.games, session);
            self.trends = trends;
            cx.think(Job::Coach(Request::Rates { games }));
        }
    }
}

impl Screen for ProgressPage {
    type Action = Show;
    const MANNER: Manner = Manner::page("progress");

    fn update(&mut self, show: Show, _: &mut Session, _: &mut Context) -> Option<Go> {
        self.picked = Some(Habit::ALL[show.0]);
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                (self.games, self.profiling) = (session.own_games(), Profiling::start(session, cx));
                self.go_on(session, cx);
            }
            Signal::Answer(Answer::Coached(Report::Rates(rates))) => self.trends.rates = rates,
            Signal::Answer(Answer::Coached(report)) => {
                let is_last = report.is_last();
                self.profiling.take(report, session);
                is_last.then(|| self.go_on(session, cx))?;
            }
            _ => {}
        }
        None
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let (words, profile) = (cx.words, self.profiling.profile.as_ref());
        let mut widgets: Vec<_> = self.profiling.status(cx).into_iter().collect();
        match profile {
            Some(profile) => widgets.push(cards::level(profile, &self.progress, cx)),
            None if self.profiling.is_current() => {
                widgets.push(body(say!(words, progress.empty)).centered());
            }
            None => {}
        }
        let advised = profile.and_then(|profile| Some(profile.habits.first()?.habit));
        let shown = self.picked.or(advised).unwrap_or(Habit::Danger);
        widgets.extend(cards::chance_over_time(&self.progress, cx));
        widgets.extend(cards::habits(&self.trends, shown, cx));
        widgets.extend(cards::firsts(&self.progress, cx));
        widgets.push(caption(say!(words, progress.counted)));
        Layout { body: widgets, ..Layout::page(words, say!(words, progress.title)) }
    }
}
