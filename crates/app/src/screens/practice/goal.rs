//! Which tiles are worth offering as a position's goal.

use alloc::vec::Vec;

use tilewise_rules::Board;

use super::library;

const MOST_OFFERED: usize = 5;
/// What about a thousand moves add. A goal further off is a whole game, and too slow to try often.
const FARTHEST: u64 = 2048;
const SMALLEST: u8 = 4;

/// Smallest first. Empty if there is nothing to play for.
pub(super) fn offered(board: &Board) -> Vec<u8> {
    let is_in_reach = |&goal: &u8| board.shortfall(goal).is_some_and(|it| it <= FARTHEST);
    let goals = (SMALLEST..Board::MAX_EXPONENT).rev().filter(|_| !board.is_over());
    let mut goals: Vec<u8> = goals.filter(is_in_reach).take(MOST_OFFERED).collect();
    goals.reverse();
    goals
}

/// The library's, or else the double of the largest tile that is being built on.
pub(super) fn natural(board: &Board) -> Option<u8> {
    let goals = offered(board);
    let next = goals.iter().rfind(|&&goal| board.cells().contains(&(goal - 1)));
    library::find(board).map(|(_, goal)| goal).or(next.or(goals.first()).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_position_of_the_library_offers_its_goal() {
        assert_eq!(library::all().count(), 13);
        for (board, goal) in library::all() {
            assert!(offered(&board).contains(&goal), "{}", board.code());
        }
    }

    #[test]
    fn tiles_that_never_merge_are_no_goal() {
        let board = Board::from_code("hgfedcba76100000").unwrap();
        assert_eq!((offered(&board), natural(&board)), ([5, 6, 7, 8, 9].into(), Some(8)));
    }
}
