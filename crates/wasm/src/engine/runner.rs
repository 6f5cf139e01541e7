//! Does the app's jobs, a slice at a time.

use tilewise_app::{Answer, Job, Rating, Stage};
use tilewise_engine::{Clock, Engine, Limit, Review, Search, Unpacking};
use tilewise_rules::vrs;

use super::findings::Reviewing;

const SOUND: &str = "the shipped weights are sound";

#[derive(Default)]
pub struct Runner {
    engine: LazyEngine,
    task: Option<Task>,
}

enum Task {
    Rate(Search),
    Review(Reviewing),
    Import(Vec<u8>),
}

impl Runner {
    pub fn begin(&mut self, job: Job) {
        self.task = Some(match job {
            Job::Rate { board, odds, millis } => {
                Task::Rate(Search::new(board, odds, Limit::ms(millis.into())))
            }
            Job::Review { transcript, odds } => {
                Task::Review(Reviewing::new(Review::new(odds, &transcript)))
            }
            Job::Import(bytes) => Task::Import(bytes),
        });
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn work(&mut self, clock: Clock, slice_ms: f64) -> Option<Answer> {
        let answer = match self.task.as_mut()? {
            Task::Rate(search) => {
                let rating = search.work(self.engine.get(clock, slice_ms)?, clock, slice_ms)?;
                let values = rating.values.map(|value| Some(value?.round() as u64));
                Answer::Rated(Rating { best: rating.best, values })
            }
            Task::Review(review) => {
                Answer::Reviewed(review.work(self.engine.get(clock, slice_ms)?, clock, slice_ms)?)
            }
            Task::Import(bytes) => Answer::Imported(vrs::read(bytes)),
        };
        if !matches!(&answer, Answer::Reviewed(findings) if findings.stage != Stage::Done) {
            self.task = None;
        }
        Some(answer)
    }
}

/// Unpacking the weights takes a while, and an import does not need them.
#[derive(Default)]
struct LazyEngine {
    unpacking: Option<Unpacking<'static>>,
    ready: Option<Engine>,
}

impl LazyEngine {
    /// Until the engine is ready, the slice goes on unpacking it.
    fn get(&mut self, clock: Clock, slice_ms: f64) -> Option<&mut Engine> {
        if self.ready.is_some() {
            return self.ready.as_mut();
        }
        let mut unpacking =
            self.unpacking.take().unwrap_or_else(|| Unpacking::shipped().expect(SOUND));
        if unpacking.work(clock, slice_ms) {
            self.unpacking = Some(unpacking);
        } else {
            self.ready = Some(unpacking.finish().expect(SOUND));
        }
        None
    }
}
