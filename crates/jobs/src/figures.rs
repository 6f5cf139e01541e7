//! Figures that follow from the coach's reports.

use tilewise_rules::Size;

use crate::coaching::{Profile, Rate};

const LEAST_OPPORTUNITIES: u32 = 8;

impl Profile {
    /// In permille.
    pub fn chance_of_2048(&self) -> u16 {
        let goal = self.reached.iter().find(|(tile, _)| *tile == Size::STANDARD.goal());
        goal.map_or(0, |&(_, chance)| chance)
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
