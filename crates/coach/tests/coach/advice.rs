//! Drills.

use std::collections::HashSet;

use tilewise_jobs::coaching::{Habit, Report, Request};

use crate::running::answer;
use crate::simulation::{grid::Grid, habits};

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
