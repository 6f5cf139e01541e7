//! The coach's own page: a habit to work on, the notebook, every lesson, and coach mode.

use alloc::{format, vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Habit;
use tilewise_words::{Words, say};

use crate::context::Context;
use crate::profiling::Profiling;
use crate::route::{Go, Puzzles, Route};
use crate::saves::Notebook;
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::Session;
use crate::view::{Action, Widget};
use crate::widgets::{body, button, caption, card, choice, heading, item, list};

#[derive(Default)]
pub(super) struct Coach {
    profiling: Profiling,
    notebook: Notebook,
}

/// On, then off.
#[derive(Clone)]
pub(super) struct CoachMode(usize);

impl Action for CoachMode {}

impl Screen for Coach {
    type Action = CoachMode;
    const MANNER: Manner = Manner::page("coach");

    fn update(&mut self, mode: CoachMode, session: &mut Session, _: &mut Context) -> Option<Go> {
        session.change_assistance(|assistance| assistance.coach_mode = mode.0 == 0);
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                *self =
                    Self { profiling: Profiling::start(session, cx), notebook: session.notebook() }
            }
            Signal::Refresh => self.notebook = session.notebook(),
            Signal::Answer(Answer::Coached(report)) => self.profiling.take(report, session),
            _ => {}
        }
        None
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.midnight()
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        let words = cx.words;
        let mut layout = Layout::page(words, say!(words, titles.coach));
        let statistics = Go::Open(Route::Statistics);
        layout.beside_title(button("statistics", say!(words, titles.statistics), statistics));
        layout.body = vec![
            self.profiling.habit_card(cx),
            self.notebook_card(cx),
            mode_card(session.assistance().coach_mode, words),
            heading(say!(words, coach.lessons)),
            lessons(words),
        ];
        layout
    }
}

impl Coach {
    fn notebook_card(&self, cx: &Context) -> Widget {
        let (words, due) = (cx.words, self.notebook.due(cx.today()).count());
        let mut children = vec![heading(say!(words, coach.notebook))];
        match (due, self.notebook.len()) {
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

fn lessons(words: Words) -> Widget {
    use Habit::{Corner, Danger, Pairs, Room, Trap};
    let lesson = |habit: Habit| {
        let (at, open) = (habit as usize, Go::Open(Route::Puzzles(Puzzles::Drill(habit))));
        let texts = (say!(words, habits.name, at), say!(words, habits.tip, at));
        item(&format!("lesson-{}", habit.name()), None, texts, open)
    };
    let easiest_first: Vec<Widget> = [Corner, Room, Pairs, Trap, Danger].map(lesson).into();
    list(easiest_first)
}

fn mode_card(is_on: bool, words: Words) -> Widget {
    let (title, switch) =
        (say!(words, coach.mode), [0, 1].map(|at| say!(words, settings.switch, at)));
    card(vec![
        heading(title),
        body(say!(words, coach.mode_how)),
        choice("coach-mode", title, &switch, usize::from(!is_on), CoachMode).compact(),
    ])
}
