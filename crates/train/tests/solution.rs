//! The solver against published optima, and against the plain rules.

use std::collections::HashMap;
use std::sync::LazyLock;

use tilewise_rules::{Board, Direction, Odds, Rules, Size, Spawn};
use tilewise_train::Solution;

static CLASSIC: LazyLock<Solution> = LazyLock::new(|| {
    Solution::new(Rules { size: Size::ALL[0], odds: Odds::Classic }, &|_, _| {}).unwrap()
});

fn rate(code: &str) -> Option<[Option<f32>; 4]> {
    CLASSIC.rate(&code.parse().unwrap()).ok()
}

/// Expectimax to the end of the game, with nothing but the rules.
fn plain(board: Board, way: Direction, known: &mut HashMap<Board, f64>) -> Option<f64> {
    let slide = board.slide(way)?;
    if !known.contains_key(&slide.board) {
        let mut sum = 0.0;
        for cell in slide.board.empty_cells() {
            for (exponent, chance) in [(1, 0.9), (2, 0.1)] {
                let next = slide.board.with_spawn(Spawn { cell: cell as u8, exponent }).unwrap();
                let replies = Direction::ALL.into_iter().filter_map(|way| plain(next, way, known));
                sum += chance * replies.fold(0.0, f64::max);
            }
        }
        known.insert(slide.board, sum / slide.board.empty_cells().count() as f64);
    }
    Some(slide.gained as f64 + known[&slide.board])
}

#[test]
fn the_optimum_is_the_published_one() {
    assert_eq!(format!("{:.2}", CLASSIC.optimum()), "2641.87");
}

#[test]
fn values_are_those_of_the_plain_rules_whether_or_not_a_game_reaches_the_board() {
    let known = &mut HashMap::new();
    for code in ["9876 1125", "1441 6789", "db97 5101", "e4a8 1162"] {
        for (way, found) in Direction::ALL.into_iter().zip(rate(code).unwrap()) {
            let expected = plain(code.parse().unwrap(), way, known);
            assert_eq!(found.is_some(), expected.is_some());
            let (found, expected) = (f64::from(found.unwrap_or(0.0)), expected.unwrap_or(0.0));
            assert!((found - expected).abs() <= 1e-5 * expected, "{code}: {found}, {expected}");
        }
    }
}

#[test]
fn boards_without_a_move_have_no_values() {
    assert_eq!([rate("1212 2121"), rate("00000000")], [Some([None; 4]); 2]);
}

#[test]
fn other_sizes_and_outsized_tiles_are_refused() {
    assert_eq!([rate("110 000 000"), rate("ff00 0000")], [None; 2]);
    for &size in &Size::ALL[2..] {
        assert!(Solution::new(Rules { size, odds: Odds::Classic }, &|_, _| {}).is_err());
    }
}
