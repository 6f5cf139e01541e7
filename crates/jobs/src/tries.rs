//! How often the engine made a goal tile, and what that says of its chance.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub made: u16,
    pub played: u16,
    pub is_last: bool,
}

impl Tries {
    /// The whole percentages between which the chance lies, 19 times in 20: Wilson's interval at two
    /// standard errors, rounded outwards.
    pub fn percent_range(self) -> (u64, u64) {
        let (played, made) = (u64::from(self.played), u64::from(self.made.min(self.played)));
        let centre = 100 * (made + 2);
        let spread = (40_000 * made * (played - made) / played.max(1) + 40_000).isqrt();
        (
            centre.saturating_sub(spread) / (played + 4),
            (centre + spread).div_ceil(played + 4).min(100),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_range_narrows_with_the_tries_and_is_never_a_certainty() {
        let range = |made, played| Tries { made, played, is_last: true }.percent_range();
        assert_eq!([range(0, 0), range(5, 10), range(200, 400)], [(0, 100), (23, 77), (45, 55)]);
        assert_eq!([range(0, 400), range(400, 400)], [(0, 1), (99, 100)]);
    }
}
