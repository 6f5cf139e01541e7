//! Runs a request in slices.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use tilewise_engine::{Clock, Engine};
use tilewise_jobs::coaching::{Played, Profile, Report, Request};

use crate::desk::Desk;
use crate::record::Move;
use crate::{check, hint, profile, puzzle, review};

/// One request, being answered.
pub struct Job {
    desk: Rc<Desk>,
    /// `None` once the last report is given.
    logic: Option<Pin<Box<dyn Future<Output = Report>>>>,
}

impl Job {
    pub fn new(request: Request) -> Self {
        Self::start(|desk| answer(desk, request))
    }

    /// As [`Request::Profile`], with examples of each habit that would help.
    pub fn profile_with_examples(recent: Vec<Played>) -> Self {
        Self::start(
            |desk| async move { Report::Profiled(profile::profile(&desk, &recent, true).await) },
        )
    }

    /// A review that takes its model from a profile, so that many games share one fit.
    pub fn review_for(profile: &Profile, game: Played) -> Self {
        let pupil = profile.pupil();
        Self::start(|desk| async move {
            Report::Reviewed(review::review_for(&desk, &game, &pupil).await)
        })
    }

    fn start<Logic: Future<Output = Report> + 'static>(
        logic: impl FnOnce(Rc<Desk>) -> Logic,
    ) -> Self {
        let desk = Rc::<Desk>::default();
        Self { desk: desk.clone(), logic: Some(Box::pin(logic(desk))) }
    }

    /// Whether the next slice can do nothing without the engine. Ask before each.
    pub fn needs_engine(&self) -> bool {
        self.desk.search.borrow().is_some()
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
            if let Some(search) = self.desk.search.borrow_mut().as_mut() {
                self.desk.rating.set(search.work(
                    engine.as_deref_mut()?,
                    clock,
                    pause - clock(),
                )?);
            }
            self.desk.search.take();
            let context = &mut Context::from_waker(Waker::noop());
            if let Poll::Ready(last) = self.logic.as_mut()?.as_mut().poll(context) {
                self.logic = None;
                return Some(last);
            }
            let report = self.desk.report.take();
            if report.is_some() || clock() >= pause {
                return report;
            }
        }
    }
}

async fn answer(desk: Rc<Desk>, request: Request) -> Report {
    match request {
        Request::Review { game, recent, harmful } => {
            Report::Reviewed(review::review(&desk, &game, &recent, harmful).await)
        }
        Request::Profile { recent } => {
            Report::Profiled(profile::profile(&desk, &recent, false).await)
        }
        Request::Daily { day } => Report::Puzzle(puzzle::daily(day)),
        Request::Hint { board, odds, previous, millis, pupil } => {
            Report::Hinted(hint::hint(&desk, board, odds, previous, millis, &pupil).await)
        }
        Request::Check { board, odds, played, pupil } => {
            Report::Checked(check::check(&desk, Move { board, played }, odds, &pupil).await)
        }
    }
}
