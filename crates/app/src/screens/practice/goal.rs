//! Which tiles are worth offering as a position's goal.

use alloc::vec::Vec;

use tilewise_course::Exercise;
use tilewise_rules::Board;

const MOST_OFFERED: usize = 5;
/// What about a thousand moves add. A goal further off is a whole game, and too slow to try often.
const FARTHEST: u64 = 2048;
const SMALLEST: u8 = 4;

/// Smallest first. Empty if there is nothing to play for.
pub(super) fn offered(board: &Board) -> Vec<u8> {
    let is_in_reach = |&goal: &u8| board.shortfall(goal).is_some_and(|it| it <= FARTHEST);
    let goals = (SMALLEST..Board::MAX_EXPONENT).rev().filter(|_| !board.is_over());
    let mut goals: Vec<u8> = goals.filter(is_in_reach).collect();
    goals.reverse();
    // Of the goals that one tile brings about by folding a chain, only the first and the last differ much.
    let is_link = |goal: u8| [goal - 1, goal].iter().all(|tile| board.cells().contains(tile));
    goals.retain(|&goal| !is_link(goal) || Some(goal) == Exercise::find(board).map(|it| it.1.goal));
    goals.drain(..goals.len().saturating_sub(MOST_OFFERED));
    goals
}

/// The library's, or else the double of the largest tile that is being built on.
pub(super) fn natural(board: &Board) -> Option<u8> {
    let goals = offered(board);
    let next = goals.iter().rfind(|&&goal| board.cells().contains(&(goal - 1)));
    Exercise::find(board).map(|(_, known)| known.goal).or(next.or(goals.first()).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_position_of_the_library_offers_its_goal() {
        assert_eq!(Exercise::shipped().count(), 15);
        for Exercise { board, goal } in Exercise::shipped() {
            assert!(offered(&board).contains(&goal), "{}", board.code());
        }
    }

    #[test]
    fn tiles_that_never_merge_are_no_goal() {
        let board = Board::from_code("hgfedcba76100000").unwrap();
        assert_eq!((offered(&board), natural(&board)), ([4, 5, 6, 8, 9].into(), Some(8)));
    }
}
