//! Profiles.

use tilewise_jobs::coaching::{Habit, Level, Played, Rate, Report, Request};
use tilewise_rules::{Direction, Game, Odds, Position, Rules, Size};

use crate::running::{answer, game_of, player, profile};
use crate::simulation::habits::{HABITS, offence};
use crate::simulation::judge;

/// A player who goes round and round, to the end.
pub(crate) fn swirled(mut game: Game) -> Played {
    for &direction in Direction::ALL.iter().cycle().take(4000) {
        game.play(direction);
    }
    Played { transcript: game.transcript(), odds: game.rules().odds }
}

#[test]
fn a_profile_knows_its_players_level_and_best_habit() {
    let recent = Vec::from_iter((0..5).map(|seed| game_of("rule", seed).0));
    let profile = profile(recent.clone());
    let mean = judge::mean_score(player("rule"), None, 300);
    assert!((f64::from(profile.mean_score) / mean - 1.0).abs() < 0.2, "{profile:?} for {mean}");
    assert_eq!((profile.level, profile.habits[0].habit), (Level::Learner, Habit::Danger));
    assert!(profile.model.len() < 700 && !profile.habits[0].examples.is_empty());
    for advice in &profile.habits {
        for (game, lesson) in &advice.examples {
            let mut positions = recent[*game as usize].transcript.positions();
            assert_eq!(positions.nth(lesson.move_index as usize).unwrap().board, lesson.board);
            assert_eq!(lesson.reason().unwrap().fact.name(), advice.habit.name());
        }
    }
}

#[test]
fn a_habit_that_was_taken_up_is_worth_no_more() {
    let recent = Vec::from_iter((0..3).map(|seed| game_of("careful", seed).0));
    let danger = profile(recent).habits.into_iter().find(|it| it.habit == Habit::Danger).unwrap();
    assert!(danger.worth < 1150 && danger.rate.opportunities > 100, "{danger:?}");
}

#[test]
fn rates_count_each_games_moves_against_each_habit() {
    let (game, turns) = game_of("casual", 2);
    let counted = HABITS.map(|habit| {
        let mut rate = Rate::default();
        for turn in &turns[..turns.len() - 1] {
            let offences =
                turn.before.swipes().map(|it| Some(offence(habit, &turn.before, &it?.grid)));
            let least = offences.iter().flatten().fold(f64::MAX, |least, it| it.min(least)) + 1e-9;
            rate.opportunities += u32::from(offences.iter().any(|&it| it > Some(least)));
            rate.offences += u32::from(offences[turn.direction] > Some(least));
        }
        rate
    });
    let games =
        vec![swirled(Game::new(Rules { size: Size::ALL[1], odds: Odds::Classic }, 1)), game];
    assert_eq!(answer(Request::Rates { games }), Report::Rates(vec![Default::default(), counted]));
}

#[test]
fn a_player_too_strong_to_imitate_has_no_habits_and_other_sizes_have_no_profile() {
    let start = Position::start("dba9 5678 2100 0000".parse().unwrap());
    let profile = profile(vec![swirled(Game::from_position(start, Odds::Classic, Some(1))); 3]);
    assert!(profile.level == Level::Master && profile.habits.is_empty());
    let small = swirled(Game::new(Rules { size: Size::ALL[1], odds: Odds::Classic }, 3));
    assert_eq!(answer(Request::Profile { recent: vec![small] }), Report::Profiled(None));
}
