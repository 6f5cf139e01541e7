use tilewise_rules::{Board, Direction, Game, Odds, Position, Rules, Size};

/// Tries up, right, down and left in turn.
fn circle(rules: Rules, seed: u64, tries: usize) -> Game {
    let mut game = Game::new(rules, seed);
    for direction in Direction::ALL.into_iter().cycle().take(tries) {
        game.play(direction);
    }
    game
}

#[test]
fn fours_follow_the_odds() {
    for (odds, share) in [(Odds::Classic, 0.1), (Odds::Third, 1.0 / 3.0), (Odds::Even, 0.5)] {
        let rules = Rules { odds, ..Rules::default() };
        let steps: Vec<_> =
            (0..300).flat_map(|seed| circle(rules, seed, 100).transcript().steps).collect();
        let fours = steps.iter().filter(|step| step.spawn.exponent == 2).count();
        assert!((fours as f64 / steps.len() as f64 - share).abs() < 0.01, "{odds:?}");
    }
}

#[test]
fn openings_are_two_tiles_on_evenly_chosen_cells() {
    let mut used = [0; 16];
    for seed in 0..16_000 {
        let board = Game::new(Rules { odds: Odds::Third, ..Rules::default() }, seed).first().board;
        assert_eq!(board.empty_cells().count(), 14);
        assert!(board.cells().contains(&1), "at these odds the first tile is a 2");
        (0..16).filter(|&cell| board.cells()[cell] != 0).for_each(|cell| used[cell] += 1);
    }
    assert!(used.iter().all(|count| (1850..2150).contains(count)), "{used:?}");
}

#[test]
fn undo_and_redo_walk_the_whole_game_from_its_end() {
    let mut game = circle(Rules::default(), 3, 5000);
    assert!(game.position().board.is_over());
    let positions: Vec<Position> = game.transcript().positions().collect();
    assert!(positions.len() > 130, "the game crosses checkpoints");
    for expected in positions.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(game.position(), expected);
    }
    assert!(!game.undo());
    while game.redo() {}
    assert_eq!(Some(game.position()), positions.last());
}

#[test]
fn another_move_after_undo_starts_a_new_line() {
    for cursor in [0, 63, 64, 65] {
        let mut game = circle(Rules { size: Size::ALL[4], ..Rules::default() }, 3, 300);
        game.seek(cursor);
        let old = game.step_from(cursor).unwrap().direction;
        assert!(Direction::ALL.into_iter().any(|new| new != old && game.play(new).is_some()));
        assert_eq!((game.last_move(), game.redo()), (cursor + 1, false));
        assert_eq!(game.position_at(cursor + 1), Some(game.transcript().end()));
    }
}

#[test]
fn a_game_resumed_midway_deals_the_same_tiles() {
    let whole = circle(Rules::default(), 9, 100);
    let mut part = Game::from_position(whole.position_at(40).unwrap(), Odds::Classic, Some(9));
    for step in &whole.steps()[40..] {
        assert_eq!(part.play(step.direction), Some(*step));
    }
}

#[test]
fn a_move_that_changes_nothing_deals_nothing() {
    let start = Position::start(Board::from_code("0000000000000100").unwrap());
    let mut game = Game::from_position(start, Odds::Classic, Some(1));
    assert_eq!((game.play(Direction::Down), game.position()), (None, &start));
}

/// Saves and links depend on these games. A second program, written from docs/saves.md, gave the
/// same results.
#[test]
fn seeds_give_the_released_games() {
    for row in include_str!("data/seeded-games.tsv").lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let rules = Rules {
            size: Size::from_name(row[0]).unwrap(),
            odds: Odds::from_name(row[1]).unwrap(),
        };
        let end = *circle(rules, row[2].parse().unwrap(), 200).position();
        assert_eq!([end.board.code(), end.score.to_string(), end.moves.to_string()], row[3..]);
    }
}
