//! How far the player has come with one puzzle, and what the board and the words then are.

use alloc::string::String;

use tilewise_jobs::coaching::Lesson;
use tilewise_rules::{Board, Direction, Spawn, Step};
use tilewise_words::{Words, percent, say};

use super::set::Puzzle;
use crate::context::Context;
use crate::draw::animation::{Animation, Change, moving};
use crate::draw::board::{mark_cells, mark_direction, still};
use crate::lessons;
use crate::view::Drawing;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Asking,
    Wrong(Direction),
    Right(Direction),
    GivenUp,
}

#[derive(Default)]
pub(super) struct Attempt {
    pub stage: Stage,
    /// Its first outcome has been counted.
    pub is_noted: bool,
    /// The slide that the board shows.
    pub preview: Option<Direction>,
    animation: Option<Animation>,
}

impl Attempt {
    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Right(_) | Stage::GivenUp)
    }

    /// The move that is shown as the answer: the player's own, if that was as good.
    pub(super) fn answer(&self, lesson: &Lesson) -> Direction {
        if let Stage::Right(direction) = self.stage { direction } else { lesson.better }
    }

    pub(super) fn show(&mut self, preview: Option<Direction>, lesson: &Lesson, cx: &Context) {
        let slide = |direction| {
            let step = Step { direction, spawn: Spawn { cell: 0, exponent: 0 } };
            Animation::new(Change::Moved(lesson.board, step), cx.now(), 1.5 * cx.pace)
        };
        (self.preview, self.animation) = (preview, preview.and_then(slide));
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        cx.frames_until(self.animation.map(|animation| animation.ends_at()))
    }

    pub(super) fn board(&self, lesson: &Lesson, cx: &Context) -> (Board, Drawing) {
        let (palette, size) = (cx.palette, lesson.board.size());
        let Some(direction) = self.preview else {
            let marked = || lessons::position(lesson, palette);
            return (
                lesson.board,
                if self.is_over() { marked() } else { still(&lesson.board, palette) },
            );
        };
        let (board, cells) = lessons::after(lesson, direction);
        let mut drawing = moving(&board, self.animation, cx.now(), palette);
        if self.wake_at(cx).is_none() {
            mark_cells(&mut drawing, size, cells, palette);
        }
        let is_fine = lesson.choices[direction].is_some_and(|choice| choice.fine);
        let colors = if is_fine { palette.advice() } else { palette.fault() };
        mark_direction(&mut drawing, size, direction, colors);
        (board, drawing)
    }

    /// A verdict in a word or two, and what there is to say. `None` while the question stands.
    pub(super) fn verdict(&self, puzzle: &Puzzle, words: Words) -> Option<(String, String)> {
        let (lesson, better) = (&puzzle.lesson, words.towards(puzzle.lesson.better));
        let explain = |worse: Direction, names_better| match puzzle.goal() {
            Some(tile) => {
                let share = percent(lesson.choices[worse].map_or(0, |choice| choice.cost.into()));
                say!(words, run.gives_away, direction = words.towards(worse), share, tile)
            }
            None => lessons::explain(lesson, worse, names_better, words),
        };
        let why = || explain(lesson.played, true);
        Some(match self.stage {
            Stage::Asking => return None,
            Stage::Wrong(tried) => (say!(words, puzzle.wrong).into(), explain(tried, false)),
            Stage::Right(tried) if tried != lesson.better => {
                (say!(words, puzzle.as_good, better), why())
            }
            Stage::Right(_) => (say!(words, puzzle.right).into(), why()),
            Stage::GivenUp => (say!(words, puzzle.answer, direction = better), why()),
        })
    }
}
