//! A few slid boards, taken through each step together.
//!
//! Which moves are allowed cannot be predicted. Gathering them first, without a branch, lets the
//! processor then wait for many look-ups at once.

use tilewise_rules::{Bitboard, Shape};

use super::Aim;

const BOARDS: usize = 64;
const GAPS: usize = 16 * BOARDS;

/// A cell of one of the boards, on which a new tile can appear.
struct Gap {
    after: Bitboard,
    place: u32,
    owner: usize,
    /// With the last new tile, and the value of its best move, which is negative if it has none.
    board: Bitboard,
    best: f32,
}

pub(super) struct Batch {
    /// For each board, its number of gaps and the weighted values of its new tiles so far.
    sums: Vec<(f64, f64)>,
    gaps: Vec<Gap>,
    /// Each with the index of its gap.
    moves: Vec<(u32, Bitboard)>,
    /// Those that are played on from: the gap's index, the move's value so far, and the board's number.
    open: Vec<(u32, f32, usize)>,
}

impl Batch {
    pub(super) fn new() -> Self {
        let (sums, gaps) = (Vec::with_capacity(BOARDS), Vec::with_capacity(GAPS));
        Self { sums, gaps, moves: vec![Default::default(); 4 * GAPS], open: Vec::new() }
    }

    /// Takes the next boards, and says whether there were any.
    #[inline(always)]
    pub(super) fn refill(
        &mut self,
        boards: &mut impl Iterator<Item = Bitboard>,
        shape: &Shape,
    ) -> bool {
        self.sums.clear();
        self.gaps.clear();
        for (owner, after) in boards.take(BOARDS).enumerate() {
            let before = self.gaps.len();
            self.gaps.extend(shape.gaps(after).map(|place| Gap {
                after,
                place,
                owner,
                board: after,
                best: 0.0,
            }));
            self.sums.push(((self.gaps.len() - before) as f64, 0.0));
        }
        !self.sums.is_empty()
    }

    /// Puts this new tile on each gap, makes every move, and numbers the boards that are played on from.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        exponent: u8,
        aim: &impl Aim,
        number: impl Fn(Bitboard) -> usize,
    ) {
        let (moves, mut count) = (&mut self.moves[..4 * GAPS], 0);
        for (index, gap) in (0..).zip(&mut self.gaps) {
            (gap.board, gap.best) = (gap.after.with_tile(gap.place, exponent), -1.0);
            for after in aim.afters(gap.board) {
                moves[count % (4 * GAPS)] = (index, after);
                count += usize::from(after != gap.board);
            }
        }
        self.open.clear();
        for &(index, after) in &moves[..count] {
            let gap = &mut self.gaps[index as usize];
            match aim.outcome(gap.board, after) {
                (gained, Some(next)) => self.open.push((index, gained, number(next))),
                (gained, None) => gap.best = gap.best.max(gained),
            }
        }
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.open.iter().map(|open| open.2)
    }

    /// Counts in the last new tile, which has this `chance`. `further` values a board by its number.
    #[inline(always)]
    pub(super) fn add(&mut self, chance: f64, further: impl Fn(usize) -> f32) {
        self.open.iter_mut().for_each(|(_, value, number)| *value += further(*number));
        for &(index, value, _) in &self.open {
            let best = &mut self.gaps[index as usize].best;
            *best = if value > *best { value } else { *best };
        }
        for gap in &self.gaps {
            let chance = f64::from(u8::from(gap.best >= 0.0)) * chance;
            self.sums[gap.owner].1 += chance * f64::from(gap.best);
        }
    }

    pub(super) fn means(&self) -> impl Iterator<Item = f32> {
        self.sums.iter().map(|(gaps, sum)| (sum / gaps) as f32)
    }
}
