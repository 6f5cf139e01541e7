//! The rules that a bitboard leaves out: new tiles and points.

use fastrand::Rng;
use tilewise_engine::internals::Bitboard;
use tilewise_rules::Odds;

pub(crate) fn opening(rng: &mut Rng) -> Bitboard {
    spawn(spawn(Bitboard(0), rng), rng)
}

/// Adds a tile at the classic odds to a board that has room for it.
pub(crate) fn spawn(board: Bitboard, rng: &mut Rng) -> Bitboard {
    spawn_at(Odds::Classic, board, rng)
}

pub(crate) fn spawn_at(odds: Odds, board: Bitboard, rng: &mut Rng) -> Bitboard {
    let nth = rng.u32(..board.empty_cells().count_ones());
    board.with_tile(nth, if rng.u32(..odds.four_in()) == 0 { 2 } else { 1 })
}

/// The points that a slide scored: the rise in what it takes to make every tile from 2s.
pub(crate) fn gained(before: Bitboard, after: Bitboard) -> u32 {
    let cost = |board: Bitboard| -> u32 {
        board.cells().iter().map(|&tile| u32::from(tile.saturating_sub(1)) << tile).sum()
    };
    cost(after) - cost(before)
}
