//! The coach's own page: a habit to work on, the notebook, every lesson, and coach mode.

use alloc::{format, vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Habit;
use tilewise_library::{Notebook, Preferences};
use tilewise_words::{Words, say};

use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::element::{Action, Element};
use crate::player_profile::PlayerProfile;
use crate::route::{Go, Puzzles, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::widgets::{body, button, caption, card, choice, heading, item, list};

pub(super) struct Coach {
    memory: CoachMemory,
    preferences: Preferences,
    profiling: PlayerProfile,
    notebook: Notebook,
}

/// On, then off.
#[derive(Clone)]
pub(super) struct CoachMode(usize);

impl Action for CoachMode {}

impl Screen for Coach {
    type Action = CoachMode;
    const MANNER: Manner = Manner::page("coach");

    fn update(&mut self, mode: CoachMode, _: &mut Context) -> Option<Go> {
        self.preferences.change(|settings| settings.coach_mode = mode.0 == 0);
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                (self.profiling, self.notebook) =
                    (PlayerProfile::start(&self.memory, cx), self.memory.notebook());
            }
            Signal::Refresh => {
                self.profiling.go_on(&self.memory, cx);
                self.notebook = self.memory.notebook();
            }
            Signal::Answer(Answer::Coached(report)) => self.profiling.take(report, &self.memory),
            _ => {}
        }
        None
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.midnight()
    }

    fn view(&self, cx: &Context) -> Layout<CoachMode> {
        let words = cx.words;
        let mut layout = Layout::page(words, say!(words, titles.coach));
        let statistics = Go::Open(Route::Statistics);
        layout.beside_title(button("statistics", say!(words, titles.statistics), statistics));
        layout.body = vec![
            self.profiling.habit_card(cx),
            self.notebook_card(cx),
            mode_card(self.preferences.get().coach_mode, words),
            heading(say!(words, coach.lessons)),
            lessons(words),
        ];
        layout
    }
}

impl Coach {
    pub(super) fn new(memory: CoachMemory, preferences: Preferences) -> Self {
        Self { memory, preferences, profiling: Default::default(), notebook: Default::default() }
    }

    fn notebook_card(&self, cx: &Context) -> Element<CoachMode> {
        let (words, due) = (cx.words, self.notebook.due(cx.today()).count());
        let mut children = vec![heading(say!(words, coach.notebook))];
        match (due, self.notebook.puzzles().len()) {
            (0, 0) => children.push(caption(say!(words, coach.notebook_empty))),
            (0, count) => children.push(body(&say!(words, coach.notebook_waiting, count))),
            (count, _) => {
                let open = Go::Open(Route::Puzzles(Puzzles::Notebook));
                children.push(body(&say!(words, coach.notebook_due, count)));
                children.push(button("notebook", say!(words, coach.solve), open).primary());
            }
        }
        card(children)
    }
}

fn lessons(words: Words) -> Element<CoachMode> {
    use Habit::{Corner, Danger, Pairs, Room, Trap};
    let lesson = |habit: Habit| {
        let (at, open) = (habit as usize, Go::Open(Route::Puzzles(Puzzles::Drill(habit))));
        let texts = (say!(words, habits.name, at), say!(words, habits.tip, at));
        item(&format!("lesson-{}", habit.name()), None, texts, open)
    };
    let easiest_first: Vec<Element<CoachMode>> =
        [Corner, Room, Pairs, Trap, Danger].map(lesson).into();
    list(easiest_first)
}

fn mode_card(is_on: bool, words: Words) -> Element<CoachMode> {
    let (title, switch) =
        (say!(words, coach.mode), [0, 1].map(|at| say!(words, settings.switch, at)));
    card(vec![
        heading(title),
        body(say!(words, coach.mode_how)),
        choice("coach-mode", title, &switch, usize::from(!is_on), CoachMode).compact(),
    ])
}
