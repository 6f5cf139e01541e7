//! How the four directions compare, for hints and for practice.

use alloc::{format, string::String};

use tilewise_rules::Direction;

use crate::Rating;
use crate::draw::magnified;
use crate::view::{Icon, Kind, Widget};
use crate::widgets::{even_row, leaf};
use crate::words::{Language, percent, roughly};

impl Rating {
    /// What a direction gives up against the best, in thousandths. Less than one is within
    /// the search's noise.
    fn loss(&self, direction: Direction) -> Option<u64> {
        let (best, value) = (self.values[self.best? as usize]?, self.values[direction as usize]?);
        Some(best.saturating_sub(value).saturating_mul(1000) / best.max(1))
    }

    fn standing(&self, direction: Direction, words: Language) -> String {
        match self.loss(direction) {
            None => words.say("No move", "不能动").into(),
            Some(_) if self.best == Some(direction) => words.say("Best", "最佳").into(),
            Some(0) => words.say("As good", "差不多").into(),
            Some(loss) => format!("−{}", percent(loss)),
        }
    }

    pub(crate) fn meters(&self, words: Language) -> Widget {
        let meter = |direction: Direction| {
            let kept = self.loss(direction).map_or(0.0, |loss| 1.0 - loss as f32 / 1000.0);
            leaf(Kind::Meter {
                label: words.direction(direction).into(),
                icon: Some([Icon::Up, Icon::Right, Icon::Down, Icon::Left][direction as usize]),
                text: self.standing(direction, words),
                fraction: magnified(kept),
                strong: self.best == Some(direction),
            })
        };
        even_row(
            [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(meter).into(),
        )
    }

    pub(crate) fn sentence(&self, words: Language) -> String {
        let Some(best) = self.best else {
            return words.say("No direction moves.", "任何方向都无法移动。").into();
        };
        words.fill(
            "{0} is best: expect about {1} more points.",
            "建议{0}（引擎预计还能得约 {1} 分）。",
            &[&words.direction(best), &roughly(self.values[best as usize].unwrap_or(0))],
        )
    }
}
