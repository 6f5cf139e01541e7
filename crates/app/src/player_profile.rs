//! The player's profile, brought up to date, and the habit that it picks. Several pages show it.

use alloc::{vec, vec::Vec};

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Habit, HabitAdvice, Profile, Report, Request};
use tilewise_library::{Summary, Wait};
use tilewise_words::{Words, about, say};

use crate::coach_memory::{CoachMemory, played};
use crate::context::Context;
use crate::element::Element;
use crate::lessons::chance;
use crate::route::{Go, Puzzles, Route};
use crate::widgets::{body, button, caption, card, even_row, heading, progress};

/// A habit must add this much to be worth the effort, in permille.
const LEAST_WORTH: u32 = 1030;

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
                (true, None) => progress(say!(words, coach.studying), percent),
                (true, Some(_)) => progress(say!(words, coach.updating), percent),
                (false, _) => caption(say!(words, coach.out_of_date)),
            }
        }))
    }

    pub(crate) fn habit_card<A>(&self, cx: &Context) -> Element<A> {
        let words = cx.words;
        let mut children = vec![caption(say!(words, coach.one_habit))];
        match &self.profile {
            Some(profile) => match profile.habits.first().filter(|it| it.worth >= LEAST_WORTH) {
                Some(advice) => children.extend(advice_for(advice, profile, words)),
                None if profile.habits.is_empty() => children.push(body(say!(words, coach.strong))),
                None => children.push(body(say!(words, coach.no_habit))),
            },
            None if self.is_current() => {
                children.extend(introduction(Habit::Corner, words));
                children.push(caption(say!(words, coach.no_games)));
                children.push(lesson_button(Habit::Corner, words));
            }
            None => {}
        }
        children.extend(self.status(cx));
        card(children)
    }
}

fn introduction<A>(habit: Habit, words: Words) -> [Element<A>; 2] {
    let at = habit as usize;
    [heading(say!(words, habits.name, at)), body(say!(words, habits.tip, at))]
}

fn lesson_button<A>(habit: Habit, words: Words) -> Element<A> {
    let open = Go::Open(Route::Puzzles(Puzzles::Drill(habit)));
    button("habit-lesson", say!(words, coach.lesson), open).primary()
}

fn advice_for<A>(advice: &HabitAdvice, profile: &Profile, words: Words) -> Vec<Element<A>> {
    let mean = u64::from(profile.mean_score);
    let (now, then) = (about(mean), about(mean * u64::from(advice.worth) / 1000));
    let mut worth = say!(words, coach.worth, now, then);
    if advice.chance_of_2048 >= profile.chance_of_2048().saturating_add(10) {
        let (from, to) = (chance(profile.chance_of_2048()), chance(advice.chance_of_2048));
        worth += &say!(words, coach.worth_for_2048, from, to);
    }
    let mut widgets: Vec<Element<A>> = introduction(advice.habit, words).into();
    widgets.push(body(&worth));
    if let Some(kept) = advice.rate.kept() {
        widgets.push(caption(&say!(words, coach.kept, share = chance(kept))));
    }
    let mut buttons = vec![lesson_button(advice.habit, words)];
    if !advice.examples.is_empty() {
        let open = Go::Open(Route::Puzzles(Puzzles::Examples(advice.habit)));
        buttons.push(button("habit-examples", say!(words, coach.examples), open));
    }
    widgets.push(even_row(buttons));
    widgets
}
