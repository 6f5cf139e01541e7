//! How far the engine's figures hold. docs/boards.md has the measurements behind this.

use tilewise_rules::Rules;

/// What the values of a rating, and the losses in a review, may be taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// They only put the directions in order, and must not be shown as points or shares.
    #[default]
    Order,
    /// Estimates of the further points.
    Estimate,
    /// The further points that perfect play expects.
    Exact,
}

impl Worth {
    pub const fn name(self) -> &'static str {
        ["order", "estimate", "exact"][self as usize]
    }
}

/// Which of a review's grades hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grades {
    /// Only mistakes and blunders, and so the decisive moves. Accuracy must not be shown.
    Mistakes,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trust {
    pub worth: Worth,
    pub grades: Grades,
}

impl Trust {
    pub fn of(rules: Rules) -> Self {
        if rules == Rules::default() {
            Self { worth: Worth::Estimate, grades: Grades::All }
        } else {
            Self { worth: Worth::Order, grades: Grades::Mistakes }
        }
    }

    /// Whether grades rest on less than values that were learnt or solved for these rules.
    pub fn is_rough(self) -> bool {
        self.worth == Worth::Order
    }
}
