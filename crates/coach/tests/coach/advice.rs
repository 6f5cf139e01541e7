//! Hints, checks and drills.

use std::collections::HashSet;

use tilewise_jobs::coaching::{Basis, Fact, Habit, Hint, Lesson, Report, Request};
use tilewise_rules::{Direction, Odds};

use crate::running::{answer, game_of, profile, reports};
use crate::simulation::{grid::Grid, habits};

fn hint(board: &str, model: &[u8]) -> Hint {
    let (board, model) = (board.parse().unwrap(), model.to_vec());
    match reports(Request::Hint { board, odds: Odds::Classic, millis: 100, model }).pop() {
        Some(Report::Hinted(hint)) => hint,
        other => panic!("{other:?}"),
    }
}

fn check(board: &str, played: Direction) -> Option<Lesson> {
    let board = board.parse().unwrap();
    match answer(Request::Check { board, odds: Odds::Classic, played, model: vec![] }) {
        Report::Checked(lesson) => lesson,
        other => panic!("{other:?}"),
    }
}

#[test]
fn lifting_the_home_row_is_not_about_the_same() {
    let profile = profile(vec![game_of("masher", 1).0]);
    let too_strong = [1, 0];
    for model in [&[][..], b"no model", &profile.model, &too_strong] {
        let hint = hint("2000300012518651", model);
        let up = hint.choices[Direction::Up].unwrap();
        assert!(!up.fine && hint.advised != Some(Direction::Up), "{hint:?}");
        assert_eq!(up.reason.map(|reason| (reason.fact, reason.tile)), Some((Fact::Lift, 6)));
        assert!(hint.merit.is_some());
    }
}

#[test]
fn hints_cover_dead_boards_forced_moves_and_other_sizes() {
    assert_eq!(hint("1212212112122121", &[]).advised, None);
    let forced = hint("0000123423413412", &[]);
    assert_eq!((forced.advised, forced.merit), (Some(Direction::Up), None));
    let small = hint("123456770", &[]);
    assert!(small.basis != Basis::Player && small.advised.is_some());
}

#[test]
fn coach_mode_speaks_only_after_a_costly_move() {
    let lesson = check("1132124535674678", Direction::Up).unwrap();
    assert_eq!(lesson.reason().unwrap().fact, Fact::Danger);
    assert_eq!(check("1132124535674678", lesson.better), None);
    assert_eq!(check("0000010000200001", Direction::Up), None);
    assert_eq!(check("0000123423413412", Direction::Down), None, "it is illegal");
}

#[test]
fn every_drill_accepts_just_the_moves_that_keep_its_habit() {
    for habit in Habit::ALL {
        let mut boards = HashSet::new();
        for round in 0..6 {
            let Report::Drill(lessons) = answer(Request::Drill { habit, round }) else { panic!() };
            for lesson in lessons {
                assert_eq!(lesson.reason().unwrap().fact.name(), habit.name());
                let before = Grid(lesson.board.cells().try_into().unwrap());
                let offences = before
                    .swipes()
                    .map(|it| Some(habits::offence(habit.name(), &before, &it?.grid)));
                let keeps =
                    offences.map(|offence| Some(offence? == offences[lesson.better as usize]?));
                assert_eq!(lesson.choices.0.map(|choice| Some(choice?.fine)), keeps);
                assert!(lesson.choices.0.iter().flatten().all(|it| it.fine || it.reason.is_some()));
                boards.insert(lesson.board.code());
            }
        }
        assert_eq!(boards.len(), 30, "{habit:?}");
    }
}

#[test]
fn each_day_has_one_clearly_best_move_and_a_hundred_days_have_no_repeat() {
    let mut boards = HashSet::new();
    for day in 20_800..21_000 {
        let Report::Drill(lessons) = answer(Request::Daily { day }) else { panic!() };
        let [lesson] = lessons[..] else { panic!("day {day}") };
        let choices: Vec<_> = lesson.choices.0.iter().flatten().collect();
        assert!(choices.len() >= 3 && choices.iter().filter(|it| it.fine).count() == 1);
        assert!(choices.iter().all(|it| it.fine || it.cost > 0 && it.reason.is_some()));
        assert!(boards.insert(lesson.board.code()) || boards.len() > 100, "day {day}");
    }
}
