//! Which data file serves which rules.

use tilewise_rules::{Odds, Rules, Size};

use crate::small::is_small;

/// A file that the engine needs for some rules: `data/NAME.bin` in this crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataFile(pub(crate) Rules);

impl DataFile {
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = Size::ALL.into_iter().filter(|&size| is_small(size));
        let small = sizes.flat_map(|size| Odds::ALL.map(|odds| Rules { size, odds }));
        small.chain([Rules::default()]).map(Self)
    }

    /// `None` for rules that need no data.
    pub fn of(rules: Rules) -> Option<Self> {
        match rules.size {
            Size::STANDARD => Some(Self(Rules::default())),
            size => is_small(size).then_some(Self(rules)),
        }
    }

    /// Such as `4x4` or `3x3-classic`.
    pub fn name(self) -> String {
        match self.0 {
            Rules { size: Size::STANDARD, .. } => Size::STANDARD.name(),
            Rules { size, odds } => format!("{}-{}", size.name(), odds.name()),
        }
    }
}
