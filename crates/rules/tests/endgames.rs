use std::collections::HashSet;

use tilewise_rules::{Board, Direction, Size};

fn board(code: &str) -> Board {
    Board::from_code(code).unwrap()
}

fn with_large_tiles(mut board: Board, count: usize) -> Board {
    for _ in 0..count {
        let cell = board.empty_cells().next().unwrap();
        board.set(cell, board.unmergeable_tile().unwrap());
    }
    board
}

#[test]
fn a_board_turns_and_mirrors() {
    assert_eq!(board("123456789").turned().code(), "741852963");
    assert_eq!(board("123456789").mirrored().code(), "321654987");
    assert_eq!(board("12345678").turned().code(), "87654321");
    for (code, count) in [("123456789", 8), ("123456789abc", 4)] {
        let all = HashSet::from(board(code).symmetries());
        assert!(all.len() == count && all.contains(&board(code)));
    }
}

#[test]
fn a_goal_is_made_by_a_merge_and_not_by_being_there() {
    let start = board("98810000");
    assert!(!start.has_made(9, &start));
    assert!(board("99100001").has_made(9, &start) && board("a1000011").has_made(9, &start));
    assert_eq!([9, 10, 11].map(|goal| start.shortfall(goal)), [Some(0), Some(0), None]);
    assert_eq!(board("a900000000000000").shortfall(11), Some(512));
}

#[test]
fn large_tiles_count_down_and_keep_clear_of_what_is_there() {
    assert_eq!(with_large_tiles(Board::empty(Size::STANDARD), 4).code(), "hgfe000000000000");
    assert_eq!(board("gg00000000000000").unmergeable_tile(), Some(18));
    assert_eq!(board("12345678").unmergeable_tile(), None);
}

#[test]
fn no_play_and_no_luck_merges_a_large_tile() {
    for count in 3..6 {
        let start = with_large_tiles(board("00000001"), count);
        let large = &start.cells()[..count];
        let (mut seen, mut open) = (HashSet::new(), vec![start]);
        while let Some(board) = open.pop() {
            let is_there_once = |tile| board.cells().iter().filter(|&it| it == tile).count() == 1;
            assert!(large.iter().all(is_there_once), "{}", board.code());
            for slid in Direction::ALL.into_iter().filter_map(|to| board.slide(to)) {
                for (cell, tile) in slid.board.empty_cells().flat_map(|it| [(it, 1), (it, 2)]) {
                    let mut next = slid.board;
                    next.set(cell, tile);
                    open.extend(seen.insert(next).then_some(next));
                }
            }
        }
        assert!(seen.len() > 100);
    }
}
