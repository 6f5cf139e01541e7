//! The daily puzzle.

use std::collections::HashSet;

use tilewise_jobs::coaching::{Report, Request};

use crate::running::answer;
use crate::simulation::{grid::Grid, measures::offence};

#[test]
fn each_day_has_one_clearly_best_move_and_a_hundred_days_have_no_repeat() {
    let mut boards = HashSet::new();
    for day in 20_800..21_000 {
        let Report::Puzzle(Some(lesson)) = answer(Request::Daily { day }) else { panic!("{day}") };
        let before = Grid(lesson.board.cells().try_into().unwrap());
        let measure = lesson.reason().unwrap().fact.name();
        let offences = before.swipes().map(|it| Some(offence(measure, &before, &it?.grid)));
        let is_best = offences.map(|offence| Some(offence? == offences[lesson.better as usize]?));
        assert_eq!(lesson.choices.0.map(|choice| Some(choice?.fine)), is_best);
        let choices: Vec<_> = lesson.choices.0.iter().flatten().collect();
        assert!(choices.len() >= 3 && choices.iter().filter(|it| it.fine).count() == 1);
        assert!(choices.iter().all(|it| it.fine || it.cost > 0 && it.reason.is_some()));
        assert!(boards.insert(lesson.board.code()) || boards.len() > 100, "day {day}");
    }
}
