//! The fast board against the plain rules.

use tilewise_rules::{Bitboard, Board, Direction, Shape, Size, Slides};

#[test]
fn every_row_slides_as_the_rules_say_in_every_row_and_column() {
    // Two 32768s would merge into a tile that does not fit.
    for row in (0..=0xffff).filter(|&row| Bitboard(row).places_of(15).count() < 2) {
        let rows = (0..4).map(|place| Bitboard(row << (16 * place)));
        for fast in rows.flat_map(|it| [it, it.transposed()]) {
            let plain = fast.board(Size::STANDARD);
            for (way, after) in Direction::ALL.into_iter().zip(Slides::shared().all(fast)) {
                let expected = plain.slide(way).map_or(plain, |slide| slide.board);
                assert_eq!(after.cells(), expected.cells(), "{} {way:?}", plain.code());
            }
        }
    }
}

#[test]
fn random_boards_follow_the_rules_and_their_symmetries_slide_alike() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &size in Size::ALL[..4].iter().cycle().take(40_000) {
        let tile = |_| if rng.bool() { rng.u8(..4) } else { rng.u8(..15) };
        let board = Board::from_cells(&(0..size.cells()).map(tile).collect::<Vec<_>>()).unwrap();
        let (shape, fast) = (Shape::new(size), Bitboard::of(&board).unwrap());
        assert_eq!((fast.board(size), u64::from(fast.total())), (board, board.total()));
        assert_eq!(shape.gaps(fast).count(), board.empty_cells().count());
        for (way, slid) in Direction::ALL.into_iter().zip(shape.slides(fast)) {
            let expected = board.slide(way).map(|it| (it.board, it.gained));
            assert_eq!(slid.map(|it| (it.after.board(size), it.gained as u64)), expected);
            assert!(slid.is_none_or(|it| it.after.score() - fast.score() == it.gained as u32));
        }

        let outcomes = |board| {
            let mut all = shape.slides(board).map(|slid| slid.map(|it| shape.canonical(it.after)));
            all.sort_unstable();
            (shape.canonical(board), all)
        };
        assert!(shape.symmetries(fast).into_iter().all(|it| outcomes(it) == outcomes(fast)));
    }
}

#[test]
fn larger_boards_and_tiles_do_not_fit() {
    let large = "g100 0000 0000 0000".parse().unwrap();
    assert_eq!([large, Board::empty(Size::ALL[4])].map(|it| Bitboard::of(&it)), [None; 2]);
}
