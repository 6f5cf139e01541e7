//! What the search needs to know about a kind of board.

use tilewise_rules::{Board, Odds};

/// Health is the chance of outliving a clock that stops at random, after this many moves on average.
const HORIZON: f32 = 300.0;

/// The health of a position one move before a position of this health.
#[inline(always)]
pub fn one_move_earlier(health: f32) -> f32 {
    health + (1.0 - health) * (1.0 / HORIZON)
}

/// Boards, their moves and an estimate of their health. An `after` is a board that has been slid
/// and has not had its new tile.
pub(crate) trait Model {
    type Board: Copy;
    /// Few enough that a deadline is overrun by well under a millisecond.
    const SLIDES_PER_CLOCK_READING: u64;

    fn key(board: &Self::Board) -> u64;
    fn spawns(after: &Self::Board) -> Spawns;
    fn with_tile(after: &Self::Board, place: u32, exponent: u8) -> Self::Board;
    /// The result of each of `Direction::ALL` and its health, which is 0 only for an illegal move.
    fn slides(&mut self, board: &Self::Board) -> [(Self::Board, f32); 4];
    fn points_at_full_health(&self, board: &Board, odds: Odds) -> f32;

    /// How many of so many further `moves` are worth looking ahead from this board.
    fn worth_looking(_after: &Self::Board, moves: u8) -> u8 {
        moves
    }

    /// The health after the best move, or 0 if there is none.
    fn best_health(&mut self, board: &Self::Board) -> f32 {
        self.slides(board).into_iter().map(|(_, health)| health).fold(0.0, f32::max)
    }

    /// Tells `visit` the best health after a 2 and then after a 4, on each place in turn.
    fn best_after_each_tile(&mut self, after: &Self::Board, mut visit: impl FnMut(u8, f32)) {
        for place in Self::spawns(after) {
            for exponent in [1, 2] {
                visit(exponent, self.best_health(&Self::with_tile(after, place, exponent)));
            }
        }
    }
}

/// The places where a tile can appear, as a set of bits whose meaning is the model's.
#[derive(Clone, Copy)]
pub(crate) struct Spawns(pub(crate) u64);

impl Iterator for Spawns {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}
