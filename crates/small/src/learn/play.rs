//! Dealing the games that are learnt from.

use fastrand::Rng;
use tilewise_rules::{Odds, Rules};

use crate::shape::{Packed, Shape, Slid};

/// A board and its tile total.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub(super) board: Packed,
    pub(super) total: u32,
}

pub(super) struct Dealer {
    pub(super) shape: Shape,
    pub(super) odds: Odds,
    pub(super) rng: Rng,
}

impl Dealer {
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        Self { shape: Shape::new(rules.size), odds: rules.odds, rng: Rng::with_seed(seed) }
    }

    pub(super) fn opening(&mut self) -> State {
        let first = self.deal(State::default());
        self.deal(first)
    }

    #[inline(always)]
    pub(super) fn deal(&mut self, State { board, total }: State) -> State {
        let mut gaps = self.shape.gaps(board);
        let gap = gaps.nth(self.rng.u32(..gaps.count() as u32) as usize).unwrap_or(0);
        let exponent = 1 + u32::from(self.rng.u32(..self.odds.four_in()) == 0);
        State { board: board | (gap * u64::from(exponent)), total: total + 2 * exponent }
    }

    pub(super) fn any_move(&mut self, board: Packed) -> Option<Slid> {
        let mut legal = self.shape.slides(board).into_iter().flatten();
        legal.nth(self.rng.u32(..legal.clone().count().max(1) as u32) as usize)
    }
}
