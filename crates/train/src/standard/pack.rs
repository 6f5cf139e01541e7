//! Rounds the weights so that their file fits a size.

use tilewise_engine::internals::{FINEST, FIRST_STAGE, WEIGHT_SCALE, encode};

use super::{Run, outlook};

impl Run {
    /// A weights file that is as exact as `max_bytes` allows. `None` if nothing fits.
    pub fn pack(&self, max_bytes: usize) -> Option<Vec<u8>> {
        let outlook =
            outlook::measure(&self.student, &self.starts.read().expect("no trainer panics"));
        // The error from rounding is least when a weight that is used four times as much has half
        // the step.
        let rounded = |(weight, used): (f32, f32)| {
            ((weight * WEIGHT_SCALE as f32).round() as i16, used.log(4.0))
        };
        let (weights, merit): (Vec<i16>, Vec<f32>) = self.student.0.entries().map(rounded).unzip();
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
