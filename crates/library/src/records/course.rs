//! How far the player has come on the road to 2048.

use crate::calendar::Day;
use crate::{Record, Scope, fields};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CourseStep {
    /// The most that each mission has earned, from easy to hard.
    pub stars: [u8; 3],
    /// Missions begun, so that the next one is another.
    pub tries: u32,
    /// When real games first showed the habit.
    pub passed: Option<Day>,
}

fields!(struct CourseStep { stars, tries, passed });

/// Each choice has the date at which it was made, and the later one wins a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CourseProgress {
    /// Corner, directions, pairs, chain, trap, recover, danger, fold.
    pub steps: [CourseStep; 8],
    /// Twice the avoided direction, clockwise from up; and one more if the corner is at the right
    /// when that direction is up.
    pub home: Option<(u64, u8)>,
    /// The step whose missions were played last.
    pub focus: Option<(u64, u8)>,
    pub is_reminder_off: (u64, bool),
}

fields!(struct CourseProgress { steps, home, focus, is_reminder_off });

impl Record for CourseProgress {
    const KEY: &str = "course";
    const SCOPE: Scope = Scope::Player;
    type Name = ();

    fn merge(mut self, other: Self) -> Self {
        for (ours, theirs) in self.steps.iter_mut().zip(other.steps) {
            ours.stars = core::array::from_fn(|level| ours.stars[level].max(theirs.stars[level]));
            ours.tries = ours.tries.max(theirs.tries);
            ours.passed = ours.passed.into_iter().chain(theirs.passed).min_by_key(|day| day.0);
        }
        Self {
            home: self.home.max(other.home),
            focus: self.focus.max(other.focus),
            is_reminder_off: self.is_reminder_off.max(other.is_reminder_off),
            ..self
        }
    }
}
