//! The player's profile, brought up to date, and the habit that it picks. Several pages show it.

use alloc::{vec, vec::Vec};

use tilewise_jobs::Job;
use tilewise_jobs::coaching::{Habit, HabitAdvice, Profile, Report, Request};
use tilewise_words::{Words, about, say};

use crate::context::Context;
use crate::lessons::chance;
use crate::route::{Go, Puzzles, Route};
use crate::saves::Head;
use crate::session::Session;
use crate::view::Widget;
use crate::widgets::{body, button, caption, card, even_row, heading, progress};

/// A habit must add this much to be worth the effort, in permille.
const LEAST_WORTH: u32 = 1030;

#[derive(Default)]
pub(crate) struct Profiling {
    pub profile: Option<Profile>,
    games: Vec<Head>,
    /// While the profile lags behind the games: how far the new one has come.
    percent: Option<u8>,
}

impl Profiling {
    /// Asks for a new profile if the stored one is not of the latest games.
    pub(crate) fn start(session: &mut Session, cx: &mut Context) -> Self {
        let games = session.recent_games();
        let stored = session.profile(&games).filter(|_| !games.is_empty());
        let is_current = stored.as_ref().map_or(games.is_empty(), |stored| stored.1);
        if !is_current {
            let recent = games.iter().filter_map(|head| session.played(head)).collect();
            cx.think(Job::Coach(Request::Profile { recent }));
        }
        Self { profile: stored.map(|stored| stored.0), games, percent: (!is_current).then_some(0) }
    }

    pub(crate) fn is_current(&self) -> bool {
        self.percent.is_none()
    }

    pub(crate) fn take(&mut self, report: Report, session: &mut Session) {
        match report {
            Report::Progress(percent) if !self.is_current() => self.percent = Some(percent),
            Report::Profiled(profile) => {
                profile.iter().for_each(|profile| session.keep_profile(&self.games, profile));
                (self.profile, self.percent) = (profile, None);
            }
            _ => {}
        }
    }

    /// Says that what is shown is provisional, for as long as it is.
    pub(crate) fn status(&self, cx: &Context) -> Option<Widget> {
        let (words, percent) = (cx.words, self.percent?.min(100).into());
        Some(cx.engine_progress().unwrap_or_else(|| match (cx.is_thinking(), &self.profile) {
            (true, None) => progress(say!(words, coach.studying), percent),
            (true, Some(_)) => progress(say!(words, coach.updating), percent),
            (false, _) => caption(say!(words, coach.out_of_date)),
        }))
    }

    pub(crate) fn habit_card(&self, cx: &Context) -> Widget {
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

fn introduction(habit: Habit, words: Words) -> [Widget; 2] {
    let at = habit as usize;
    [heading(say!(words, habits.name, at)), body(say!(words, habits.tip, at))]
}

fn lesson_button(habit: Habit, words: Words) -> Widget {
    let open = Go::Open(Route::Puzzles(Puzzles::Drill(habit)));
    button("habit-lesson", say!(words, coach.lesson), open).primary()
}

fn advice_for(advice: &HabitAdvice, profile: &Profile, words: Words) -> Vec<Widget> {
    let mean = u64::from(profile.mean_score);
    let (now, then) = (about(mean), about(mean * u64::from(advice.worth) / 1000));
    let mut worth = say!(words, coach.worth, now, then);
    if advice.chance_of_2048 >= profile.chance_of_2048().saturating_add(10) {
        let (from, to) = (chance(profile.chance_of_2048()), chance(advice.chance_of_2048));
        worth += &say!(words, coach.worth_for_2048, from, to);
    }
    let mut widgets: Vec<Widget> = introduction(advice.habit, words).into();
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
