//! The puzzles of one sitting, and where they come from.

use alloc::vec::Vec;

use tilewise_jobs::coaching::Lesson;
use tilewise_library::{Day, NotedMove, WholeGame};
use tilewise_rules::{Direction, Position};

use crate::coach_memory::{CoachMemory, kept_review, lesson_of, noted};
use crate::lessons::{tile, turned};
use crate::route::{Puzzles, Retry, Source};

/// A sitting should take a minute or two.
const MOST_FROM_THE_NOTEBOOK: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Puzzle {
    pub lesson: Lesson,
    /// The same, as the notebook holds it: unturned.
    pub noted: NotedMove,
    pub play_on: Retry,
}

impl Puzzle {
    /// `way` says how it is [`turned`].
    pub(super) fn new(lesson: &Lesson, noted: NotedMove, way: usize) -> Self {
        let lesson = turned(lesson, way);
        let from = Position::start(lesson.board);
        let play_on = Retry::new(from, lesson.odds, Source::Puzzle);
        Self { lesson, noted, play_on }
    }

    /// The tile that is played for, if the puzzle is from an attempt in Practice.
    pub(super) fn goal(&self) -> Option<u64> {
        (self.noted.basis == NotedMove::OF_THE_GOAL).then(|| tile(self.noted.goal))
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
                let lesson = lesson_of(&entry.noted);
                let way = lesson.move_index as usize % 7 + usize::from(entry.misses);
                Puzzle::new(&lesson, entry.noted, way)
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
    Some(Puzzle::new(&lesson, noted(&lesson, review.basis), is_upright.into()))
}
