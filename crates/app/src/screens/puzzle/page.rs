//! The puzzle page.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::coaching::{Basis, Report, Request};
use tilewise_jobs::{Answer, Job};
use tilewise_library::{Library, Preferences, WholeGame, Year};
use tilewise_rules::Direction;
use tilewise_words::{Words, say};

use super::attempt::{Attempt, Stage};
use super::set::{Puzzle, gather};
use crate::coach_memory::{CoachMemory, noted};
use crate::context::Context;
use crate::element::{Action, Element};
use crate::route::{Go, Puzzles, Route};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::sounds::Sound;
use crate::view::TextStyle;
use crate::widgets::{
    board_picture, button, caption, choice, direction_buttons, even_row, heading, text,
};

pub(crate) struct PuzzlePage {
    library: Library,
    source: Puzzles,
    puzzles: Vec<Puzzle>,
    place: usize,
    attempt: Attempt,
    solved_at_once: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Act {
    Try(Direction),
    Again,
    GiveUp,
    /// The position, the worse move, or the answer.
    Preview(usize),
    Next,
}

impl Action for Act {}

impl PuzzlePage {
    pub(crate) fn open(
        library: Library,
        source: Puzzles,
        game: Option<WholeGame>,
        cx: &Context,
    ) -> Option<Self> {
        let puzzles = gather(source, cx.today(), game, &CoachMemory::new(&library))?;
        Some(Self {
            library,
            source,
            puzzles,
            place: 0,
            attempt: Attempt::default(),
            solved_at_once: 0,
        })
    }

    /// A heading, and the text under it.
    fn message(&self, puzzle: &Puzzle, words: Words) -> (String, String) {
        self.attempt.verdict(puzzle, words).unwrap_or_else(|| match self.source {
            Puzzles::Finding(..) => {
                (say!(words, puzzle.find_better).into(), say!(words, puzzle.mirrored).into())
            }
            Puzzles::Daily(_) => {
                (say!(words, puzzle.find_best).into(), say!(words, daily.puzzle_task).into())
            }
            Puzzles::Notebook => {
                let goal = puzzle.goal().map(|tile| say!(words, run.puzzle, tile));
                (
                    say!(words, puzzle.find_best).into(),
                    words.run_on(say!(words, puzzle.turned), goal),
                )
            }
        })
    }

    fn speak(&self, cx: &mut Context) -> Option<Go> {
        let (title, text) = self.message(self.puzzles.get(self.place)?, cx.words);
        cx.announce(&cx.words.sentences(title.trim_end_matches(['!', '！']), &text));
        None
    }

    /// Only the first outcome counts. The day's board is not the player's, and is not kept.
    fn note(&mut self, puzzle: &Puzzle, is_solved: bool, cx: &Context) {
        if core::mem::replace(&mut self.attempt.is_noted, true) {
            return;
        }
        self.solved_at_once += usize::from(is_solved);
        let memory = CoachMemory::new(&self.library);
        if let Puzzles::Daily(day) = self.source {
            self.library.update(Year::of(day.seed()), |year: &mut Year| {
                year.answer_puzzle(day.seed(), is_solved)
            });
        } else if is_solved && self.source == Puzzles::Notebook {
            memory.change_notebook(|notebook| _ = notebook.solve(&puzzle.noted.board));
        } else if !is_solved {
            memory.change_notebook(|it| it.miss(puzzle.noted, cx.today()));
        }
    }

    fn finish(&self, cx: &mut Context) -> Go {
        if matches!(self.source, Puzzles::Daily(_)) {
            return Go::Back;
        }
        let (words, solved, count) = (cx.words, self.solved_at_once, self.puzzles.len());
        let missed = (solved < count).then(|| say!(words, puzzle.noted).into());
        cx.tell(&words.run_on(&say!(words, puzzle.tally, solved, count), missed), None);
        Go::Back
    }

    fn controls(&self, puzzle: &Puzzle, words: Words) -> [Element<Act>; 2] {
        let (lesson, attempt) = (&puzzle.lesson, &self.attempt);
        let is_last = self.place + 1 == self.puzzles.len();
        let next = button("next", say!(words, puzzle.next, at = usize::from(is_last)), Act::Next);
        let play_on = Go::Open(Route::Retry(puzzle.play_on));
        let play_on = button("play-on", say!(words, puzzle.play_on), play_on);
        if !attempt.is_over() {
            let again = button("again", say!(words, puzzle.again), Act::Again);
            let again = if attempt.stage == Stage::Asking {
                again.enabled_if(false)
            } else {
                again.primary()
            };
            let give_up = button("give-up", say!(words, lessons.answer, at = 0), Act::GiveUp);
            return [
                even_row(vec![again, give_up]),
                even_row(vec![play_on, next.enabled_if(false)]),
            ];
        }
        let previews = [None, Some(lesson.played), Some(attempt.answer(lesson))];
        let after = |direction| say!(words, lessons.after, direction = words.direction(direction));
        let names = previews.map(|it| it.map_or(say!(words, lessons.before).into(), after));
        let shown = previews.iter().position(|&it| it == attempt.preview).unwrap_or(0);
        let (label, names) = (say!(words, puzzle.compare), names.each_ref().map(String::as_str));
        let compare = choice("compare", label, &names, shown, Act::Preview).compact();
        [even_row(vec![compare]), even_row(vec![play_on, next.primary()])]
    }
}

impl Screen for PuzzlePage {
    type Action = Act;
    const MANNER: Manner = Manner { swipes: true, ..Manner::page("puzzle") };

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let puzzle = *self.puzzles.get(self.place)?;
        let lesson = &puzzle.lesson;
        match (act, self.attempt.stage) {
            (Act::Try(direction), Stage::Asking) => {
                let Some(choice) = lesson.choices[direction] else {
                    let direction = cx.words.direction(direction);
                    cx.tell(&say!(cx.words, speech.blocked, direction), None);
                    return None;
                };
                self.note(&puzzle, choice.fine, cx);
                if choice.fine { Sound::Milestone(6) } else { Sound::Slide }
                    .play(&Preferences::new(&self.library), cx);
                self.attempt.stage =
                    if choice.fine { Stage::Right } else { Stage::Wrong }(direction);
                self.attempt.show(Some(direction), lesson, cx);
            }
            // The board has moved on, so a swipe can only mean going back.
            (Act::Try(_), Stage::Wrong(_)) | (Act::Again, _) => {
                self.attempt.stage = Stage::Asking;
                self.attempt.show(None, lesson, cx);
            }
            (Act::Try(_), _) => return None,
            (Act::GiveUp, _) => {
                self.note(&puzzle, false, cx);
                self.attempt.stage = Stage::GivenUp;
                self.attempt.show(None, lesson, cx);
            }
            (Act::Preview(place), _) => {
                let previews = [None, Some(lesson.played), Some(self.attempt.answer(lesson))];
                self.attempt.show(previews[place], lesson, cx);
                return None;
            }
            (Act::Next, _) if self.place + 1 == self.puzzles.len() => return Some(self.finish(cx)),
            (Act::Next, _) => (self.place, self.attempt) = (self.place + 1, Attempt::default()),
        }
        cx.notices.clear_passing();
        self.speak(cx)
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match (signal, self.source) {
            (Signal::Shown, Puzzles::Daily(day)) if self.puzzles.is_empty() => {
                cx.think(Job::Coach(Request::Daily { day: day.0 as u32 }));
                None
            }
            (Signal::Answer(Answer::Coached(Report::Puzzle(lesson))), Puzzles::Daily(day)) => {
                // A day's board comes round again, so it is turned another way each time.
                self.puzzles = vec![Puzzle::new(&lesson?, noted(&lesson?, Basis::Player), day.0)];
                self.speak(cx)
            }
            (Signal::Shown, _) => self.speak(cx),
            (Signal::EngineFailed, _) => Some(Go::Back),
            _ => None,
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Act> {
        match shortcut {
            Shortcut::Arrow(direction) | Shortcut::Swipe(direction) => Some(Act::Try(direction)),
            Shortcut::Undo if !self.attempt.is_over() => Some(Act::Again),
            _ => None,
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        self.attempt.wake_at(cx)
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let words = cx.words;
        let mut layout = Layout::page(
            words,
            match self.source {
                Puzzles::Finding(..) => say!(words, puzzle.title),
                Puzzles::Notebook => say!(words, learn.notebook),
                Puzzles::Daily(_) => say!(words, daily.puzzle),
            },
        );
        let Some(puzzle) = self.puzzles.get(self.place) else {
            let waiting = || caption(say!(words, common.loading)).centered();
            layout.body = vec![cx.engine_progress().unwrap_or_else(waiting)];
            return layout;
        };
        let ((board, drawing), (title, message)) =
            (self.attempt.board(&puzzle.lesson, cx), self.message(puzzle, words));
        if self.puzzles.len() > 1 {
            layout.beside_title(caption(&format!("{} / {}", self.place + 1, self.puzzles.len())));
        }
        layout.stage = Some(board_picture(words, &board, drawing, None));
        layout.body =
            vec![heading(&title).centered(), text(TextStyle::Passage, &message).centered()];
        layout.body.extend(self.controls(puzzle, words));
        layout.body.extend(
            direction_buttons(words, Act::Try).into_iter().filter(|_| !self.attempt.is_over()),
        );
        layout
    }
}
