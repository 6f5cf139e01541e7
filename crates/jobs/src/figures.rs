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
        let hurts = |fact: &Fact| {
            self.habits.iter().any(|it| it.habit.name() == fact.name() && it.worth < 1000)
        };
        // Danger is no matter of taste: it is how a fatal move and an exception are explained.
        let doubtful =
            [Fact::Corner, Fact::Trap, Fact::Stuck, Fact::Chain, Fact::Pairs, Fact::Room];
        let harmful = doubtful.into_iter().filter(hurts).collect();
        Pupil { model: self.model.clone(), avoided: self.avoided, harmful }
    }
}
