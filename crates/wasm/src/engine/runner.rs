//! Does the app's jobs, a slice at a time.

use tilewise_engine::{Clock, DataFile, Endgame, Limit, Review, Search, Trials};
use tilewise_jobs::{Answer, Job};
use tilewise_rules::{Board, Rules};

use super::grading::Grading;
use super::supplies::Supplies;
use super::trying::Trying;
use super::weighing::Weighing;

#[derive(Default)]
pub struct Runner {
    supplies: Supplies,
    task: Option<(Rules, Task)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    Busy,
    /// Nothing more can be done without this file.
    Needs(DataFile),
}

enum Task {
    Rate(Search),
    Grade(Grading),
    Coach(tilewise_coach::Job),
    /// It becomes the trials if the board cannot be solved.
    Solve(Endgame, Board, u8),
    Try(Trying),
    Weigh(Weighing),
}

impl Task {
    /// Much of the coach's work is done without it, and so without its data.
    fn needs_engine(&self) -> bool {
        match self {
            Self::Coach(job) => job.needs_engine(),
            other => !matches!(other, Self::Solve(..)),
        }
    }
}

impl Runner {
    pub fn begin(&mut self, job: Job) {
        let rules = job.rules();
        let task = match job {
            Job::Rate { board, odds, millis } => {
                Task::Rate(Search::new(board, odds, Limit::ms(millis.into())))
            }
            Job::Grade { transcript, odds } => {
                Task::Grade(Grading::new(Review::new(odds, &transcript)))
            }
            Job::Coach(request) => Task::Coach(tilewise_coach::Job::new(request)),
            Job::Try { board, odds, goal } => Task::Solve(Endgame::new(goal, odds), board, goal),
            Job::Weigh { transcript, odds, goal } => {
                Task::Weigh(Weighing::new(&transcript, odds, goal))
            }
        };
        self.task = Some((rules, task));
    }

    pub fn status(&mut self) -> Status {
        match &self.task {
            None => Status::Idle,
            Some((_, task)) if !task.needs_engine() => Status::Busy,
            Some((rules, _)) => self.supplies.ask_for(*rules).map_or(Status::Busy, Status::Needs),
        }
    }

    /// Takes the file that was last needed.
    pub fn provide(&mut self, bytes: &[u8]) {
        self.supplies.provide(bytes);
    }

    pub fn work(&mut self, clock: Clock, slice_ms: f64) -> Option<Answer> {
        let (rules, task) = self.task.as_mut()?;
        let engine = match task.needs_engine() {
            true => Some(self.supplies.engine_for(*rules, clock, slice_ms)?),
            false => None,
        };
        let answer = match task {
            Task::Rate(search) => Answer::Rated(search.work(engine?, clock, slice_ms)?),
            Task::Grade(review) => Answer::Graded(review.work(engine?, clock, slice_ms)?),
            Task::Coach(job) => Answer::Coached(job.work(engine, clock, slice_ms)?),
            Task::Solve(endgame, board, goal) => match endgame.work(board, clock, slice_ms)? {
                Some(chances) => Answer::Solved(chances),
                None => {
                    *task = Task::Try(Trying::new(Trials::new(*board, rules.odds, *goal)));
                    return None;
                }
            },
            Task::Weigh(weighing) => Answer::Weighed(weighing.work(engine?, clock, slice_ms)?),
            Task::Try(trying) => Answer::Tried(trying.work(engine?, clock, slice_ms)?),
        };
        self.task.take_if(|_| answer.is_last());
        Some(answer)
    }
}
