//! The scores that a ranking of friends goes by. None of them is assisted.

use alloc::{format, vec::Vec};

use super::Session;
use crate::Score;

impl Session {
    /// The best at the live game's size and odds, and today's result. No score is 0 points.
    pub(crate) fn ranked_scores(&mut self) -> [Score; 2] {
        let (rules, today) = (self.rules(), self.today());
        let list = format!("{}-{}", rules.size.name(), rules.odds.name());
        let result = self.result_of_day(today).filter(|result| !result.assisted);
        [
            Score { list, round: 0, points: self.best(rules).unassisted },
            Score {
                list: "daily".into(),
                round: today.seed(),
                points: result.map_or(0, |it| it.score),
            },
        ]
    }

    pub(crate) fn earned_scores(&mut self) -> Vec<Score> {
        self.ranked_scores().into_iter().filter(|score| score.points > 0).collect()
    }
}
