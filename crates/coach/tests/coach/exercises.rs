//! Practice's positions are fair, and its exact chances are right.

use tilewise_course::Exercise;
use tilewise_engine::{Endgame, Engine, Trials};
use tilewise_rules::{Board, Direction, Game, Odds, Rules};

fn exact(board: Board, goal: u8) -> Option<[Option<f32>; 4]> {
    Endgame::new(goal, Odds::Classic).work(&board, &|| 0.0, 1.0).unwrap().map(|it| it.values)
}

#[test]
fn quick_play_makes_every_shipped_goal_at_least_one_time_in_three() {
    let (mut engine, mut rng) = (Engine::built_in(), fastrand::Rng::with_seed(1));
    let mut unfair = Vec::new();
    for exercise in Exercise::shipped() {
        let mut made = 0;
        let starts = if exercise.is_formation() { 20 } else { 1 };
        for _ in 0..starts {
            let start = exercise.another_start(|| rng.u64(..));
            let start = if starts > 1 { start } else { exercise.board };
            assert_eq!(Exercise::find(&start.turned()).map(|it| it.1), Some(exercise));
            let mut trials = Trials::new(start, Odds::Classic, exercise.goal);
            (0..60 / starts).for_each(|_| _ = trials.work(&mut engine, &|| 0.0, 1.0));
            made += trials.made;
        }
        println!("{} {made}", exercise.board.code());
        unfair.extend((made < 20).then(|| (exercise.board.code(), made)));
    }
    assert_eq!(unfair, [], "of 60 tries");
}

#[test]
fn an_estimate_does_not_depend_on_how_far_the_large_tiles_are_above_the_goal() {
    let mut engine = Engine::built_in();
    let made = ["edc2ba9112100001", "hgf2edc112100001"].map(|code| {
        let mut trials = Trials::new(code.parse().unwrap(), Odds::Classic, 9);
        (0..30).for_each(|_| _ = trials.work(&mut engine, &|| 0.0, 1.0));
        trials.made
    });
    assert_eq!(made[0], made[1]);
    assert!(made[0] > 15, "{made:?} of 30");
}

#[test]
fn a_formation_is_solved_on_the_spot_to_the_chance_that_macroxue_publishes() {
    let [_, right, ..] = exact("fdb9eca811120011".parse().unwrap(), 8).unwrap();
    // Published for one cell of the goal. Any cell can only add to that, and adds little.
    assert!((0.1246..0.2).contains(&right.unwrap()), "{right:?}");
    assert_eq!(exact("hgf2edc112100001".parse().unwrap(), 9), None);
}

#[test]
fn the_stages_of_a_game_are_its_own_boards_with_ever_longer_chains() {
    let (mut engine, mut game) = (Engine::built_in(), Game::new(Rules::default(), 1));
    while game.position().board.total() < 2040 {
        let best = engine.rate_to_depth(game.position().board, Odds::Classic, 2).best;
        game.play(best.unwrap_or(Direction::Up));
    }
    let stages = Exercise::stages(&game.transcript());
    assert_eq!(Vec::from_iter(stages.iter().map(|it| it.1.goal)), [10, 9, 8, 7]);
    for (moves, Exercise { board, goal }) in stages {
        assert_eq!(game.position_at(moves).unwrap().board, board);
        assert_eq!(board.total_from(goal), 2048 - (1 << goal));
    }
}
