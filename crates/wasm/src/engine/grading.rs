//! Grading under way, reported in the app's terms.

use tilewise_engine::{self as engine, Clock, Engine, Progress, Review};
use tilewise_jobs::{Grades, Stage, Trust, Verdict, Worth};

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
        let changes = self.review.take_changes().into_iter();
        Some(Grades {
            stage,
            percent: (100 * done / total) as u8,
            verdicts: changes.map(|(index, found)| (index, verdict(found))).collect(),
            accuracy_permille: permille(self.review.accuracy() / 100.0),
            decisive: self.review.decisive(),
            trust: trust(self.review.trust()),
        })
    }
}

fn trust(trust: engine::Trust) -> Trust {
    Trust { worth: worth(trust.worth), least_grade: trust.is_rough().then(|| trust.grades.least()) }
}

pub(super) fn worth(worth: engine::Worth) -> Worth {
    match worth {
        engine::Worth::Order => Worth::Order,
        engine::Worth::Estimate => Worth::Estimate,
        engine::Worth::Exact => Worth::Exact,
    }
}

fn verdict(found: engine::Verdict) -> Verdict {
    Verdict {
        best: found.best,
        grade: found.grade,
        loss: found.loss.round() as u32,
        loss_permille: permille(found.share),
        health_permille: permille(found.health),
    }
}

fn permille(fraction: f32) -> u16 {
    (fraction * 1000.0).round() as u16
}
