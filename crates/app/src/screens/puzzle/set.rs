//! The puzzles of one sitting, and where they come from.

use alloc::vec::Vec;

use tilewise_jobs::coaching::{Basis, Lesson};
use tilewise_library::{Day, WholeGame};
use tilewise_rules::{Direction, Position};

use crate::coach_memory::{CoachMemory, kept_review, lesson_of};
use crate::lessons::turned;
use crate::route::{Puzzles, Retry, Source};

/// A sitting should take a minute or two.
const MOST_FROM_THE_NOTEBOOK: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Puzzle {
    pub lesson: Lesson,
    /// The same, as the notebook holds it: unturned.
    pub original: Lesson,
    pub basis: Basis,
    pub play_on: Retry,
}

impl Puzzle {
    pub(super) fn new(lesson: Lesson, basis: Basis) -> Self {
        let from = Position::start(lesson.board);
        let play_on = Retry::new(from, lesson.odds, Source::Puzzle);
        Self { lesson, original: lesson, basis, play_on }
    }
}

/// Empty for the day's puzzle, which comes from the coach. `None` if there are none.
pub(super) fn gather(
    source: Puzzles,
    today: Day,
    game: Option<WholeGame>,
    memory: &CoachMemory,
) -> Option<Vec<Puzzle>> {
    let puzzles: Vec<Puzzle> = match source {
        Puzzles::Daily(_) => return Some(Vec::new()),
        Puzzles::Finding(_, index) => alloc::vec![of_finding(&game?, index)?],
        Puzzles::Notebook => {
            let notebook = memory.notebook();
            let due = notebook.due(today).take(MOST_FROM_THE_NOTEBOOK);
            due.map(|entry| {
                let (lesson, basis) = lesson_of(&entry.noted);
                let way = lesson.move_index as usize % 7 + usize::from(entry.misses);
                Puzzle { original: lesson, ..Puzzle::new(turned(&lesson, way), basis) }
            })
            .collect()
        }
    };
    (!puzzles.is_empty()).then_some(puzzles)
}

/// Its answer has been shown, so the board is mirrored in the way that changes that.
fn of_finding(whole: &WholeGame, index: u32) -> Option<Puzzle> {
    let review = kept_review(whole)?;
    let lesson = review.findings.iter().map(|it| it.lesson).find(|it| it.move_index == index)?;
    let is_upright = matches!(lesson.better, Direction::Up | Direction::Down);
    Some(Puzzle {
        original: lesson,
        ..Puzzle::new(turned(&lesson, is_upright.into()), review.basis)
    })
}
