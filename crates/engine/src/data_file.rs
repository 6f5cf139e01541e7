//! Which data file serves which rules.

use tilewise_rules::{Rules, Size};

/// A file that the engine needs for some rules: `data/NAME.bin` in this crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataFile(pub(crate) Rules);

impl DataFile {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self(Rules::default())].into_iter()
    }

    /// `None` for rules that need no data.
    pub fn of(rules: Rules) -> Option<Self> {
        (rules.size == Size::STANDARD).then(|| Self(Rules::default()))
    }

    /// Such as `4x4` or `3x3-classic`.
    pub fn name(self) -> String {
        self.0.size.name()
    }
}
