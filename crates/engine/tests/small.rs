//! Boards smaller than 4x4, and the data files.

mod common;

use common::{board, engine, random_board, ticking};
use fastrand::Rng;
use tilewise_engine::{DataFile, Engine, Limit, Loading, Review, Search, WeightsError, Worth};
use tilewise_rules::{Board, Direction, Game, Grade, Odds, Position, Rules, Size, Spawn};
use tilewise_train::{Recipe, Solution};

fn points(code: &str, direction: Direction) -> f32 {
    let rating = engine().rate(board(code), Odds::Classic, Limit::ms(8.0), &ticking(1.0));
    rating.values[direction as usize].unwrap()
}

#[test]
fn up_is_the_best_move_on_14411579() {
    let found =
        [Direction::Up, Direction::Left].map(|way| format!("{:.1}", points("14411579", way)));
    assert_eq!(found, ["289.0", "268.4"]);

    let mut game = Game::from_position(Position::start(board("14411579")), Odds::Classic, Some(1));
    game.play(Direction::Up).unwrap();
    let mut review = Review::new(Odds::Classic, &game.transcript());
    review.work(&mut engine(), &|| 0.0, f64::INFINITY);
    assert_eq!((review.verdicts()[0].grade, review.trust().worth), (Grade::Best, Worth::Exact));
}

#[test]
fn left_is_sure_of_12_points_on_211762a85() {
    assert!(points("211762a85", Direction::Left) >= 12.0);
}

#[test]
fn ratings_on_2x4_are_the_solvers_whatever_the_limit_and_the_slices() {
    let rules = Rules { size: Size::ALL[0], odds: Odds::Third };
    let solution = Solution::new(rules, &|_, _| {}).unwrap();
    let (engine, rng) = (&mut engine(), &mut Rng::with_seed(1));
    for top in [3, 6, 8, 12].repeat(2) {
        let board = random_board(rules.size, top, rng);
        let mut search = Search::new(board, rules.odds, Limit { depth: Some(1), ms: Some(0.0) });
        let slices = std::iter::repeat_with(|| search.work(engine, &ticking(1.0), 0.0));
        let rating = slices.flatten().next().unwrap();
        assert_eq!(rating.worth, Worth::Exact);
        for (found, exact) in rating.values.into_iter().zip(solution.rate(&board).unwrap()) {
            let [found, exact] = [found, exact].map(|points| points.unwrap_or(-1.0));
            assert!((found - exact).abs() <= 1e-5 * exact.abs(), "{}", board.code());
        }
    }
}

#[test]
fn training_gives_the_built_in_2x4_file() {
    let rules = Rules { size: Size::ALL[0], odds: Odds::Even };
    let file = Recipe::of(rules).unwrap().make(&|_, _, _| {}).unwrap().unwrap();
    assert!(file == DataFile::of(rules).unwrap().built_in());
}

#[test]
fn depth_two_is_plain_expectimax_on_points() {
    let (engine, rng) = (&mut engine(), &mut Rng::with_seed(2));
    // On 3x3 the book would cut the search short.
    for odds in Odds::ALL.repeat(20) {
        let (board, four) = (random_board(Size::ALL[2], 7, rng), 1.0 / odds.four_in() as f32);
        let rating = engine.rate_to_depth(board, odds, 2);
        for (direction, found) in Direction::ALL.into_iter().zip(rating.values) {
            let Some(slide) = board.slide(direction) else { continue };
            let mut best = |cell: usize, exponent| {
                let next = slide.board.with_spawn(Spawn { cell: cell as u8, exponent }).unwrap();
                engine.rate_to_depth(next, odds, 1).values.into_iter().flatten().fold(0.0, f32::max)
            };
            let gaps = slide.board.empty_cells();
            let each = gaps.clone().map(|cell| (1.0 - four) * best(cell, 1) + four * best(cell, 2));
            let expected = slide.gained as f32 + each.sum::<f32>() / gaps.count() as f32;
            assert!((found.unwrap() - expected).abs() <= 1e-5 * expected, "{}", board.code());
        }
    }
}

#[test]
fn each_file_loads_in_slices_and_gives_the_built_in_ratings() {
    let loaded = &mut Engine::empty();
    for &size in &Size::ALL[..3] {
        for odds in Odds::ALL {
            let (rules, mut board) = (Rules { size, odds }, Board::empty(size));
            [5, 4, 3, 2, 1].into_iter().enumerate().for_each(|(cell, tile)| board.set(cell, tile));
            assert_eq!(loaded.rate_to_depth(board, odds, 3).worth, Worth::Order);

            let file = loaded.needs(rules).unwrap();
            assert!(file.built_in().len() <= 3_000_000);
            let (mut loading, mut slices) = (Loading::new(file, file.built_in()).unwrap(), 1);
            while !loading.work(loaded, &ticking(1.0), 0.0).unwrap() {
                slices += 1;
            }
            assert!(slices > 2 && loaded.needs(rules).is_none());
            let rating = loaded.rate_to_depth(board, odds, 3);
            assert!(rating.worth > Worth::Order);
            assert_eq!(rating, engine().rate_to_depth(board, odds, 3));
        }
    }
}

#[test]
fn one_file_is_not_taken_for_another() {
    for file in DataFile::all() {
        let other = DataFile::all().find(|&other| other != file).unwrap();
        assert_eq!(Loading::new(other, file.built_in()).err(), Some(WeightsError::NotWeights));
        assert_eq!(Loading::new(file, &file.built_in()[..999]).err(), Some(WeightsError::Damaged));
    }
}

#[test]
fn tiles_that_no_game_makes_are_only_put_in_order() {
    for code in ["gg10 0000", "c10 000 000", "e100 0000 0000"] {
        let rating = engine().rate_to_depth(board(code), Odds::Classic, 2);
        assert!(rating.best.is_some() && rating.worth == Worth::Order, "{code}");
    }
}
