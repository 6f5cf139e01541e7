//! Temporal-difference learning of a position's health.
//!
//! Health is the chance of outliving a clock that stops at random, after 300 moves on
//! average. Unlike the score to come, it does not depend on how large the big tiles are, so all
//! stages of the game can share weights. The weights add up to its log-odds.

use std::io;

use fastrand::Rng;
use tilewise_engine::internals::{
    Bitboard, FIRST_STAGE, Features, Slides, WEIGHT_COUNT, features, one_move_earlier,
};
use tilewise_rules::Odds;

use crate::table::Table;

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
        // Four sums, so that one slow load does not hold up the additions of the others.
        let mut sums = [0.0; 4];
        for (place, &feature) in features.iter().enumerate() {
            sums[place % 4] += weights[feature as usize].get();
        }
        sums.iter().sum()
    }

    /// The move that looks best without search. `None` when the game is over.
    pub(crate) fn choose(&self, board: Bitboard) -> Option<Choice> {
        let slides = Slides::shared().all(board);
        // Without branches in between, the cache misses of all four slides overlap.
        let mut log_odds = [0.0; 4];
        for (log_odds, after) in log_odds.iter_mut().zip(slides) {
            *log_odds = self.log_odds(&features(after)) - f32::from(after == board) * 1e9;
        }
        let best = (1..4)
            .fold(0, |best, other| if log_odds[other] > log_odds[best] { other } else { best });
        (slides[best] != board).then_some(Choice { after: slides[best], log_odds: log_odds[best] })
    }

    /// Learns from a line of play, last move first. `next` is the move that would have followed.
    pub(crate) fn learn(&self, line: &[Bitboard], next: Option<Choice>) {
        let (weights, errors) = (&self.weights[..WEIGHT_COUNT], &self.errors[..2 * WEIGHT_COUNT]);
        let mut target = next.map_or(0.0, |next| one_move_earlier(logistic(next.log_odds)));
        for (index, &after) in line.iter().enumerate().rev() {
            for &feature in &features(line[index.saturating_sub(2)]) {
                errors[2 * feature as usize].prefetch();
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

pub(crate) fn opening(rng: &mut Rng) -> Bitboard {
    spawn(spawn(Bitboard(0), rng), rng)
}

/// Adds a tile at the classic odds to a board that has room for it.
pub(crate) fn spawn(board: Bitboard, rng: &mut Rng) -> Bitboard {
    spawn_at(Odds::Classic, board, rng)
}

pub(crate) fn spawn_at(odds: Odds, board: Bitboard, rng: &mut Rng) -> Bitboard {
    let mut empty = board.empty_cells();
    for _ in 0..rng.u32(..empty.count_ones()) {
        empty &= empty - 1;
    }
    let exponent = if rng.u32(..odds.four_in()) == 0 { 2 } else { 1 };
    Bitboard(board.0 | exponent << empty.trailing_zeros())
}
