//! The order of large tiles that gets 3x4 through its long merges. Left alone, self-play mostly
//! settles on one that makes 4096 half as often, because the gain shows long after the choice.
//!
//! ```text
//! 2048  512  .  .
//! 1024  256  .  .
//!  128   64  .  .
//! ```

use tilewise_rules::Bitboard;

use crate::dealer::State;

/// The first three to six of those tiles. Ranking makes them stand for later merges too.
pub(super) const BEFORE_4096: [State; 4] = [
    State { board: Bitboard(0x0000_000a_009b), total: 3584 },
    State { board: Bitboard(0x0000_008a_009b), total: 3840 },
    State { board: Bitboard(0x0007_008a_009b), total: 3968 },
    State { board: Bitboard(0x0067_008a_009b), total: 4032 },
];
/// The cells of the four largest tiles in their order, and then the others.
const CELLS: [u32; 12] = [0, 4, 1, 5, 2, 3, 6, 7, 8, 9, 10, 11];
/// Tiles up to this exponent may lie anywhere.
const LOOSE: u64 = 5;

/// By how many doublings the tiles of a viewed board are out of that order.
pub(super) fn disorder(view: Bitboard) -> f32 {
    let (mut least, mut doublings) = (u64::MAX, 0);
    for (place, cell) in CELLS.into_iter().enumerate() {
        let tile = (view.0 >> (4 * cell) & 15).max(LOOSE);
        doublings += tile.saturating_sub(least);
        least = if place < 4 { least.min(tile) } else { least };
    }
    doublings as f32
}
