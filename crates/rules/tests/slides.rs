use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilewise_rules::{Board, Direction, Direction::*, Size, face_value};

fn board(code: &str) -> Board {
    Board::from_code(code).unwrap()
}

fn slid(code: &str, direction: Direction) -> (String, u64) {
    board(code)
        .slide(direction)
        .map_or((code.into(), 0), |slide| (slide.board.code(), slide.gained))
}

#[test]
fn agrees_with_the_original_game() {
    let rows: Vec<Vec<&str>> = include_str!("data/moves.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 1984);
    for row in rows {
        let direction = Direction::from_name(row[1]).unwrap();
        assert_eq!(slid(row[0], direction), (row[2].into(), row[3].parse().unwrap()), "{row:?}");
    }
}

#[test]
fn a_merged_tile_does_not_merge_again() {
    assert_eq!(slid("33400000", Left), ("44000000".into(), 16));
    assert_eq!(slid("11110000", Right), ("00220000".into(), 8));
}

#[test]
fn the_pair_nearest_the_wall_merges_first() {
    assert_eq!(slid("02220000", Right), ("00230000".into(), 8));
}

#[test]
fn tiles_pass_four_bits() {
    assert_eq!(slid("hh000000", Left), ("i0000000".into(), 262_144));
}

#[test]
fn the_game_is_over_only_when_nothing_moves() {
    assert!(!board("123234344").is_over());
    assert!(!board("123234340").is_over());
    assert!(board("123234345").is_over());
}

#[test]
fn a_move_that_changes_nothing_is_no_move() {
    assert_eq!(board("0000000000000100").slide(Down), None);
}

#[test]
fn small_boards_have_goals_that_fit() {
    assert_eq!(Size::ALL.map(|size| face_value(size.goal())), [256, 512, 2048, 2048, 2048, 2048]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_trace_rebuilds_the_slide(
        size in 0..6usize, cells in prop::collection::vec(0..4u8, 36), direction in 0..4usize,
    ) {
        let before = Board::from_cells(&cells[..Size::ALL[size].cells()]).unwrap();
        let direction = Direction::ALL[direction];
        let mut rebuilt = Board::empty(before.size());
        for travel in before.trace(direction) {
            prop_assert_eq!(before.cells()[travel.from], travel.exponent);
            rebuilt.set(travel.to, travel.exponent + u8::from(travel.merges));
        }
        prop_assert_eq!(rebuilt, before.slide(direction).map_or(before, |slide| slide.board));
        prop_assert_eq!(rebuilt.total(), before.total());
    }
}
