use tilewise_rules::{Board, Direction, Size};

use super::{Shape, total};

#[test]
fn packed_boards_follow_the_rules_and_their_symmetries_slide_alike() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &size in Size::ALL[..3].iter().cycle().take(6000) {
        let tile = |_| if rng.bool() { rng.u8(..3) } else { rng.u8(..12) };
        let board = Board::from_cells(&(0..size.cells()).map(tile).collect::<Vec<_>>()).unwrap();
        let shape = Shape::new(size);
        let packed = shape.pack(&board).unwrap();
        assert_eq!(u64::from(total(packed)), board.total());
        assert_eq!(shape.gaps(packed).count(), board.empty_cells().count());
        for (way, slid) in Direction::ALL.into_iter().zip(shape.slides(packed)) {
            let expected = board.slide(way).map(|it| (shape.pack(&it.board).unwrap(), it.gained));
            assert_eq!(slid.map(|slid| (slid.after, slid.gained as u64)), expected);
        }

        let outcomes = |board| {
            let mut all = shape.slides(board).map(|slid| slid.map(|it| shape.canonical(it.after)));
            all.sort_unstable();
            (shape.canonical(board), all)
        };
        assert!(shape.symmetries(packed).into_iter().all(|it| outcomes(it) == outcomes(packed)));
    }
}
