//! Does the app's jobs, a slice at a time.

use tilewise_app::{Answer, Job, Rating, Stage};
use tilewise_engine::{Clock, Engine, Limit, Review, Search};
use tilewise_rules::vrs;

use super::findings::Reviewing;

#[derive(Default)]
pub struct Runner {
    /// Unpacking the weights takes a while, and an import does not need them.
    engine: Option<Engine>,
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

    pub fn must_unpack(&self) -> bool {
        self.engine.is_none() && matches!(self.task, Some(Task::Rate(_) | Task::Review(_)))
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn work(&mut self, clock: Clock, slice_ms: f64) -> Option<Answer> {
        let answer = match self.task.as_mut()? {
            Task::Rate(search) => {
                let rating = search.work(unpacked(&mut self.engine), clock, slice_ms)?;
                let values = rating.values.map(|value| Some(value?.round() as u64));
                Answer::Rated(Rating { best: rating.best, values })
            }
            Task::Review(review) => {
                Answer::Reviewed(review.work(unpacked(&mut self.engine), clock, slice_ms)?)
            }
            Task::Import(bytes) => Answer::Imported(vrs::read(bytes)),
        };
        if !matches!(&answer, Answer::Reviewed(findings) if findings.stage != Stage::Done) {
            self.task = None;
        }
        Some(answer)
    }
}

fn unpacked(engine: &mut Option<Engine>) -> &mut Engine {
    engine.get_or_insert_with(|| Engine::new().expect("the shipped weights are sound"))
}
