//! The fast board against the plain rules.

mod common;

use common::{board, random_board};
use fastrand::Rng;
use tilewise_engine::internals::{Bitboard, Slides};
use tilewise_rules::{Board, Direction, Size};

fn assert_slides_agree(fast: Bitboard) {
    let plain = Board::from_cells(&fast.cells()).unwrap();
    for (direction, after) in Direction::ALL.into_iter().zip(Slides::shared().all(fast)) {
        let expected = plain.slide(direction).map_or(plain, |slide| slide.board);
        assert_eq!(after.cells(), expected.cells(), "{} {direction:?}", plain.code());
    }
}

#[test]
fn every_row_slides_as_the_rules_say_in_every_row_and_column() {
    for row in 0..=0xffff {
        let tiles = Bitboard(row).cells();
        if tiles.into_iter().filter(|&tile| tile == 15).count() > 1 {
            // Two 32768s do not fit as they are.
            assert_slides_agree(Bitboard::fit(&Board::from_cells(&tiles).unwrap()).unwrap());
            continue;
        }
        for place in 0..4 {
            assert_slides_agree(Bitboard(row << (16 * place)));
            assert_slides_agree(Bitboard(row << (16 * place)).transposed());
        }
    }
}

#[test]
fn random_boards_agree_with_the_rules() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..50_000 {
        let plain = random_board(Size::STANDARD, 14, rng);
        let fast = Bitboard::fit(&plain).unwrap();
        assert_eq!(fast.cells(), plain.cells());
        assert_eq!(u64::from(fast.total()), plain.total());
        assert_eq!(fast.empty_cells().count_ones() as usize, plain.empty_cells().count());
        assert_slides_agree(fast);
    }
}

#[test]
fn fitting_large_tiles_keeps_their_order_and_the_small_tiles() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..5000 {
        let plain = random_board(Size::STANDARD, 30, rng);
        let Some(fast) = Bitboard::fit(&plain) else { continue };
        let pairs: Vec<(u8, u8)> = plain.cells().iter().copied().zip(fast.cells()).collect();
        for &(tile, fitted) in &pairs {
            assert_eq!(tile.min(3), fitted.min(3));
            assert!(pairs.iter().all(|other| tile.cmp(&other.0) == fitted.cmp(&other.1)));
        }
    }
}

#[test]
fn large_tiles_move_into_the_highest_gap() {
    let fit = |code| Bitboard::fit(&board(code));
    assert_eq!(fit("hgf9 8700 0000 0001"), fit("fed9 8700 0000 0001"));
    assert_eq!(fit("ff00 0000 0000 0001"), fit("ee00 0000 0000 0001"));
    assert_eq!(fit("hgfe abcd 9876 0345"), None, "there is no gap");
}
