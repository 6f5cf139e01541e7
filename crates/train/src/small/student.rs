//! A small board's network while it is learnt.

use std::io;

use tilewise_engine::internals::small::{
    Features, STAGES, Stage, Tuples, share, stage, weight_count,
};
use tilewise_rules::{Bitboard, Shape, Size, Slid};

use crate::dealer::State;
use crate::learner::Learner;

/// A board as the network sees it.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    view: Bitboard,
    features: Features,
    pub(super) stage: usize,
}

pub(super) struct Settings {
    /// The log-odds of a board that has not been met.
    pub(super) bias: f32,
    pub(super) damping: f32,
}

pub(super) struct Student {
    shape: Shape,
    tuples: Tuples,
    pub(super) stages: [Stage; STAGES],
    pub(super) learner: Learner,
}

impl Student {
    pub(super) fn new(size: Size, Settings { bias, damping }: Settings) -> io::Result<Self> {
        let (shape, stages) = (Shape::new(size), [Stage { bias, ceiling: 0.0 }; STAGES]);
        let learner = Learner::new(weight_count(size), damping)?;
        Ok(Self { shape, tuples: Tuples::new(&shape), stages, learner })
    }

    #[inline(always)]
    pub(super) fn see(&self, after: Bitboard, total: u32) -> Seen {
        let (stage, view) = (stage(self.shape.size, total), self.tuples.view(after));
        let seen = Seen { view, features: self.tuples.features(view, stage), stage };
        self.learner.expect_to_sum(self.features(&seen));
        seen
    }

    #[inline(always)]
    fn features<'a>(&self, seen: &'a Seen) -> &'a [u32] {
        &seen.features[..self.tuples.count]
    }

    #[inline(always)]
    pub(super) fn log_odds(&self, seen: &Seen) -> f32 {
        self.stages[seen.stage].bias + self.learner.sum(self.features(seen))
    }

    /// The move that looks best without search, less the `handicap` of its view in log-odds.
    #[inline(always)]
    pub(super) fn best_move(
        &self,
        State { board, total }: State,
        handicap: impl Fn(Bitboard) -> f32,
    ) -> Option<(Slid, Seen)> {
        let slides = self.shape.slides(board);
        let mut seen = [Seen::default(); 4];
        for (slid, seen) in slides.iter().zip(&mut seen) {
            let Some(slid) = slid else { continue };
            *seen = self.see(slid.after, total);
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
        self.learner.expect_to_learn(self.features(seen));
    }

    /// Moves the board's share towards `target`, and gives its new share.
    #[inline(always)]
    pub(super) fn learn(&self, seen: &Seen, target: f32) -> f32 {
        let bias = self.stages[seen.stage].bias;
        self.learner.learn(self.features(seen), |sum| share(bias + sum), target)
    }
}
