//! Where new tiles come from.
//!
//! This is part of the save format (docs/saves.md): changing it changes every stored game and
//! every shared link. A tile depends on its serial number and not on a running state, so undo
//! needs nothing restored and a game can be resumed from any move.

use crate::{Board, Odds, Rules, Spawn};

/// SplitMix64's output function.
const fn mix(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// The game's tile number `serial`: 0 and 1 start the game. `None` on a full board.
pub(crate) fn deal(odds: Odds, seed: u64, serial: u64, board: &Board) -> Option<Spawn> {
    // Each size and odds has its own stream, so playing one reveals nothing about another.
    let variant = (board.size().cells() as u64) << 8 | u64::from(odds.four_in());
    let stream = mix(seed ^ mix(variant));
    let bits = mix(stream.wrapping_add((serial + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)));

    let nth = ((bits >> 32) * board.empty_cells().count() as u64) >> 32;
    let cell = board.empty_cells().nth(nth as usize)? as u8;
    let four = ((bits & 0xffff_ffff) * u64::from(odds.four_in())) >> 32 == 0;
    let always_two = odds == Odds::Third && serial == 0;
    Some(Spawn { cell, exponent: if four && !always_two { 2 } else { 1 } })
}

pub(crate) fn opening(rules: Rules, seed: u64) -> Board {
    let mut board = Board::empty(rules.size);
    for serial in 0..2 {
        if let Some(spawn) = deal(rules.odds, seed, serial, &board) {
            board.set(spawn.cell.into(), spawn.exponent);
        }
    }
    board
}
