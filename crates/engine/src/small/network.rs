//! A guess at the further points of a slid board.
//!
//! The weights give a *share*. It is a share of the board's *room*: the ceiling of its stage, which
//! is the score that a sound board of that stage ends with, less the score that its tiles stand for.

use tilewise_rules::{Bitboard, Shape, Size};

use super::tuples::{STAGES, Tuples, stage, weight_count};

/// What the weights of one stage start from, and what their share is of.
#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub bias: f32,
    pub ceiling: f32,
}

impl Stage {
    #[inline(always)]
    pub fn room(self, after: Bitboard) -> f32 {
        // A board can be ahead of its stage, and still has something to play for.
        (self.ceiling - after.score() as f32).max(self.ceiling / 64.0)
    }
}

/// Near enough the logistic function, in arithmetic that every device does alike.
#[inline(always)]
pub fn share(log_odds: f32) -> f32 {
    let odds_against = (0..6).fold(1.0 - log_odds.clamp(-20.0, 20.0) / 64.0, |x, _| x * x);
    1.0 / (1.0 + odds_against)
}

/// The weight that a byte stands for. Steps are finest near 0, where most weights are.
pub fn weight(code: i8) -> f32 {
    let code = f32::from(code);
    code * (1.0 / 256.0 + code.abs() / 4096.0)
}

pub(crate) struct Network {
    size: Size,
    tuples: Tuples,
    stages: Vec<Stage>,
    codes: Vec<u8>,
    weights: [f32; 256],
}

impl Network {
    pub(crate) fn byte_count(size: Size) -> usize {
        weight_count(size) + STAGES * 8
    }

    /// `bytes` are [`Self::byte_count`]: a code for each weight, then each stage's two numbers.
    pub(crate) fn from_bytes(shape: &Shape, mut bytes: Vec<u8>) -> Self {
        let stages = bytes.split_off(bytes.len() - STAGES * 8);
        let stages = stages.as_chunks().0.as_chunks().0.iter().map(|&[bias, ceiling]| Stage {
            bias: f32::from_le_bytes(bias),
            ceiling: f32::from_le_bytes(ceiling),
        });
        Self {
            size: shape.size,
            tuples: Tuples::new(shape),
            stages: stages.collect(),
            codes: bytes,
            weights: std::array::from_fn(|code| weight(code as i8)),
        }
    }

    #[inline(always)]
    pub(crate) fn room(&self, after: Bitboard, total: u32) -> f32 {
        self.stages[stage(self.size, total)].room(after)
    }

    #[inline(always)]
    pub(crate) fn points(&self, after: Bitboard, total: u32) -> f32 {
        let index = stage(self.size, total);
        let (tuples, stage) = (&self.tuples, self.stages[index]);
        let features = tuples.features(tuples.view(after), index);
        let weights = tuples.sum(&features, |it| self.weights[usize::from(self.codes[it])]);
        share(stage.bias + weights) * stage.room(after)
    }
}
