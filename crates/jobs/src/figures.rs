//! Figures that follow from the coach's reports.

use tilewise_course::Habit;
use tilewise_rules::Size;

use crate::coaching::{Fact, HabitAdvice, Profile, Pupil};

impl Profile {
    /// In permille.
    pub fn chance_of_2048(&self) -> u16 {
        let goal = self.reached.iter().find(|(tile, _)| *tile == Size::STANDARD.goal());
        goal.map_or(0, |&(_, chance)| chance)
    }

    /// `None` for a player who is too strong to imitate.
    pub fn advice(&self, habit: Habit) -> Option<&HabitAdvice> {
        self.habits.iter().find(|advice| advice.habit == habit)
    }

    pub fn pupil(&self) -> Pupil {
        let hurting = self.habits.iter().filter(|advice| advice.worth < 1000);
        let harmful = hurting.flat_map(|advice| facts_of(advice.habit)).copied().collect();
        Pupil { model: self.model.clone(), avoided: self.avoided, harmful }
    }
}

/// The reasons that a player would take for advice to keep this habit.
fn facts_of(habit: Habit) -> &'static [Fact] {
    match habit {
        Habit::Corner => &[Fact::Corner],
        Habit::Pairs => &[Fact::Pairs, Fact::Room],
        Habit::Chain => &[Fact::Chain],
        Habit::Trap => &[Fact::Trap, Fact::Stuck],
        Habit::Fold => &[Fact::BigPair],
        // Danger is no matter of taste: it is how a fatal move and an exception are explained.
        Habit::Danger | Habit::Directions | Habit::Recover => &[],
    }
}
