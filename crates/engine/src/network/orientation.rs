//! One view for all eight turns and reflections of a crowded board.

use std::hint::select_unpredictable;

use super::bigs::BIG_BITS;
use crate::bitboard::Bitboard;

/// The view in which the big tiles lie furthest up, and then furthest left.
#[inline(always)]
pub(super) fn upright(board: Bitboard) -> Bitboard {
    let (up, left) = lean(board);
    if up.abs() == left.abs() {
        return best_of_all(board);
    }
    let (board, up, left) = select_unpredictable(
        left.abs() > up.abs(),
        (board.transposed(), left, up),
        (board, up, left),
    );
    let board = select_unpredictable(up < 0, board.flipped(), board);
    let mirrored = board.mirrored();
    select_unpredictable((-left, tie_break(mirrored)) > (left, tie_break(board)), mirrored, board)
}

#[cold]
fn best_of_all(board: Bitboard) -> Bitboard {
    let views = [board, board.transposed()]
        .map(|view| [view, view.flipped(), view.mirrored(), view.flipped().mirrored()]);
    let merit = |&view: &Bitboard| (lean(view), tie_break(view));
    views.into_iter().flatten().max_by_key(merit).unwrap_or(board)
}

/// The top row counts most, because it changes least.
#[inline(always)]
fn tie_break(view: Bitboard) -> u64 {
    view.flipped().0
}

/// How far the big tiles lie above and left of the middle, summed, in half cells.
#[inline(always)]
fn lean(board: Bitboard) -> (i32, i32) {
    let count = |cells: u64| (board.0 & BIG_BITS & cells).count_ones() as i32;
    let lean = |odd: u64, far: u64| 3 * count(u64::MAX) - 2 * count(odd) - 4 * count(far);
    (
        lean(0xffff_0000_ffff_0000, 0xffff_ffff_0000_0000),
        lean(0xf0f0_f0f0_f0f0_f0f0, 0xff00_ff00_ff00_ff00),
    )
}
