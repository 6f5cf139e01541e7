//! Runs a request in slices.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use tilewise_engine::{Clock, Engine};
use tilewise_jobs::coaching::{Played, Profile, Report, Request};

use crate::job_context::JobContext;
use crate::record::Move;
use crate::{check, hint, profile, puzzle, review};

/// One request, being answered.
pub struct Job {
    cx: Rc<JobContext>,
    /// `None` once the last report is given.
    logic: Option<Pin<Box<dyn Future<Output = Report>>>>,
}

impl Job {
    pub fn new(request: Request) -> Self {
        Self::start(|cx| answer(cx, request))
    }

    /// As [`Request::Profile`], with examples of each habit that would help.
    pub fn profile_with_examples(recent: Vec<Played>) -> Self {
        Self::start(
            |cx| async move { Report::Profiled(profile::profile(&cx, &recent, true).await) },
        )
    }

    /// A review that takes its model from a profile, so that many games share one fit.
    pub fn review_for(profile: &Profile, game: Played) -> Self {
        let pupil = profile.pupil();
        Self::start(
            |cx| async move { Report::Reviewed(review::review_for(&cx, &game, &pupil).await) },
        )
    }

    fn start<Logic: Future<Output = Report> + 'static>(
        logic: impl FnOnce(Rc<JobContext>) -> Logic,
    ) -> Self {
        let cx = Rc::<JobContext>::default();
        Self { cx: cx.clone(), logic: Some(Box::pin(logic(cx))) }
    }

    /// Whether the next slice can do nothing without the engine. Ask before each.
    pub fn needs_engine(&self) -> bool {
        self.cx.search.borrow().is_some()
    }

    /// Works until a report is due, the engine is needed and missing, or `slice_ms` have passed.
    /// Call it until a report [is the last](Report::is_last).
    pub fn work(
        &mut self,
        mut engine: Option<&mut Engine>,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Report> {
        let pause = clock() + slice_ms;
        loop {
            if let Some(search) = self.cx.search.borrow_mut().as_mut() {
                self.cx.rating.set(search.work(engine.as_deref_mut()?, clock, pause - clock())?);
            }
            self.cx.search.take();
            let context = &mut Context::from_waker(Waker::noop());
            if let Poll::Ready(last) = self.logic.as_mut()?.as_mut().poll(context) {
                self.logic = None;
                return Some(last);
            }
            let report = self.cx.report.take();
            if report.is_some() || clock() >= pause {
                return report;
            }
        }
    }
}

async fn answer(cx: Rc<JobContext>, request: Request) -> Report {
    match request {
        Request::Review { game, recent, harmful } => {
            Report::Reviewed(review::review(&cx, &game, &recent, harmful).await)
        }
        Request::Profile { recent } => {
            Report::Profiled(profile::profile(&cx, &recent, false).await)
        }
        Request::Daily { day } => Report::Puzzle(puzzle::daily(day)),
        Request::Hint { board, odds, previous, millis, pupil } => {
            Report::Hinted(hint::hint(&cx, board, odds, previous, millis, &pupil).await)
        }
        Request::Check { board, odds, played, pupil } => {
            Report::Checked(check::check(&cx, Move { board, played }, odds, &pupil).await)
        }
    }
}
