//! Reviews and profiles.

use tilewise_engine::{Trust, Worth};
use tilewise_jobs::coaching::{Basis, Habit, Level, Played, Rate, Report, Request, Review, Turn};
use tilewise_rules::{Direction, Game, Odds, Position, Rules, Size};

use crate::running::{answer, game_of, player, profile, reports, request, review};
use crate::simulation::habits::{HABITS, offence};
use crate::simulation::judge;

/// A player who goes round and round, to the end.
fn swirled(mut game: Game) -> Played {
    for &direction in Direction::ALL.iter().cycle().take(4000) {
        game.play(direction);
    }
    Played { transcript: game.transcript(), odds: game.rules().odds }
}

/// Checks that neither slicing nor resuming changes the final review, and gives it.
fn resumable_review(game: &Played) -> Review {
    let (mut percents, mut reviews) = (Vec::new(), Vec::new());
    for report in reports(request(game, &[])) {
        match report {
            Report::Progress(percent) => percents.push(percent),
            Report::Reviewed(review) => reviews.push(review),
            other => panic!("{other:?}"),
        }
    }
    assert!(percents.len() > 3 && percents.is_sorted() && percents.last() < Some(&100));
    let [early, last] = &reviews[..] else { panic!("{} reviews", reviews.len()) };
    assert!(early.is_provisional() && !last.is_provisional());
    assert_eq!(&review(game, &early.resume), last);
    for lesson in early.lessons.iter().chain(&last.lessons) {
        let index = lesson.move_index as usize;
        assert_eq!(lesson.board, game.transcript.positions().nth(index).unwrap().board);
        assert_eq!(lesson.played, game.transcript.steps[index].direction);
        assert!(lesson.choices[lesson.better].unwrap().fine);
        assert!(!lesson.choices[lesson.played].unwrap().fine);
    }
    last.clone()
}

#[test]
fn a_first_game_gives_lessons_that_help_its_real_player() {
    let (game, turns) = game_of("casual", 1);
    let review = resumable_review(&game);
    assert_eq!((review.basis, review.lessons.len()), (Basis::Player, 3));
    assert!(review.lessons.is_sorted_by(|a, b| a.gain() >= b.gain()));
    for lesson in &review.lessons {
        let turn = turns[lesson.move_index as usize];
        let gain = judge::gain(player("casual"), turn, lesson.better as usize, 300);
        assert!((0.4..2.5).contains(&(gain / f64::from(lesson.gain()))), "{gain} for {lesson:?}");
    }
    let chances = Vec::from_iter(review.chart.iter().map(|point| point.chance));
    assert!(chances.len() <= 64 && chances.iter().max() > Some(&200), "{chances:?}");
    assert_eq!(chances.last(), Some(&0));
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
fn other_sizes_claim_only_what_the_engine_can() {
    for (size, odds) in [(Size::ALL[1], Odds::Classic), (Size::ALL[2], Odds::Even)] {
        let game = swirled(Game::new(Rules { size, odds }, 3));
        let review = resumable_review(&game);
        let has_figures = Trust::of(Rules { size, odds }).worth != Worth::Order;
        assert!(review.basis != Basis::Player && !review.lessons.is_empty());
        assert!(review.lessons.iter().all(|lesson| (lesson.gain() > 0) == has_figures));
        assert_eq!(review.chart.is_empty(), !has_figures);
        assert_eq!(answer(Request::Profile { recent: vec![game] }), Report::Profiled(None));
    }
}

#[test]
fn a_player_too_strong_to_imitate_gets_the_engines_values() {
    let start = Position::start("dba9 5678 2100 0000".parse().unwrap());
    let game = swirled(Game::from_position(start, Odds::Classic, Some(1)));
    let review = review(&game, b"no checkpoint");
    assert!(review.basis == Basis::Engine && review.lessons[0].reason().is_some(), "{review:?}");
    let profile = profile(vec![game; 3]);
    assert!(profile.level == Level::Master && profile.habits.is_empty());
}

#[test]
fn a_game_without_moves_has_no_lessons() {
    let transcript = Game::new(Rules::default(), 1).transcript();
    let review = review(&Played { transcript, odds: Odds::Classic }, &[]);
    assert_eq!((review.turn, review.lessons.len(), review.chart.len()), (Turn::Unfinished, 0, 0));
}
