//! The network as something to search with.

use std::hint::select_unpredictable;
use std::sync::Arc;

use tilewise_rules::{Bitboard, Board, Odds, Places, Slides};

use super::leaves::Leaves;
use super::logistic;
use super::memo::Memo;
use super::sum::Weights;
use crate::by_health::Model;
use crate::outlook::Outlook;

struct Learned {
    weights: Weights,
    outlook: Outlook,
}

/// Clones share the weights and the slides.
#[derive(Clone)]
pub(crate) struct Network {
    learned: Arc<Learned>,
    slides: &'static Slides,
    memo: Memo,
    leaves: Box<Leaves>,
}

impl Network {
    pub(crate) fn new(weights: Weights, outlook: Outlook) -> Self {
        Self {
            learned: Arc::new(Learned { weights, outlook }),
            slides: Slides::shared(),
            memo: Memo::new(),
            leaves: Box::new(Leaves::NONE),
        }
    }

    /// Evaluates a board that the memo does not know.
    #[inline(always)]
    fn evaluate(&mut self, after: Bitboard) -> u32 {
        let level = logistic::level(self.learned.weights.log_odds(after));
        self.memo.put(after, level);
        level
    }

    /// The level of each of `afters`, or 0 where it equals the same place of `befores`.
    #[inline(always)]
    fn levels(&mut self, afters: [Bitboard; 4], befores: [Bitboard; 4]) -> [u32; 4] {
        // Neither legality nor a hit can be predicted, so they are worked out without branches.
        let (mut levels, mut unknown) = ([0; 4], 0u32);
        for index in 0..4 {
            let (legal, level) = (afters[index] != befores[index], self.memo.get(afters[index]));
            levels[index] = select_unpredictable(legal, level, 0);
            unknown |= u32::from(legal & (level == 0)) << index;
        }
        while unknown != 0 {
            let index = unknown.trailing_zeros() as usize % 4;
            levels[index] = self.evaluate(afters[index]);
            unknown &= unknown - 1;
        }
        levels
    }
}

impl Model for Network {
    type Board = Bitboard;
    const SLIDES_PER_CLOCK_READING: u64 = 4096;

    fn key(board: &Bitboard) -> u64 {
        board.0
    }

    fn gaps(after: &Bitboard) -> Places {
        after.gaps()
    }

    fn with_tile(after: &Bitboard, place: u32, exponent: u8) -> Bitboard {
        after.with_tile(place, exponent)
    }

    /// An open board has the most lines and the fewest surprises.
    #[inline(always)]
    fn worth_looking(after: &Bitboard, moves: u8) -> u8 {
        let quarters = match after.gaps().count() {
            ..5 => 4,
            5 => 3,
            _ => 2,
        };
        moves * quarters / 4
    }

    #[inline(always)]
    fn slides(&mut self, board: &Bitboard) -> [(Bitboard, f32); 4] {
        let afters = self.slides.all(*board);
        let levels = self.levels(afters, [*board; 4]);
        std::array::from_fn(|index| (afters[index], logistic::health(levels[index])))
    }

    #[inline(always)]
    fn best_health(&mut self, board: &Bitboard) -> f32 {
        // The network is symmetric, so there is no need to transpose back.
        let turned = board.transposed();
        let ([left, right], [up, down]) =
            (self.slides.sideways(*board), self.slides.sideways(turned));
        let levels = self.levels([left, right, up, down], [*board, *board, turned, turned]);
        logistic::health(levels[0].max(levels[1]).max(levels[2].max(levels[3])))
    }

    /// Most of a search's time is spent here.
    #[inline(always)]
    fn best_after_each_tile(&mut self, after: &Bitboard, mut visit: impl FnMut(u8, f32)) {
        let Self { learned, slides, memo, leaves } = self;
        leaves.gather(*after, slides, memo);
        leaves.evaluate(memo, |board| logistic::level(learned.weights.log_odds(board)));
        for levels in leaves.best_levels() {
            visit(1, logistic::health(levels[0]));
            visit(2, logistic::health(levels[1]));
        }
    }

    fn points_at_full_health(&self, board: &Board, odds: Odds) -> f32 {
        self.learned.outlook.points(odds, board.total())
    }
}
