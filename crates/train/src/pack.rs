//! Rounds the weights so that their file fits a size.

use tilewise_engine::internals::{
    FINEST, FIRST_CROWDED, FIRST_STAGE, FIRST_WHOLE, WEIGHT_SCALE, encode,
};

use crate::outlook;
use crate::run::Run;

impl Run {
    /// A weights file that is as exact as `max_bytes` allows. `None` if nothing fits.
    pub fn pack(&self, max_bytes: usize) -> Option<Vec<u8>> {
        let player = self.player();
        let outlook = outlook::measure(player, &self.starts.read().expect("no trainer panics"));
        let whole = |weight: f32| (weight * WEIGHT_SCALE as f32).round() as i16;
        let weights: Vec<i16> = self.table.iter().map(|entry| whole(entry.weight.get())).collect();
        // The error from rounding is least when a weight that is used four times as much has half
        // the step.
        let merit: Vec<f32> = self.table.iter().map(|entry| entry.usage.get().log(4.0)).collect();
        let file_at = |bar: f32| {
            encode(&outlook, player.networks, |index| match index {
                FIRST_STAGE..FIRST_CROWDED | FIRST_WHOLE.. => (weights[index], FINEST),
                _ => (weights[index], ((merit[index] - bar) as u8).min(FINEST)),
            })
        };

        let (mut too_low, mut high_enough, mut best) = (-10.0, 22.0, None);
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
