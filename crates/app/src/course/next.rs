//! The one thing for a player to do next.

use alloc::string::String;

use tilewise_course::Habit;
use tilewise_jobs::coaching::Profile;
use tilewise_library::{Library, Wait, Year};
use tilewise_words::{course, say};

use super::{Course, Placing, next_level};
use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::route::{Go, Puzzles, Route};

pub(crate) struct Next {
    /// The step that it belongs to.
    pub habit: Option<Habit>,
    /// A few words above the title.
    pub kicker: String,
    pub title: &'static str,
    pub detail: String,
    /// Of the button that does it.
    pub label: &'static str,
    pub go: Go,
}

impl Next {
    /// It reads a few games, so call it when a page is shown, and not for each view.
    pub(crate) fn of(library: &Library, cx: &Context) -> Wait<Self> {
        let profile = CoachMemory::new(library).profile(&[]).map(|kept| kept.0);
        Ok(Self::given(&Course::new(library).place()?, profile.as_ref(), library, cx))
    }

    /// The notebook comes first, since it takes a minute and is due only today.
    pub(crate) fn given(
        placing: &Placing,
        profile: Option<&Profile>,
        library: &Library,
        cx: &Context,
    ) -> Self {
        let (words, today) = (cx.words, cx.today());
        let other = |title, detail, label, go| Self {
            habit: None,
            kicker: say!(words, learn.today).into(),
            title,
            detail,
            label,
            go,
        };
        let puzzles = |title, detail, source| {
            other(title, detail, say!(words, learn.solve), Go::Open(Route::Puzzles(source)))
        };
        let count = CoachMemory::new(library).notebook().due(today).count();
        if count > 0 {
            let due = say!(words, learn.notebook_due, count);
            return puzzles(say!(words, learn.notebook), due, Puzzles::Notebook);
        }
        let Some(habit) = placing.current(profile) else {
            let (title, detail) = (say!(words, learn.all_done), say!(words, learn.all_done_how));
            return match puzzle_of_day(library, cx) {
                Some(_) => other(title, detail.into(), say!(words, learn.play), Go::Practise),
                None => {
                    let detail = say!(words, daily.puzzle_state, at = 0).into();
                    puzzles(say!(words, daily.puzzle), detail, Puzzles::Daily(today))
                }
            };
        };
        let (label, go) = match next_level(placing.step(habit)) {
            Some(0) => (say!(words, learn.begin, at = 0), Go::Open(Route::Step(habit as usize))),
            Some(level) => {
                (say!(words, learn.begin, at = 1), Go::Open(Route::Mission(habit as usize, level)))
            }
            None => (say!(words, learn.use_it), Go::Practise),
        };
        Self {
            habit: Some(habit),
            kicker: say!(words, learn.step, number = habit as usize + 1, count = Habit::ALL.len()),
            title: course::name(habit, words),
            detail: course::rule(habit, placing.home, words),
            label,
            go,
        }
    }
}

/// Whether the first answer was right. `None` until there is one.
pub(crate) fn puzzle_of_day(library: &Library, cx: &Context) -> Option<bool> {
    let seed = cx.today().seed();
    library.get::<Year>(Year::of(seed))?.puzzle(seed)
}
