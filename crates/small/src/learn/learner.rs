//! A network's weights while they are learnt.

use std::io;

use bytemuck::{cast_slice, cast_slice_mut};
use memmap2::MmapMut;
use tilewise_rules::Size;

use super::play::State;
use crate::network::{Stage, share};
use crate::shape::{Packed, Shape, Slid};
use crate::tuples::{Features, STAGES, Tuples, stage, weight_count};

/// A board as the network sees it.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    view: Packed,
    features: Features,
    pub(super) stage: usize,
}

pub(super) struct Temper {
    /// The log-odds of a board that has not been met.
    pub(super) bias: f32,
    /// Errors are divided by the logistic's slope plus this.
    pub(super) damping: f32,
}

pub(super) struct Learner {
    shape: Shape,
    tuples: Tuples,
    pub(super) stages: [Stage; STAGES],
    weights: MmapMut,
    /// For each weight, the sum of its errors and the sum of their sizes. Their ratio is its
    /// learning rate (temporal coherence), which falls once the errors are only noise.
    errors: MmapMut,
    damping: f32,
    /// Scales every step.
    pub(super) rate: f32,
}

fn zeroed_floats(count: usize) -> io::Result<MmapMut> {
    let memory = MmapMut::map_anon(count * size_of::<f32>())?;
    // Learning is bound by random access. Without huge pages it is merely slower.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn prefetch<T>(table: &MmapMut, features: &[u32]) {
    #[cfg(target_arch = "x86_64")]
    for &feature in features {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        let entry = table.as_ptr().cast::<T>().wrapping_add(feature as usize);
        // SAFETY: a prefetch reads nothing, and every x86-64 has it.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(entry.cast()) };
    }
}

impl Learner {
    pub(super) fn new(size: Size, Temper { bias, damping }: Temper) -> io::Result<Self> {
        Ok(Self {
            shape: Shape::new(size),
            tuples: Tuples::new(&Shape::new(size)),
            stages: [Stage { bias, ceiling: 0.0 }; STAGES],
            weights: zeroed_floats(weight_count(size))?,
            errors: zeroed_floats(2 * weight_count(size))?,
            damping,
            rate: 1.0,
        })
    }

    /// Lets every weight learn quickly again. Early errors are large, and would hold it back for good.
    pub(super) fn forget_errors(&mut self) {
        self.errors.fill(0);
    }

    /// Each weight, and how much error it has met.
    pub(super) fn weights(&self) -> impl Iterator<Item = (f32, f32)> {
        let (weights, errors): (&[f32], &[[f32; 2]]) =
            (cast_slice(&self.weights), cast_slice(&self.errors));
        weights.iter().zip(errors).map(|(&weight, &[_, size])| (weight, size))
    }

    #[inline(always)]
    pub(super) fn see(&self, after: Packed, total: u32) -> Seen {
        let stage = stage(self.shape.size, total);
        let view = self.tuples.view(after);
        Seen { view, features: self.tuples.features(view, stage), stage }
    }

    #[inline(always)]
    pub(super) fn log_odds(&self, seen: &Seen) -> f32 {
        let weights: &[f32] = cast_slice(&self.weights);
        self.stages[seen.stage].bias + self.tuples.sum(&seen.features, |feature| weights[feature])
    }

    /// The move that looks best without search, less the `handicap` of its view in log-odds.
    #[inline(always)]
    pub(super) fn best_move(
        &self,
        State { board, total }: State,
        handicap: impl Fn(Packed) -> f32,
    ) -> Option<(Slid, Seen)> {
        let slides = self.shape.slides(board);
        let mut seen = [Seen::default(); 4];
        for (slid, seen) in slides.iter().zip(&mut seen) {
            let Some(slid) = slid else { continue };
            *seen = self.see(slid.after, total);
            prefetch::<f32>(&self.weights, &seen.features[..self.tuples.count]);
        }
        let mut best = (0, f32::MIN);
        for way in (0..4).filter(|&way| slides[way].is_some()) {
            let liking = self.log_odds(&seen[way]) - handicap(seen[way].view);
            best = if liking > best.1 { (way, liking) } else { best };
        }
        Some((slides[best.0]?, seen[best.0]))
    }

    #[inline(always)]
    pub(super) fn expect_to_learn(&self, seen: &Seen) {
        prefetch::<f32>(&self.weights, &seen.features[..self.tuples.count]);
        prefetch::<[f32; 2]>(&self.errors, &seen.features[..self.tuples.count]);
    }

    /// Moves the board's share towards `target`, and gives its new share.
    #[inline(always)]
    pub(super) fn learn(&mut self, seen: &Seen, target: f32) -> f32 {
        let before = share(self.log_odds(seen));
        let error = (target - before) / (before * (1.0 - before) + self.damping);
        let step = self.rate * error / self.tuples.count as f32;
        let weights: &mut [f32] = cast_slice_mut(&mut self.weights);
        let errors: &mut [[f32; 2]] = cast_slice_mut(&mut self.errors);
        for &feature in &seen.features[..self.tuples.count] {
            let [sum, size] = &mut errors[feature as usize];
            (*sum, *size) = (*sum + error, *size + error.abs() + 1e-12);
            weights[feature as usize] += step * sum.abs() / *size;
        }
        share(self.log_odds(seen))
    }
}
