//! Trials of a goal under way, reported as they add up.

use tilewise_engine::{Clock, Engine, Trials};
use tilewise_jobs::Tries;

/// Enough to give a chance within five points either way.
const MOST_TRIES: u16 = 400;
/// A far goal or a slow device gets fewer tries and a wider range, and spares the battery.
const MOST_WORK_MS: f64 = 5000.0;
const REPORT_MS: f64 = 250.0;

pub(super) struct Trying {
    trials: Trials,
    worked_ms: f64,
    reported_ms: f64,
}

impl Trying {
    pub(super) fn new(trials: Trials) -> Self {
        Self { trials, worked_ms: 0.0, reported_ms: 0.0 }
    }

    /// It stops only between games: cutting one short would count against the long ones, which win.
    pub(super) fn work(
        &mut self,
        engine: &mut Engine,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Tries> {
        let mut left_ms = slice_ms;
        loop {
            let started = clock();
            let has_ended = self.trials.work(engine, clock, left_ms);
            // A host's clock can be set back.
            let spent = (clock() - started).max(0.0);
            (self.worked_ms, left_ms) = (self.worked_ms + spent, left_ms - spent);
            let Trials { made, played, .. } = *has_ended.then_some(&self.trials)?;
            let is_last = played == MOST_TRIES || self.worked_ms >= MOST_WORK_MS;
            if is_last || self.worked_ms >= self.reported_ms + REPORT_MS {
                self.reported_ms = self.worked_ms;
                return Some(Tries { made, played, is_last });
            }
            if left_ms <= 0.0 {
                return None;
            }
        }
    }
}
