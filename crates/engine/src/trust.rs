//! How far the engine's figures hold. docs/grades.md has the measurements behind this.

use tilewise_rules::{Grade, Odds, Rules};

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
    /// Only blunders, which are then the decisive moves. Accuracy must not be shown.
    Blunders,
    /// Only mistakes and blunders, and so the decisive moves. Accuracy must not be shown.
    Mistakes,
    All,
}

impl Grades {
    /// Costlier grades hold too.
    pub const fn least(self) -> Grade {
        match self {
            Self::Blunders => Grade::Blunder,
            Self::Mistakes => Grade::Mistake,
            Self::All => Grade::Forced,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trust {
    pub worth: Worth,
    pub grades: Grades,
}

impl Trust {
    /// For boards that the heuristic rates.
    pub(crate) const LEAST: Self = Self { worth: Worth::Order, grades: Grades::Blunders };

    pub fn of(rules: Rules) -> Self {
        let (worth, grades) = match (rules.size.cells(), rules.odds) {
            (8, _) => (Worth::Exact, Grades::All),
            (9 | 12, _) | (16, Odds::Classic) => (Worth::Estimate, Grades::All),
            (16, _) => (Worth::Order, Grades::Mistakes),
            _ => return Self::LEAST,
        };
        Self { worth, grades }
    }

    /// Whether some grades do not hold.
    pub fn is_rough(self) -> bool {
        self.grades != Grades::All
    }
}
