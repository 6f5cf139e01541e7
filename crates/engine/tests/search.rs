//! What a search promises about its answers, its slices and its limits.

mod common;

use common::{board, engine, play, random_board, ticking};
use fastrand::Rng;
use tilewise_engine::internals::one_move_earlier;
use tilewise_engine::{Engine, Limit, Pace, Search};
use tilewise_rules::{Board, Direction, Odds, Rules, Size, Spawn};

const MIDGAME: &str = "dcb9 1234 0021 0001";

#[test]
fn exactly_the_legal_moves_are_rated_on_any_board() {
    let (engine, rng) = (&mut engine(), &mut Rng::with_seed(1));
    for size in Size::ALL {
        // Each 2x4 board is solved.
        for case in 0..if size == Size::ALL[0] { 9 } else { 300 } {
            let board = random_board(size, [6, 17, Board::MAX_EXPONENT][case % 3], rng);
            let rating = engine.rate_to_depth(board, Odds::ALL[case / 3 % 3], 2);
            for direction in Direction::ALL {
                let (value, health) =
                    (rating.values[direction as usize], rating.health[direction as usize]);
                assert_eq!(value.is_some(), board.slide(direction).is_some(), "{}", board.code());
                assert_eq!(value.is_some(), health.is_some());
                assert!(value.is_none_or(|value| value.is_finite() && value >= 0.0));
                assert!(health.is_none_or(|health| (0.0..=1.001).contains(&health)));
                assert!(value <= rating.best.and_then(|best| rating.values[best as usize]));
            }
        }
    }
}

/// One level of expectimax by the plain rules, over the engine's own depth 1.
fn plain_health(engine: &mut Engine, after: Board, odds: Odds) -> f32 {
    let four = 1.0 / odds.four_in() as f32;
    let mut sum = 0.0;
    for cell in after.empty_cells() {
        for (exponent, chance) in [(1, 1.0 - four), (2, four)] {
            let board = after.with_spawn(Spawn { cell: cell as u8, exponent }).unwrap();
            let replies = engine.rate_to_depth(board, odds, 1).health.into_iter().flatten();
            sum += chance * replies.reduce(f32::max).map_or(0.0, one_move_earlier);
        }
    }
    sum / after.empty_cells().count() as f32
}

#[test]
fn depth_two_is_plain_expectimax() {
    let (engine, rng) = (&mut engine(), &mut Rng::with_seed(2));
    for &size in &Size::ALL[3..] {
        for odds in Odds::ALL.repeat(20) {
            let board = random_board(size, 11, rng);
            let rating = engine.rate_to_depth(board, odds, 2);
            for direction in Direction::ALL {
                let Some(slide) = board.slide(direction) else { continue };
                let expected = plain_health(engine, slide.board, odds);
                let found = rating.health[direction as usize].unwrap();
                assert!((found - expected).abs() < 1e-5, "{}: {found}, {expected}", board.code());
            }
        }
    }
}

#[test]
fn a_fixed_depth_gives_one_answer_sliced_or_not_and_whatever_came_before() {
    let (used, rng) = (&mut engine(), &mut Rng::with_seed(3));
    for (code, depth) in [(MIDGAME, 6), ("1230 0450 0007", 6), ("abc98 34567 21210 00123 00001", 4)]
    {
        for odds in [Odds::Classic, Odds::Third] {
            let depth = depth - u8::from(odds != Odds::Classic);
            let expected = engine().rate_to_depth(board(code), odds, depth);
            let mut search = Search::new(board(code), odds, Limit::depth(depth));
            let mut slices = 0;
            let sliced = loop {
                slices += 1;
                match search.work(used, &ticking(1.0), 0.0) {
                    Some(rating) => break rating,
                    None => used.rate_to_depth(random_board(Size::STANDARD, 9, rng), Odds::Even, 2),
                };
            };
            assert!(slices > 2, "{code} was hardly sliced");
            assert_eq!(sliced, expected);
            assert_eq!(used.rate_to_depth(board(code), odds, depth), expected);
        }
    }
}

#[test]
fn a_slice_ends_soon_after_its_time_however_deep_the_search() {
    let engine = &mut engine();
    for (code, most_slides) in [(MIDGAME, 5000), ("100000 000000 000000 000000 000000 000012", 700)]
    {
        let mut search = Search::new(board(code), Odds::Classic, Limit::depth(Limit::MAX_DEPTH));
        for _ in 0..50 {
            let before = engine.slides();
            assert_eq!(search.work(engine, &ticking(5.0), 4.0), None);
            assert!((1..most_slides).contains(&(engine.slides() - before)));
        }
    }
}

#[test]
fn a_time_limit_gives_the_deepest_finished_depth() {
    let mut depths = Vec::new();
    for ms in [0.0, 5.0, 200.0] {
        let clock = ticking(1.0);
        let rating = engine().rate(board(MIDGAME), Odds::Classic, Limit::ms(ms), &clock);
        assert!(clock() <= ms + 3.0);
        assert_eq!(rating, engine().rate_to_depth(board(MIDGAME), Odds::Classic, rating.depth));
        depths.push(rating.depth);
    }
    assert!(depths.is_sorted_by(|a, b| a < b), "{depths:?}");
}

#[test]
fn with_both_limits_the_first_one_counts() {
    let limit = Limit { depth: Some(2), ms: Some(1e9) };
    assert_eq!(engine().rate(board(MIDGAME), Odds::Classic, limit, &ticking(1.0)).depth, 2);
}

#[test]
fn a_dead_board_has_no_best_move() {
    let rating =
        engine().rate(board("1212 2121 1212 2121"), Odds::Classic, Limit::ms(1e9), &|| 0.0);
    assert_eq!((rating.best, rating.values), (None, [None; 4]));
}

#[test]
fn the_largest_tiles_merge_and_unequal_ones_do_not() {
    let engine = &mut engine();
    for code in ["ff12 1234 2345 3456", "hh12 1234 2345 3456"] {
        let rating = engine.rate_to_depth(board(code), Odds::Classic, 3);
        assert!(matches!(rating.best, Some(Direction::Left | Direction::Right)));
        assert!(rating.values[Direction::Left as usize] >= Some(65536.0));
    }
    assert_eq!(engine.rate_to_depth(board("gf12 1234 2345 3456"), Odds::Classic, 3).best, None);
}

#[test]
fn turning_the_board_turns_the_rating() {
    let engine = &mut engine();
    let upright = engine.rate_to_depth(board(MIDGAME), Odds::Classic, 3).health;
    let clockwise = engine.rate_to_depth(board("001d 002c 023b 1149"), Odds::Classic, 3).health;
    for direction in 0..4 {
        let [a, b] = [upright[direction], clockwise[(direction + 1) % 4]]
            .map(|health| health.unwrap_or(-1.0));
        assert!((a - b).abs() < 1e-5, "{upright:?} {clockwise:?}");
    }
}

#[test]
fn a_pace_keeps_to_its_mean_and_its_hard_limit_and_saves_for_hard_moves() {
    let (engine, clock) = (&mut engine(), ticking(1.0));
    let mut pace = Pace::new(20.0, Limit::ms(100.0));
    let mut times = Vec::new();
    let game = play(Rules { size: Size::ALL[2], odds: Odds::Even }, 1, 1500, |board| {
        let started = clock();
        let direction = pace.choose(engine, board, Odds::Even, &clock);
        times.push(clock() - started);
        direction
    });
    // Reading this clock takes time, and some readings fall outside the search.
    let (longest, readings) = (times.iter().copied().fold(0.0, f64::max), 6.0);
    assert!(game.position().moves > 300);
    assert!(times.iter().sum::<f64>() <= (20.0 + readings) * times.len() as f64);
    assert!((40.0..=100.0 + readings).contains(&longest), "{longest}");
}
