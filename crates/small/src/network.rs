//! A guess at the further points of a slid board.
//!
//! The weights give a *share*. It is a share of the board's *room*: the ceiling of its stage, which
//! is the score that a sound board of that stage ends with, less the score that its tiles stand for.

use tilewise_rules::Size;

use crate::shape::{Packed, Shape};
use crate::tuples::{STAGES, Tuples, stage};

/// What the weights of one stage start from, and what their share is of.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stage {
    pub(crate) bias: f32,
    pub(crate) ceiling: f32,
}

impl Stage {
    #[inline(always)]
    pub(crate) fn room(self, after: Packed) -> f32 {
        // A board can be ahead of its stage, and still has something to play for.
        (self.ceiling - tile_score(after)).max(self.ceiling / 64.0)
    }
}

/// What making these tiles from 2s scores.
#[inline(always)]
pub(crate) fn tile_score(board: Packed) -> f32 {
    const PAIRS: [u32; 256] = {
        let (mut pairs, mut byte) = ([0; 256], 0u32);
        while byte < 256 {
            let (low, high) = (byte & 15, byte >> 4);
            pairs[byte as usize] =
                (low.saturating_sub(1) << low) + (high.saturating_sub(1) << high);
            byte += 1;
        }
        pairs
    };
    board.to_le_bytes()[..6].iter().map(|&byte| PAIRS[usize::from(byte)]).sum::<u32>() as f32
}

/// Near enough the logistic function, in arithmetic that every device does alike.
#[inline(always)]
pub(crate) fn share(log_odds: f32) -> f32 {
    let odds_against = (0..6).fold(1.0 - log_odds.clamp(-20.0, 20.0) / 64.0, |x, _| x * x);
    1.0 / (1.0 + odds_against)
}

/// The weight that a byte stands for. Steps are finest near 0, where most weights are.
pub(crate) fn weight(code: i8) -> f32 {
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
        crate::tuples::weight_count(size) + STAGES * 8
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
    pub(crate) fn room(&self, after: Packed, total: u32) -> f32 {
        self.stages[stage(self.size, total)].room(after)
    }

    #[inline(always)]
    pub(crate) fn points(&self, after: Packed, total: u32) -> f32 {
        let index = stage(self.size, total);
        let (tuples, stage) = (&self.tuples, self.stages[index]);
        let features = tuples.features(tuples.view(after), index);
        let weights = tuples.sum(&features, |it| self.weights[usize::from(self.codes[it])]);
        share(stage.bias + weights) * stage.room(after)
    }
}
