//! Profiles.

use tilewise_coach::Job;
use tilewise_course::{Habit, Outlook};
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Level, Played, Report, Request};
use tilewise_rules::{Direction, Game, Odds, Position, Rules, Size};

use crate::running::{answer, game_of, player, profile};
use crate::simulation::advisers::{finish, recorded};
use crate::simulation::habits::{HABITS, Schooling};
use crate::simulation::judge::{self, Turn};
use crate::simulation::players::SETTLERS;

/// A player who goes round and round, to the end.
pub(crate) fn swirled(mut game: Game) -> Played {
    for &direction in Direction::ALL.iter().cycle().take(4000) {
        game.play(direction);
    }
    Played { transcript: game.transcript(), odds: game.rules().odds }
}

#[test]
fn a_profile_knows_its_player_and_promises_what_the_sentence_gains() {
    let recent = Vec::from_iter((0..5).map(|seed| game_of("stacker", seed).0));
    let job = Job::profile_with_examples(recent.clone());
    let Report::Profiled(Some(profile)) = finish(job, &mut Engine::built_in()) else { panic!() };
    let mean = judge::mean_score(player("stacker"), None, 200);
    assert!((f64::from(profile.mean_score) / mean - 1.0).abs() < 0.2, "{profile:?} for {mean}");
    let mut tops = Vec::from_iter(recent.iter().map(|it| it.transcript.end().board.top_exponent()));
    tops.sort_unstable();
    assert_eq!((profile.level, profile.step), (Level::of(tops[2]), Some(Habit::Pairs)));

    let kept = |&habit: &Habit| !profile.advice(habit).unwrap().rate.falls_short(habit);
    let above = Habit::Pairs.above().filter(kept).map(Habit::name).collect();
    let untaught = Schooling::new(SETTLERS[1].seat, &[]);
    let schooling = Schooling { takes_up: Some(("pairs", above)), ..untaught };
    let gain = judge::mean_score(player("stacker"), Some(&schooling), 200) / mean - 1.0;
    let promised = f64::from(profile.advice(Habit::Pairs).unwrap().worth) / 1e3 - 1.0;
    assert!((promised / gain - 1.0).abs() < 0.25, "{promised} for {gain}");

    let never_missed = profile.advice(Habit::Directions).unwrap();
    assert_eq!((never_missed.rate.offences, never_missed.worth), (0, 1000));
    assert!(profile.model.len() < 700);
    for advice in &profile.habits {
        assert!(!advice.is_promising() || !advice.examples.is_empty(), "{advice:?}");
        for (game, lesson) in &advice.examples {
            let mut positions = recent[*game as usize].transcript.positions();
            assert_eq!(positions.nth(lesson.move_index as usize).unwrap().board, lesson.board);
            let outlook = Outlook::of(&lesson.board, profile.home).unwrap();
            assert!(outlook.breaks(advice.habit, lesson.played));
            assert!(!outlook.breaks(advice.habit, lesson.better));
        }
    }
}

#[test]
fn games_that_were_left_at_2048_count_as_won_and_those_left_earlier_not_as_lost() {
    let schooling = Schooling::new(SETTLERS[2].seat, &HABITS);
    let games = (0..).map(|seed| {
        let mut turns = Vec::new();
        judge::game(player("homebody"), Some(&schooling), seed, |turn| turns.push(turn));
        turns
    });
    let until = |turns: &[Turn], tile| {
        Some(recorded(&turns[..=turns.iter().position(|turn| turn.before.top() == tile)?]))
    };
    let won = games.clone().filter_map(|turns| until(&turns, 11)).take(4);
    let left = games.filter_map(|turns| until(&turns, 8)).take(6);
    let profile = profile(won.chain(left).collect());
    assert!(profile.chance_of_2048() >= 500 && profile.level == Level::Expert, "{profile:?}");
}

#[test]
fn a_player_too_strong_to_imitate_has_no_habits_and_other_sizes_have_no_profile() {
    let start = Position::start("dba9 5678 2100 0000".parse().unwrap());
    let profile = profile(vec![swirled(Game::from_position(start, Odds::Classic, Some(1))); 3]);
    assert!(profile.level == Level::Master && profile.habits.is_empty());
    let small = swirled(Game::new(Rules { size: Size::ALL[1], odds: Odds::Classic }, 3));
    assert_eq!(answer(Request::Profile { recent: vec![small] }), Report::Profiled(None));
}
