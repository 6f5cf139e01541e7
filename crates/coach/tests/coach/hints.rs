//! Hints and coach mode.

use tilewise_jobs::coaching::{Basis, Fact, Hint, Lesson, Pupil, Report, Request};
use tilewise_rules::Direction::{self, Down, Left, Right, Up};
use tilewise_rules::{Board, Odds};

use crate::running::{answer, game_of, profile, reports};

/// Up is the only move that does not lose at once, nine times in ten.
const ONLY_UP_SAVES: &str = "1212134336757a98";

fn never(direction: Direction) -> Pupil {
    Pupil { avoided: Some(direction), ..Pupil::default() }
}

fn hint_on(board: Board, previous: Option<Direction>, pupil: &Pupil) -> Hint {
    let (odds, pupil) = (Odds::Classic, pupil.clone());
    match reports(Request::Hint { board, odds, previous, millis: 40, pupil }).pop() {
        Some(Report::Hinted(hint)) => hint,
        other => panic!("{other:?}"),
    }
}

fn hint(board: &str, pupil: &Pupil) -> Hint {
    hint_on(board.parse().unwrap(), None, pupil)
}

fn check(board: &str, played: Direction, pupil: Pupil) -> Option<Lesson> {
    let board = board.parse().unwrap();
    match answer(Request::Check { board, odds: Odds::Classic, played, pupil }) {
        Report::Checked(lesson) => lesson,
        other => panic!("{other:?}"),
    }
}

#[test]
fn lifting_the_home_row_is_not_about_the_same() {
    let mashers = profile(vec![game_of("masher", 1).0]).model;
    let too_strong = vec![1, 0];
    for model in [vec![], b"no model".into(), mashers, too_strong] {
        let hint = hint("2000300012518651", &Pupil { model, ..Pupil::default() });
        let up = hint.choices[Up].unwrap();
        assert!(!up.fine && hint.advised != Some(Up), "{hint:?}");
        assert_eq!(up.reason.map(|reason| (reason.fact, reason.tile)), Some((Fact::Lift, 6)));
    }
}

#[test]
fn a_hint_stays_inside_the_plan_and_answers_the_move_that_the_player_makes() {
    let (game, _) = game_of("tidier", 1);
    let pupil = profile(vec![game.clone()]).pupil();
    assert_eq!(pupil.avoided, Some(Up));
    let (mut differing, mut answered) = (0, 0);
    let steps = game.transcript.positions().skip(1).zip(game.transcript.steps.windows(2));
    for (position, pair) in steps.step_by(9).take(40) {
        let hint = hint_on(position.board, Some(pair[0].direction), &pupil);
        assert_ne!(hint.rival, Some(Up));
        assert_eq!(hint.is_exception, hint.advised == Some(Up) && hint.rival.is_some());
        differing += u32::from(hint.advised != Some(pair[1].direction));
        answered += u32::from(hint.rival == Some(pair[1].direction));
    }
    assert!(differing >= 5 && 4 * answered >= 3 * differing, "{answered} of {differing}");
}

#[test]
fn the_avoided_direction_is_advised_only_as_an_exception() {
    let rescue = hint(ONLY_UP_SAVES, &never(Up));
    assert_eq!((rescue.advised, rescue.is_exception), (Some(Up), true));
    assert_eq!(rescue.reason.unwrap().fact, Fact::Danger);
    let calm = "0000010000200301";
    let usual = hint(calm, &Pupil::default()).advised.unwrap();
    assert_ne!(hint(calm, &never(usual)).advised, Some(usual));
}

#[test]
fn hints_cover_dead_boards_forced_moves_and_other_sizes() {
    assert_eq!(hint("1212212112122121", &never(Up)).advised, None);
    let forced = hint("0000123423413412", &never(Up));
    assert_eq!((forced.advised, forced.rival, forced.is_exception), (Some(Up), None, false));
    let small = hint("123456770", &Pupil::default());
    assert!(small.basis != Basis::Player && small.advised.is_some());
}

#[test]
fn coach_mode_speaks_after_a_costly_move_and_not_otherwise() {
    let check = |board, played| check(board, played, Pupil::default());
    let lesson = check("1132124535674678", Up).unwrap();
    assert_eq!(lesson.reason().unwrap().fact, Fact::Danger);
    assert_eq!(check("1132124535674678", lesson.better), None);
    assert_eq!(check("0000010000200001", Up), None);
    assert_eq!(check("0000123423413412", Down), None, "it is illegal");
}

#[test]
fn coach_mode_speaks_whenever_a_beginner_needlessly_lifts_the_largest_tile() {
    let masher = profile(vec![game_of("masher", 1).0]).pupil();
    for pupil in [Pupil::default(), masher] {
        for (board, played) in [("0000010020005310", Up), ("0000010020007310", Right)] {
            let lesson = check(board, played, pupil.clone()).unwrap();
            assert_eq!(lesson.reason().unwrap().fact, Fact::Corner);
            assert!([Down, Left].contains(&lesson.better));
        }
        assert_eq!(check("0000000023127543", Up, pupil), None, "nothing else moves");
    }
}
