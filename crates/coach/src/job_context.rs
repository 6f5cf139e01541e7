//! Where a job's logic meets whoever runs it in slices.
//!
//! The logic is `async`, only so that the compiler writes the code that pauses it. It never sees a
//! clock, and so its results cannot depend on the slicing.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use tilewise_engine::{Limit, Rating, Search};
use tilewise_jobs::coaching::Report;
use tilewise_rules::{Board, Odds};

/// About a quarter of a millisecond.
const MOVES_PER_PAUSE: u32 = 2000;

#[derive(Default)]
pub(crate) struct JobContext {
    pub(crate) report: Cell<Option<Report>>,
    /// What the engine is asked, and then its answer.
    pub(crate) search: RefCell<Option<Search>>,
    pub(crate) rating: Cell<Rating>,
    spent: Cell<u32>,
    percent: Cell<u8>,
}

impl JobContext {
    /// Notes work about as long as this many simulated moves, and offers a pause now and then.
    pub(crate) async fn spend(&self, moves: u32) {
        self.spent.set(self.spent.get() + moves);
        if self.spent.get() >= MOVES_PER_PAUSE {
            self.spent.set(0);
            pause().await;
        }
    }

    pub(crate) async fn tell(&self, report: Report) {
        self.report.set(Some(report));
        pause().await;
    }

    /// It is told only if it is more than before.
    pub(crate) async fn progress(&self, percent: usize) {
        if percent as u8 > self.percent.get() {
            self.percent.set(percent as u8);
            self.tell(Report::Progress(percent as u8)).await;
        }
    }

    pub(crate) async fn rate(&self, board: Board, odds: Odds, limit: Limit) -> Rating {
        self.search.replace(Some(Search::new(board, odds, limit)));
        pause().await;
        self.rating.get()
    }
}

async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}
