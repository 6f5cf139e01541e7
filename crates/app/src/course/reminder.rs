//! The step that is being learnt, said beside the board of an ordinary game.

use alloc::{boxed::Box, format, string::String};

use tilewise_course::{Habit, Home, Outlook};
use tilewise_rules::{Board, Direction};
use tilewise_words::{Words, course, say};

use super::Course;

/// For how many moves after a miss it is said, then the rule is, and then only the step's name.
const MISS_MOVES: usize = 4;
const RULE_MOVES: usize = 25;
const NAME_MOVES: usize = 60;

/// It speaks only of moves that have been made, and names none, so it gives no help with a board.
/// Play holds it as a trait object, which keeps the course out of the first load.
pub(crate) trait Reminder {
    /// `board` is the one before the move. True if the move broke the habit.
    fn note(&mut self, board: &Board, played: Direction) -> bool;

    /// `None` once it has faded.
    fn text(&self, words: Words) -> Option<String>;
}

struct StepReminder {
    habit: Habit,
    home: Home,
    /// The games before this one have just passed the step, and that is all that is left to say.
    is_passed: bool,
    has_missed: bool,
    /// Since the last miss, or since the game was opened.
    moves: usize,
}

impl Course {
    /// Of the step whose missions were played last, until it is passed.
    pub(crate) fn reminder(&self) -> Option<Box<dyn Reminder>> {
        let progress = self.progress();
        let habit = *Habit::ALL.get(usize::from(progress.focus?.1))?;
        if progress.steps[habit as usize].passed.is_some() || progress.is_reminder_off.1 {
            return None;
        }
        let is_passed = self.place().is_ok_and(|placing| placing.just_passed.contains(&habit));
        let home = Home::numbered(self.progress().home?.1);
        Some(Box::new(StepReminder { habit, home, is_passed, has_missed: false, moves: 0 }))
    }
}

impl Reminder for StepReminder {
    fn note(&mut self, board: &Board, played: Direction) -> bool {
        let outlook = Outlook::of(board, self.home).filter(|_| !self.is_passed);
        let is_miss = outlook.is_some_and(|it| it.breaks(self.habit, played));
        self.has_missed |= is_miss;
        self.moves = if is_miss { 0 } else { self.moves + 1 };
        is_miss
    }

    fn text(&self, words: Words) -> Option<String> {
        let (at, name) = (self.habit as usize, course::name(self.habit, words));
        Some(match self.moves {
            ..RULE_MOVES if self.is_passed => say!(words, learn.just_passed, name),
            ..MISS_MOVES if self.has_missed => say!(words, habits.missed, at).into(),
            ..RULE_MOVES => course::reminder(self.habit, self.home, words),
            RULE_MOVES..NAME_MOVES if !self.is_passed => format!("✓ {name}"),
            _ => return None,
        })
    }
}
