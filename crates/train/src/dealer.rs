//! Dealing the games that are learnt from.

use fastrand::Rng;
use tilewise_rules::{Bitboard, Odds, Rules, Shape, Slid};

/// A board and its tile total.
#[derive(Clone, Copy, Default)]
pub(crate) struct State {
    pub(crate) board: Bitboard,
    pub(crate) total: u32,
}

impl From<Bitboard> for State {
    fn from(board: Bitboard) -> Self {
        Self { board, total: board.total() }
    }
}

pub(crate) struct Dealer {
    pub(crate) shape: Shape,
    pub(crate) odds: Odds,
    pub(crate) rng: Rng,
}

impl Dealer {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        Self { shape: Shape::new(rules.size), odds: rules.odds, rng: Rng::with_seed(seed) }
    }

    pub(crate) fn opening(&mut self) -> State {
        let first = self.deal(State::default());
        self.deal(first)
    }

    /// The board must have room for the tile.
    #[inline(always)]
    pub(crate) fn deal(&mut self, State { board, total }: State) -> State {
        let mut gaps = self.shape.gaps(board);
        let place = gaps.nth(self.rng.u32(..gaps.count() as u32) as usize).unwrap_or(0);
        let exponent = 1 + u8::from(self.rng.u32(..self.odds.four_in()) == 0);
        State { board: board.with_tile(place, exponent), total: total + 2 * u32::from(exponent) }
    }

    /// The next position, once this one has been slid.
    #[inline(always)]
    pub(crate) fn after(&mut self, before: State, slid: Bitboard) -> State {
        self.deal(State { board: slid, ..before })
    }

    pub(crate) fn any_move(&mut self, board: Bitboard) -> Option<Slid> {
        let mut legal = self.shape.slides(board).into_iter().flatten();
        legal.nth(self.rng.u32(..legal.clone().count().max(1) as u32) as usize)
    }
}
