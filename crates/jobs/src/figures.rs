//! Figures that follow from the coach's reports.

use tilewise_rules::Size;

use crate::coaching::{Fact, Profile, Pupil, Rate};

const LEAST_OPPORTUNITIES: u32 = 8;

impl Profile {
    /// In permille.
    pub fn chance_of_2048(&self) -> u16 {
        let goal = self.reached.iter().find(|(tile, _)| *tile == Size::STANDARD.goal());
        goal.map_or(0, |&(_, chance)| chance)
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

impl Rate {
    /// How often the habit was kept to, in permille. `None` if it mattered too seldom to say.
    pub fn kept(self) -> Option<u16> {
        let kept = u64::from(self.opportunities.saturating_sub(self.offences));
        let share = || (1000 * kept / u64::from(self.opportunities)) as u16;
        (self.opportunities >= LEAST_OPPORTUNITIES).then(share)
    }
}
