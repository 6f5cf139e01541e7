//! The last level of a search: every move after every new tile on one board.
//!
//! They are all slid and looked up first, without a branch, and the unknown ones are then evaluated
//! in one run. So the processor can wait for the weights of several boards at once.

use std::hint::select_unpredictable;

use tilewise_rules::{Bitboard, Slides};

use super::logistic::LEVELS;
use super::memo::Memo;

/// Four moves after a 2 and after a 4, on each cell.
const MOST: usize = 4 * 2 * 16;
/// An unknown board's stand-in for a level is this plus its place among the unknown.
const FIRST_STAND_IN: u32 = LEVELS as u32;

#[derive(Clone)]
pub(super) struct Leaves {
    /// By place, tile and move: a level, a stand-in, or 0 for an illegal move.
    found: [[[u32; 4]; 2]; 16],
    places: usize,
    unknown: [Bitboard; MOST],
    unknown_count: usize,
    evaluated: [u32; MOST],
}

impl Leaves {
    pub(super) const NONE: Self = Self {
        found: [[[0; 4]; 2]; 16],
        places: 0,
        unknown: [Bitboard(0); MOST],
        unknown_count: 0,
        evaluated: [0; MOST],
    };

    /// Leaves stand-ins in the memo, which [`Self::evaluate`] must replace.
    #[inline(always)]
    pub(super) fn gather(&mut self, after: Bitboard, slides: &Slides, memo: &mut Memo) {
        // The network is symmetric, so there is no need to transpose back.
        let views = [after, after.transposed()];
        let slid = views.map(|view| slides.sideways(view));
        let (mut places, mut count) = (0, 0);
        let mut look_up = |view: usize, (row, column): (u32, u32), exponent: u64| {
            let board = Bitboard(views[view].0 | exponent << (16 * row + 4 * column));
            slides.with_row(slid[view], board, row).map(|leaf| {
                let stand_in = FIRST_STAND_IN + count as u32;
                let level = memo.get_or_put(leaf, leaf != board, stand_in);
                self.unknown[count % MOST] = leaf;
                count += usize::from(level == stand_in);
                level
            })
        };
        for (found, place) in self.found.iter_mut().zip(after.gaps()) {
            let (row, column) = (place / 16, place / 4 % 4);
            for (found, exponent) in found.iter_mut().zip([1, 2]) {
                let [left, right] = look_up(0, (row, column), exponent);
                let [up, down] = look_up(1, (column, row), exponent);
                *found = [left, right, up, down];
            }
            places += 1;
        }
        (self.places, self.unknown_count) = (places, count);
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, memo: &mut Memo, level_of: impl Fn(Bitboard) -> u32) {
        for (&board, level) in self.unknown[..self.unknown_count].iter().zip(&mut self.evaluated) {
            *level = level_of(board);
            memo.put(board, *level);
        }
    }

    /// For each place, the best move's level after a 2 and after a 4.
    #[inline(always)]
    pub(super) fn best_levels(&self) -> impl Iterator<Item = [u32; 2]> {
        let level = |found: u32| {
            select_unpredictable(
                found < FIRST_STAND_IN,
                found,
                self.evaluated[found as usize % MOST],
            )
        };
        let best = move |moves: [u32; 4]| {
            let [left, right, up, down] = moves.map(level);
            left.max(right).max(up.max(down))
        };
        self.found[..self.places].iter().map(move |tiles| tiles.map(best))
    }
}
