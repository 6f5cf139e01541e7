//! The player's profile, brought up to date in the worker when their games have changed.

use alloc::vec::Vec;

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Profile, Report, Request};
use tilewise_library::{Summary, Wait};
use tilewise_words::say;

use crate::coach_memory::{CoachMemory, played};
use crate::context::Context;
use crate::element::Element;
use crate::widgets::{caption, progress};

#[derive(Default)]
pub(crate) struct PlayerProfile {
    pub profile: Option<Profile>,
    games: Vec<Summary>,
    /// The games are still to be read from the archive.
    is_waiting: bool,
    /// While the profile lags behind the games: how far the new one has come.
    percent: Option<u8>,
}

impl PlayerProfile {
    /// Asks for a new profile if the stored one is not of the latest games.
    pub(crate) fn start(memory: &CoachMemory, cx: &mut Context) -> Self {
        Self::try_to_start(memory, cx).unwrap_or_else(|_| {
            let profile = memory.profile(&[]).map(|stored| stored.0);
            Self { profile, games: Vec::new(), is_waiting: true, percent: Some(0) }
        })
    }

    fn try_to_start(memory: &CoachMemory, cx: &mut Context) -> Wait<Self> {
        let games = memory.recent_games()?;
        let stored = memory.profile(&games).filter(|_| !games.is_empty());
        let is_current = stored.as_ref().map_or(games.is_empty(), |stored| stored.1);
        if !is_current {
            let recent = memory.whole(&games)?.iter().map(played).collect();
            cx.think(Job::Coach(Request::Profile { recent }));
        }
        let (profile, percent) = (stored.map(|stored| stored.0), (!is_current).then_some(0));
        Ok(Self { profile, games, is_waiting: false, percent })
    }

    /// For [`crate::screen::Signal::Refresh`].
    pub(crate) fn go_on(&mut self, memory: &CoachMemory, cx: &mut Context) {
        if self.is_waiting {
            *self = Self::start(memory, cx);
        }
    }

    pub(crate) fn is_current(&self) -> bool {
        self.percent.is_none()
    }

    pub(crate) fn take(&mut self, report: Report, memory: &CoachMemory) {
        match report {
            Report::Progress(percent) if !self.is_current() => self.percent = Some(percent),
            Report::Profiled(profile) => {
                profile.iter().for_each(|profile| memory.keep_profile(&self.games, profile));
                (self.profile, self.percent) = (profile, None);
            }
            _ => {}
        }
    }

    /// Says that what is shown is provisional, for as long as it is.
    pub(crate) fn status<A>(&self, cx: &Context) -> Option<Element<A>> {
        let (words, percent) = (cx.words, self.percent?.min(100).into());
        Some(cx.engine_progress().unwrap_or_else(|| {
            match (cx.is_thinking() || self.is_waiting, &self.profile) {
                (true, None) => progress(say!(words, learn.studying), percent),
                (true, Some(_)) => progress(say!(words, learn.updating), percent),
                (false, _) => caption(say!(words, learn.out_of_date)),
            }
        }))
    }
}
