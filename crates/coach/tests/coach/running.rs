use std::cell::Cell;

use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Played, Profile, Report, Request, Review};

use crate::simulation::players::{Player, everyone};
use crate::simulation::{advisers, judge};

pub(crate) fn player(name: &str) -> &'static Player {
    everyone().find(|player| player.name == name).unwrap()
}

pub(crate) fn game_of(name: &str, seed: u64) -> (Played, Vec<judge::Turn>) {
    let mut turns = Vec::new();
    judge::game(player(name), None, seed, |turn| turns.push(turn));
    (advisers::recorded(&turns), turns)
}

pub(crate) fn answer(request: Request) -> Report {
    advisers::finish(Job::new(request), &mut Engine::built_in())
}

/// Every report of a job that is paused at each chance, and given the engine only when it asks.
pub(crate) fn reports(request: Request) -> Vec<Report> {
    let (mut job, mut engine, now) = (Job::new(request), Engine::built_in(), Cell::new(0.0));
    let mut reports = Vec::new();
    while !reports.last().is_some_and(Report::is_last) {
        let engine = job.needs_engine().then_some(&mut engine);
        reports.extend(job.work(engine, &|| now.replace(now.get() + 1.0), 1.0));
    }
    reports
}

pub(crate) fn request(game: &Played) -> Request {
    Request::Review { game: game.clone(), recent: vec![], harmful: vec![] }
}

pub(crate) fn review(game: &Played) -> Review {
    let Report::Reviewed(review) = answer(request(game)) else { panic!("no review") };
    review
}

pub(crate) fn profile(recent: Vec<Played>) -> Profile {
    let Report::Profiled(profile) = answer(Request::Profile { recent }) else {
        panic!("no profile")
    };
    profile.unwrap()
}
