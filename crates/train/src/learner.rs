//! Temporal-difference learning of a position's health.
//!
//! Health is the chance of outliving a clock that stops at random, after 300 moves on
//! average. Unlike the score to come, it does not depend on how large the big tiles are, so all
//! stages of the game can share weights. The weights add up to its log-odds.

use std::io;

use tilewise_engine::internals::{
    Bitboard, FIRST_STAGE, Features, Slides, WEIGHT_COUNT, features, one_move_earlier,
};

use crate::table::{Table, prefetch};

/// The share of a target that comes from later moves rather than from the next estimate.
const LAMBDA: f32 = 0.7;
/// Untried positions look good, so that they get tried.
const FIRST_LOG_ODDS: f32 = 2.0;
/// Errors are divided by the logistic's slope plus this. Below 0.01 learning can diverge.
const DAMPING: f32 = 0.015;
const FEATURE_COUNT: f32 = size_of::<Features>() as f32 / 4.0;

pub(crate) struct Learner {
    pub(crate) weights: Table,
    /// For each weight, the sum of its errors and the sum of their sizes. Their ratio is its
    /// learning rate (temporal coherence): it falls once the errors are only noise.
    pub(crate) errors: Table,
}

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) after: Bitboard,
    pub(crate) log_odds: f32,
}

impl Learner {
    pub(crate) fn new() -> io::Result<Self> {
        let weights = Table::zeroed(WEIGHT_COUNT)?;
        for weight in &weights[..FIRST_STAGE] {
            weight.set(FIRST_LOG_ODDS / (FEATURE_COUNT - 1.0));
        }
        Ok(Self { weights, errors: Table::zeroed(2 * WEIGHT_COUNT)? })
    }

    #[inline(always)]
    fn log_odds(&self, features: &Features) -> f32 {
        let weights = &self.weights[..WEIGHT_COUNT];
        let (tables, stage) = features.as_chunks::<4>();
        // Four sums, so that one slow load does not hold up the other additions.
        let mut sums = [weights[stage[0] as usize].get(), 0.0, 0.0, 0.0];
        for four in tables {
            for (sum, &feature) in sums.iter_mut().zip(four) {
                *sum += weights[feature as usize].get();
            }
        }
        sums.iter().sum()
    }

    /// The move that looks best without search. `None` when the game is over.
    pub(crate) fn choose(&self, board: Bitboard) -> Option<Choice> {
        let slides = Slides::shared().all(board);
        let all_features =
            [features(slides[0]), features(slides[1]), features(slides[2]), features(slides[3])];
        let weights = &self.weights[..WEIGHT_COUNT];
        for &feature in all_features.as_flattened() {
            prefetch(weights, feature as usize);
        }
        let mut best = Choice { after: board, log_odds: f32::MIN };
        for (after, features) in slides.into_iter().zip(&all_features) {
            let log_odds = if after == board { f32::MIN } else { self.log_odds(features) };
            if log_odds > best.log_odds {
                best = Choice { after, log_odds };
            }
        }
        (best.after != board).then_some(best)
    }

    /// Learns from a line of play, last move first. `next` is the move that would have followed.
    pub(crate) fn learn(&self, line: &[Bitboard], next: Option<Choice>) {
        let (weights, errors) = (&self.weights[..WEIGHT_COUNT], &self.errors[..2 * WEIGHT_COUNT]);
        let mut target = next.map_or(0.0, |next| one_move_earlier(logistic(next.log_odds)));
        for (index, &after) in line.iter().enumerate().rev() {
            for &feature in &features(line[index.saturating_sub(2)]) {
                prefetch(errors, 2 * feature as usize);
            }
            let features = &features(after);
            let mut log_odds = self.log_odds(features);
            let health = logistic(log_odds);
            let error = (target - health) / (health * (1.0 - health) + DAMPING);
            for &feature in features {
                let feature = feature as usize;
                let (signed, absolute) = (&errors[2 * feature], &errors[2 * feature + 1]);
                let (signed_sum, absolute_sum) = (signed.get(), absolute.get());
                let rate = (signed_sum.abs() + 1e-20) / (absolute_sum + 1e-20);
                let step = error / FEATURE_COUNT * rate;
                weights[feature].set(weights[feature].get() + step);
                signed.set(signed_sum + error);
                absolute.set(absolute_sum + error.abs());
                log_odds += step;
            }
            target = one_move_earlier(LAMBDA * target + (1.0 - LAMBDA) * logistic(log_odds));
        }
    }
}

pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
