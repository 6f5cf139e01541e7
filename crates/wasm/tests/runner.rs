#![cfg(feature = "engine")]

use std::cell::Cell;
use std::collections::BTreeMap;

use tilewise_engine::{Engine, Review};
use tilewise_jobs::{Answer, Job, Stage};
use tilewise_rules::{Direction, Game, Odds, Position, Rules, Transcript};
use tilewise_wasm::engine::{Runner, Status};

/// Works for a slice, as a host that has all the data at hand.
fn work(runner: &mut Runner, clock: &dyn Fn() -> f64, slice_ms: f64) -> Option<Answer> {
    if let Status::Needs(file) = runner.status() {
        runner.provide(file.built_in());
    }
    runner.work(clock, slice_ms)
}

/// Every answer to a job, with its time on a clock that gains a millisecond when it is read.
fn answers(runner: &mut Runner, job: Job) -> Vec<(f64, Answer)> {
    let time = Cell::new(0.0);
    let clock = || time.replace(time.get() + 1.0);
    let mut answers = Vec::new();
    runner.begin(job);
    while runner.status() != Status::Idle {
        answers.extend(work(runner, &clock, 4.0).map(|answer| (time.get(), answer)));
    }
    answers
}

fn careless_game() -> Transcript {
    let mut game = Game::new(Rules::default(), 1);
    for direction in Direction::ALL.into_iter().cycle().take(2000) {
        game.play(direction);
    }
    game.transcript()
}

#[test]
fn a_rating_replaces_a_review_and_keeps_to_its_time() {
    let mut runner = Runner::default();
    runner.begin(Job::Grade { transcript: careless_game(), odds: Odds::Classic });
    while work(&mut runner, &|| 0.0, 0.0).is_none() {}
    assert_eq!(runner.status(), Status::Busy);

    let board = "1234000000000000".parse().unwrap();
    let answers = answers(&mut runner, Job::Rate { board, odds: Odds::Classic, millis: 30 });
    let [(time, Answer::Rated(rating))] = answers[..] else { panic!("{answers:?}") };
    assert!((30.0..40.0).contains(&time), "{time}");
    assert_eq!(rating.best, Some(Direction::Down));
    assert_eq!(rating.values.map(|value| value.is_some()), [false, false, true, false]);
}

#[test]
fn the_weights_are_unpacked_in_slices_and_a_new_job_keeps_what_is_done() {
    let (mut runner, time) = (Runner::default(), Cell::new(0.0));
    let clock = || time.replace(time.get() + 1.0);
    let job =
        Job::Rate { board: "1234000000000000".parse().unwrap(), odds: Odds::Classic, millis: 0 };
    let slices = (0..1000).position(|_| {
        let started = time.get();
        runner.begin(job.clone());
        let answer = work(&mut runner, &clock, 4.0);
        assert!(time.get() - started <= 6.0);
        answer.is_some()
    });
    assert!(slices > Some(10), "{slices:?}");
}

#[test]
fn a_review_streams_changes_that_add_up_to_the_engines_own_review() {
    let (transcript, odds) = (careless_game(), Odds::Classic);
    let mut whole = Review::new(odds, &transcript);
    whole.work(&mut Engine::built_in(), &|| 0.0, f64::INFINITY);

    let (mut verdicts, mut reports, mut sent) = (BTreeMap::new(), Vec::new(), 0);
    for (time, answer) in answers(&mut Runner::default(), Job::Grade { transcript, odds }) {
        let Answer::Graded(grades) = answer else { panic!("{answer:?}") };
        sent += grades.verdicts.len();
        verdicts.extend(grades.verdicts.iter().copied());
        reports.push((time, grades));
    }
    assert!(
        reports.len() > 3 && sent < 2 * verdicts.len(),
        "{} reports, {sent} sent",
        reports.len()
    );
    for ((before, earlier), (time, later)) in reports.iter().zip(&reports[1..]) {
        assert!(earlier.stage != later.stage || time - before >= 250.0);
    }
    let streamed = verdicts.values().map(|it| (it.best, it.grade as u8, it.loss));
    assert!(streamed.eq(whole.verdicts().iter().map(|it| (it.best, it.grade as u8, it.loss))));
    let (_, last) = reports.last().unwrap();
    assert_eq!((last.stage, last.percent, &last.decisive), (Stage::Done, 100, &whole.decisive()));
    assert!((f32::from(last.accuracy_permille) / 10.0 - whole.accuracy()).abs() < 0.06);
}

#[test]
fn tries_at_a_goal_find_a_chance_that_can_be_worked_out_by_hand() {
    // The 2s merge, and one cell is left. A 4 there makes an 8 with the next move, and a 2 ends the
    // game. Right is better than left, after which either tile ends it.
    let board = "11567d98".parse().unwrap();
    for (odds, percent) in [(Odds::Classic, 10), (Odds::Even, 50)] {
        let mut runner = Runner::default();
        runner.begin(Job::Try { board, odds, goal: 3 });
        let mut last = None;
        while runner.status() != Status::Idle {
            last = work(&mut runner, &|| 0.0, 4.0);
        }
        let Some(Answer::Solved(chances)) = last else { panic!("{last:?}") };
        let best = chances.values[chances.best().unwrap() as usize].unwrap();
        assert!(chances.is_exact && (100.0 * best - percent as f32).abs() < 0.01, "{chances:?}");
    }
}

#[test]
fn an_attempt_is_weighed_exactly_but_for_the_move_that_breaks_its_formation() {
    let start = Position::start("hgfeabcd54301000".parse().unwrap());
    let mut game = Game::from_position(start, Odds::Classic, Some(1));
    for direction in [Direction::Right, Direction::Left, Direction::Down] {
        game.play(direction).unwrap();
    }
    let job = Job::Weigh { transcript: game.transcript(), odds: Odds::Classic, goal: 6 };
    let answers = answers(&mut Runner::default(), job);
    let [(_, Answer::Weighed(all))] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!(Vec::from_iter(all.iter().map(|it| it.is_exact)), [true, true, false]);
    assert!(all[2].kept(Direction::Down).is_some() && all[1].kept(Direction::Down).is_none());
}

#[test]
fn tries_at_a_far_goal_are_reported_as_they_come_and_end_in_time() {
    let board = "9800000000000001".parse().unwrap();
    let job = Job::Try { board, odds: Odds::Classic, goal: 10 };
    let answers = answers(&mut Runner::default(), job);
    let Some((_, Answer::Tried(last))) = answers.last() else { panic!("{answers:?}") };
    assert!(answers.len() > 1 && last.played < 400 && last.made > 0, "{answers:?}");
}
