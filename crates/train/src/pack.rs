//! Rounds the weights so that their file fits a size.

use tilewise_engine::internals::{FINEST, FIRST_STAGE, WEIGHT_COUNT, WEIGHT_SCALE, encode};

use crate::{Run, outlook};

impl Run {
    /// A weights file that is as exact as `max_bytes` allows. `None` if nothing fits.
    pub fn pack(&self, max_bytes: usize) -> Option<Vec<u8>> {
        let outlook =
            outlook::measure(&self.learner, &self.starts.read().expect("no trainer panics"));
        let weights: Vec<i16> = self
            .learner
            .weights
            .iter()
            .map(|weight| (weight.get() * WEIGHT_SCALE as f32).round() as i16)
            .collect();
        // A weight's summed errors tell how much it is used. The error from rounding is least when
        // a weight that is used four times as much has half the step.
        let merit: Vec<f32> = (0..WEIGHT_COUNT)
            .map(|index| self.learner.errors[2 * index + 1].get().log(4.0))
            .collect();
        let file_at = |bar: f32| {
            encode(&outlook, |index| match index {
                ..FIRST_STAGE => (weights[index], ((merit[index] - bar) as u8).min(FINEST)),
                _ => (weights[index], FINEST),
            })
        };

        let (mut too_low, mut high_enough, mut best) = (-8.0, 24.0, None);
        // A short run has little to tell, and fits as it is.
        if let Some(file) = Some(file_at(too_low)).filter(|file| file.len() <= max_bytes) {
            return Some(file);
        }
        for _ in 0..11 {
            let bar = f32::midpoint(too_low, high_enough);
            let file = file_at(bar);
            if file.len() <= max_bytes {
                (high_enough, best) = (bar, Some(file));
            } else {
                too_low = bar;
            }
        }
        best
    }
}
