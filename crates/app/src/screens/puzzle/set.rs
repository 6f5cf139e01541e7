//! The puzzles of one sitting, and where they come from.

use alloc::vec::Vec;

use tilewise_jobs::coaching::{Basis, Lesson};
use tilewise_rules::Position;

use crate::calendar::Day;
use crate::lessons::turned;
use crate::route::{Puzzles, Retry, Source};
use crate::saves::GameId;
use crate::session::Session;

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

/// Empty for a drill, whose puzzles come from the coach. `None` if there are none.
pub(super) fn gather(source: Puzzles, today: Day, session: &mut Session) -> Option<Vec<Puzzle>> {
    let puzzles: Vec<Puzzle> = match source {
        Puzzles::Drill(_) | Puzzles::Daily(_) => return Some(Vec::new()),
        Puzzles::Lessons { id, first } => of_game(id, session)?.into_iter().skip(first).collect(),
        Puzzles::Examples(habit) => {
            let (profile, _) = session.profile(&[])?;
            let advice = profile.habits.iter().find(|advice| advice.habit == habit)?;
            advice.examples.iter().map(|&(_, lesson)| Puzzle::new(lesson, Basis::Player)).collect()
        }
        Puzzles::Notebook => {
            let notebook = session.notebook();
            let due = notebook.due(today).take(MOST_FROM_THE_NOTEBOOK);
            due.map(|entry| {
                let way = entry.lesson.move_index as usize % 7 + usize::from(entry.misses);
                let shown = Puzzle::new(turned(&entry.lesson, way), entry.basis);
                Puzzle { original: entry.lesson, ..shown }
            })
            .collect()
        }
    };
    (!puzzles.is_empty()).then_some(puzzles)
}

fn of_game(id: GameId, session: &mut Session) -> Option<Vec<Puzzle>> {
    let saved = session.load_whole(id)?;
    let (game, end) = (saved.game(), saved.game().position());
    let review = session.review(id, end)?;
    let puzzle = |&lesson: &Lesson| {
        let mut puzzle = Puzzle::new(lesson, review.basis);
        let index = game.first().moves.saturating_add(lesson.move_index as usize);
        if let Some(from) = game.position_at(index) {
            puzzle.play_on = Retry { from, original: Some(end.score), ..puzzle.play_on };
        }
        puzzle
    };
    Some(review.lessons.iter().map(puzzle).collect())
}
