//! The 4x4 network while it learns a position's health by temporal differences.
//!
//! Health is the chance of outliving a clock that stops at random, after 300 moves on
//! average. Unlike the score to come, it does not depend on how large the big tiles are, so all
//! stages of the game can share weights. The weights add up to its log-odds.

use std::io;

use tilewise_engine::internals::{FIRST_STAGE, Features, WEIGHT_COUNT, features, one_move_earlier};
use tilewise_rules::{Bitboard, Slides};

use crate::learner::Learner;

/// The share of a target that comes from later moves rather than from the next estimate.
const LAMBDA: f32 = 0.7;
/// Untried positions look good, so that they get tried.
const FIRST_LOG_ODDS: f32 = 2.0;
const DAMPING: f32 = 0.015;
/// Each board selects so many weights of the tables.
const TABLE_FEATURES: f32 = (size_of::<Features>() / 4 - 1) as f32;

pub(super) struct Student(pub(super) Learner);

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) after: Bitboard,
    pub(super) log_odds: f32,
}

impl Student {
    pub(super) fn new() -> io::Result<Self> {
        let learner = Learner::new(WEIGHT_COUNT, DAMPING)?;
        learner.weights[..FIRST_STAGE]
            .iter()
            .for_each(|it| it.set(FIRST_LOG_ODDS / TABLE_FEATURES));
        Ok(Self(learner))
    }

    /// The move that looks best without search. `None` when the game is over.
    pub(super) fn choose(&self, board: Bitboard) -> Option<Choice> {
        let slides = Slides::shared().all(board);
        let all_features =
            [features(slides[0]), features(slides[1]), features(slides[2]), features(slides[3])];
        self.0.expect_to_sum(all_features.as_flattened());
        let mut best = Choice { after: board, log_odds: f32::MIN };
        for (after, features) in slides.into_iter().zip(&all_features) {
            let log_odds = if after == board { f32::MIN } else { self.0.sum(features) };
            if log_odds > best.log_odds {
                best = Choice { after, log_odds };
            }
        }
        (best.after != board).then_some(best)
    }

    /// Learns from a line of play, last move first. `next` is the move that would have followed.
    pub(super) fn learn(&self, line: &[Bitboard], next: Option<Choice>) {
        let mut target = next.map_or(0.0, |next| one_move_earlier(logistic(next.log_odds)));
        for (index, &after) in line.iter().enumerate().rev() {
            self.0.expect_to_learn(&features(line[index.saturating_sub(2)]));
            let health = self.0.learn(&features(after), logistic, target);
            target = one_move_earlier(health + LAMBDA * (target - health));
        }
    }
}

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
