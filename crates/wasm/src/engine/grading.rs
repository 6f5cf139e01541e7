//! Grading under way, reported a few times a second.

use tilewise_engine::{Clock, Engine, Progress, Review};
use tilewise_jobs::{Grades, Stage};

/// Each report makes the app redraw its chart, so they are kept to a few a second.
const REPORT_MS: f64 = 250.0;

pub(super) struct Grading {
    review: Review,
    /// When the last report was made, and in which stage.
    reported: Option<(f64, Stage)>,
}

impl Grading {
    pub(super) fn new(review: Review) -> Self {
        Self { review, reported: None }
    }

    /// Works for a slice, and reports if that is due or a new stage has begun.
    pub(super) fn work(
        &mut self,
        engine: &mut Engine,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Grades> {
        let (stage, done, total) = match self.review.work(engine, clock, slice_ms) {
            Progress::Grading { done, total } => (Stage::Grading, done, total),
            Progress::Confirming { done, total } => (Stage::Confirming, done, total),
            Progress::Done => (Stage::Done, 1, 1),
        };
        let now = clock();
        // A host's clock can be set back.
        if self.reported.is_some_and(|(at, last)| last == stage && (now - at).abs() < REPORT_MS) {
            return None;
        }
        self.reported = Some((now, stage));
        Some(Grades {
            stage,
            percent: (100 * done / total) as u8,
            verdicts: self.review.take_changes(),
            accuracy_permille: (self.review.accuracy() * 10.0).round() as u16,
            decisive: self.review.decisive(),
            trust: self.review.trust(),
        })
    }
}
