//! Learn: the next thing to do, the road to 2048, and everything else that teaches.

mod level;

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_course::Habit;
use tilewise_jobs::Answer;
use tilewise_jobs::coaching::FEWEST_MOVES;
use tilewise_library::{Library, Preferences};
use tilewise_words::{Words, about, course, listed, say};

use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::course::{Course, Next, Placing, next_level, puzzle_of_day, rate_in_games};
use crate::draw::course::{road, step_tile};
use crate::element::{Action, Element};
use crate::lessons::chance;
use crate::player_profile::PlayerProfile;
use crate::route::{Go, Puzzles, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::view::{Badge, Icon, Kind};
use crate::widgets::{
    body, button, caption, card, choice, heading, icon_badge, item, leaf, list, picture,
};

pub(super) struct Learn {
    library: Library,
    preferences: Preferences,
    placing: Placing,
    /// The placing was made for the page to open, and need not be made again when it is shown.
    is_fresh: bool,
    profile: PlayerProfile,
}

/// Each is on, then off.
#[derive(Clone)]
pub(super) enum Switch {
    Reminder(usize),
    CoachMode(usize),
}

impl Action for Switch {}

impl Screen for Learn {
    type Action = Switch;
    const MANNER: Manner = Manner::page("learn");

    fn update(&mut self, switch: Switch, _: &mut Context) -> Option<Go> {
        match switch {
            Switch::CoachMode(at) => self.preferences.change(|it| it.coach_mode = at == 0),
            Switch::Reminder(at) => {
                self.course().set_reminder(at == 0);
                self.placing.progress = self.course().progress();
            }
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        let memory = CoachMemory::new(&self.library);
        match signal {
            Signal::Shown | Signal::Refresh => {
                let had_games = self.placing.moves >= FEWEST_MOVES;
                if !core::mem::take(&mut self.is_fresh) {
                    self.placing = self.course().place().ok()?;
                }
                let focus = self.placing.progress.focus.map(|it| it.1);
                for &habit in self.placing.just_passed.iter().filter(|&&it| Some(it as u8) == focus)
                {
                    let name = course::name(habit, cx.words);
                    cx.tell(&say!(cx.words, learn.just_passed, name), None);
                }
                // A first visit needs no worker, and so no network.
                if self.placing.moves < FEWEST_MOVES {
                    self.profile = PlayerProfile::default();
                } else if matches!(signal, Signal::Shown) || !had_games {
                    self.profile = PlayerProfile::start(&memory, cx);
                } else {
                    self.profile.go_on(&memory, cx);
                }
            }
            Signal::Answer(Answer::Coached(report)) => self.profile.take(report, &memory),
            _ => {}
        }
        None
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.midnight()
    }

    fn view(&self, cx: &Context) -> Layout<Switch> {
        let (words, profile) = (cx.words, self.profile.profile.as_ref());
        let mut layout = Layout::page(words, say!(words, titles.learn));
        let current = self.placing.current(profile);
        let passed = self.placing.progress.steps.map(|step| step.passed.is_some());
        let (count, done) = (passed.len(), passed.iter().filter(|&&it| it).count());
        let label = say!(words, learn.road_label, passed = done, count);
        layout.body = vec![
            picture("road", &label, road(passed, current, cx.palette)),
            self.next_card(cx),
            heading(say!(words, learn.road)),
            list(Habit::ALL.map(|habit| self.step_item(habit, current, cx)).into()),
        ];
        layout.aside = vec![heading(say!(words, learn.more)), self.practice(cx)];
        let marks = CoachMemory::new(&self.library).progress(&[]).marks;
        layout.aside.extend(level::card_of(&self.profile, &marks, cx));
        layout.aside.push(self.switches(words));
        layout
    }
}

impl Learn {
    pub(super) fn new(library: Library, preferences: Preferences, placing: Placing) -> Self {
        Self { library, preferences, placing, is_fresh: true, profile: Default::default() }
    }

    fn course(&self) -> Course {
        Course::new(&self.library)
    }

    fn next_card(&self, cx: &Context) -> Element<Switch> {
        let next = Next::given(&self.placing, self.profile.profile.as_ref(), &self.library, cx);
        let mut children = vec![caption(&next.kicker), heading(next.title), body(&next.detail)];
        if let Some(habit) = next.habit {
            children.extend(self.promise(habit, cx.words).map(|text| caption(&text)));
            if next_level(self.placing.step(habit)).is_none() {
                children.extend(rate_in_games(&self.placing, habit, cx.words));
            }
        }
        children.push(button("next", next.label, next.go).primary());
        card(children)
    }

    fn promise(&self, habit: Habit, words: Words) -> Option<String> {
        let profile = self.profile.profile.as_ref().filter(|it| it.home == self.placing.home)?;
        let advice = profile.advice(habit).filter(|it| it.is_promising())?;
        let mean = u64::from(profile.mean_score);
        let (now, then) = (about(mean), about(mean * u64::from(advice.worth) / 1000));
        let (from, to) = (profile.chance_of_2048(), advice.chance_of_2048);
        Some(match to >= from + 30 {
            true => {
                say!(words, learn.worth_for_2048, now, then, from = chance(from), to = chance(to))
            }
            false => say!(words, learn.worth, now, then),
        })
    }

    fn step_item(&self, habit: Habit, current: Option<Habit>, cx: &Context) -> Element<Switch> {
        let (words, step, tile) = (cx.words, self.placing.step(habit), step_tile(habit));
        let (mut facts, is_current): (Vec<String>, _) = (Vec::new(), current == Some(habit));
        facts.extend(step.passed.map(|_| say!(words, learn.passed).into()));
        facts.extend(is_current.then(|| say!(words, learn.now).into()));
        let stars: usize = step.stars.iter().map(|&stars| usize::from(stars.min(3))).sum();
        facts.extend((stars > 0).then(|| say!(words, learn.stars, stars, count = 9)));
        let badge = step.passed.map_or_else(
            || {
                let unlit = (cx.palette.well, cx.palette.muted);
                let (fill, ink) = if is_current { cx.palette.tile(tile) } else { unlit };
                Some(Badge { text: format!("{}", habit as usize + 1), icon: None, fill, ink })
            },
            |_| icon_badge(Icon::Check, tile, cx.palette),
        );
        let (id, open) = (format!("step-{}", habit.name()), Go::Open(Route::Step(habit as usize)));
        item(&id, badge, (course::name(habit, words), &listed(&facts)), open)
    }

    fn practice(&self, cx: &Context) -> Element<Switch> {
        let (words, notebook) = (cx.words, CoachMemory::new(&self.library).notebook());
        let entry = |id, (icon, tile), texts, route| {
            item(id, icon_badge(icon, tile, cx.palette), texts, Go::Open(route))
        };
        let due = notebook.due(cx.today()).count();
        let state = match (due, notebook.puzzles().len()) {
            (0, 0) => say!(words, learn.notebook_empty).into(),
            (0, count) => say!(words, learn.notebook_waiting, count),
            (count, _) => say!(words, learn.notebook_due, count),
        };
        let texts = (say!(words, learn.notebook), state.as_str());
        let notebook = match due {
            0 => {
                let (badge, title) = (icon_badge(Icon::Undo, 4, cx.palette), texts.0.into());
                leaf(Kind::Item { badge, title, detail: state.clone() })
            }
            _ => entry("notebook", (Icon::Undo, 4), texts, Route::Puzzles(Puzzles::Notebook)),
        };
        let at = puzzle_of_day(&self.library, cx).map_or(0, |is_right| 1 + usize::from(is_right));
        let daily = (say!(words, daily.puzzle), say!(words, daily.puzzle_state, at));
        let positions = (say!(words, common.practice), say!(words, learn.positions_how));
        list(vec![
            entry(
                "daily-puzzle",
                (Icon::Hint, 3),
                daily,
                Route::Puzzles(Puzzles::Daily(cx.today())),
            ),
            notebook,
            entry("positions", (Icon::Grid, 5), positions, Route::Practice(None)),
        ])
    }

    fn switches(&self, words: Words) -> Element<Switch> {
        let states = [0, 1].map(|at| say!(words, settings.switch, at));
        let is_quiet = self.placing.progress.is_reminder_off.1;
        let is_off = !self.preferences.get().coach_mode;
        card(vec![
            heading(say!(words, learn.help)),
            choice(
                "reminder",
                say!(words, learn.reminders),
                &states,
                is_quiet.into(),
                Switch::Reminder,
            ),
            caption(say!(words, learn.reminders_how)),
            choice(
                "coach-mode",
                say!(words, coach.mode),
                &states,
                is_off.into(),
                Switch::CoachMode,
            ),
            caption(say!(words, coach.mode_how)),
        ])
    }
}
