//! The weights of an n-tuple network of any size, while they are learnt.

use std::io;

use crate::table::{Table, prefetch};

pub(crate) struct Learner {
    pub(crate) weights: Table,
    /// For each weight, the sum of its errors and the sum of their sizes. Their ratio is its
    /// learning rate (temporal coherence), which falls once the errors are only noise.
    pub(crate) errors: Table,
    /// Errors are divided by the logistic's slope plus this. Below 0.01 learning can diverge.
    damping: f32,
    /// Scales every step.
    pub(crate) rate: f32,
}

impl Learner {
    pub(crate) fn new(weights: usize, damping: f32) -> io::Result<Self> {
        let (weights, errors) = (Table::zeroed(weights)?, Table::zeroed(2 * weights)?);
        Ok(Self { weights, errors, damping, rate: 1.0 })
    }

    /// Lets every weight learn quickly again. Early errors are large, and would hold it back for good.
    pub(crate) fn forget_errors(&self) {
        self.errors.iter().for_each(|cell| cell.set(0.0));
    }

    /// Each weight, and how much error it has met, which tells how much it is used.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (f32, f32)> {
        let sizes = self.errors.iter().skip(1).step_by(2);
        self.weights.iter().zip(sizes).map(|(weight, size)| (weight.get(), size.get()))
    }

    #[inline(always)]
    pub(crate) fn expect_to_sum(&self, features: &[u32]) {
        features.iter().for_each(|&feature| prefetch(&self.weights, feature as usize));
    }

    #[inline(always)]
    pub(crate) fn expect_to_learn(&self, features: &[u32]) {
        features.iter().for_each(|&feature| prefetch(&self.errors, 2 * feature as usize));
    }

    #[inline(always)]
    pub(crate) fn sum(&self, features: &[u32]) -> f32 {
        let (weights, (fours, rest)) = (&self.weights[..], features.as_chunks::<4>());
        // Four sums, so that one slow load does not hold up the other additions.
        let mut sums = [0.0; 4];
        for four in fours.iter().map(|four| &four[..]).chain([rest]) {
            for (sum, &feature) in sums.iter_mut().zip(four) {
                *sum += weights[feature as usize].get();
            }
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// Moves a board's estimate, which is from 0 to 1, towards `target` and gives the new one.
    #[inline(always)]
    pub(crate) fn learn(
        &self,
        features: &[u32],
        estimate: impl Fn(f32) -> f32,
        target: f32,
    ) -> f32 {
        let before = estimate(self.sum(features));
        let error = (target - before) / (before * (1.0 - before) + self.damping);
        let step = self.rate * error / features.len() as f32;
        let (weights, errors) = (&self.weights[..], self.errors.as_chunks::<2>().0);
        for &feature in features {
            let (weight, [sum_cell, size_cell]) =
                (&weights[feature as usize], &errors[feature as usize]);
            let (sum, size) = (sum_cell.get() + error, size_cell.get() + error.abs() + 1e-12);
            sum_cell.set(sum);
            size_cell.set(size);
            weight.set(weight.get() + step * sum.abs() / size);
        }
        estimate(self.sum(features))
    }
}
