//! How the weights are predicted from one another, whatever codes them.
//!
//! Each weight has a precision. At 0 it is just its prediction; each level above halves the step
//! in which its difference from the prediction is given. A row is the entries that differ in the
//! last symbol. Both are guessed from the rows that have one other symbol lower by one.

use crate::network::tuples::{SYMBOLS, TABLE_LEN, TUPLES, WEIGHT_COUNT};

pub const FINEST: u8 = 8;
pub(super) const LEVELS: usize = FINEST as usize + 1;
/// A bound on the summed precisions of an entry's five neighbours.
pub(super) const SUPPORTS: usize = 5 * FINEST as usize + 1;
/// The symbols, rounded up to a size that is quick to add.
const WIDEST_ROW: usize = 16;
/// Precisions are remembered for as many rows as the furthest neighbour is away.
const WINDOW: usize = SYMBOLS.pow(4).next_power_of_two();

/// A division by one more than each support, as a multiplication and a shift by 32.
const RECIPROCALS: [i64; 64] = {
    let (mut all, mut support) = ([0; 64], 0);
    while support < all.len() {
        all[support] = (1 << 32) / (support as i64 + 1) + 1;
        support += 1;
    }
    all
};

/// Both directions have one shape, so that the format is written down once.
pub(super) trait Coder {
    const WRITES: bool = false;

    /// A writer returns `used`, and a reader ignores it. `support` is the row's largest.
    fn row_is_used(&mut self, support: usize, used: bool) -> bool;
    /// A reader fills in the precisions and steps, which a writer is given.
    fn row(&mut self, row: &mut Row);
}

pub(super) struct Row {
    pub(super) width: usize,
    /// For each entry, the summed precision of its neighbours.
    pub(super) supports: [u8; WIDEST_ROW],
    pub(super) precisions: [u8; WIDEST_ROW],
    pub(super) steps: [i32; WIDEST_ROW],
}

/// The stages' weights are coded as one more table, which is cut short.
const _: () = assert!(WEIGHT_COUNT - TUPLES.len() * TABLE_LEN < TABLE_LEN);

/// The coding of every weight, which can stop after any row.
pub(super) struct Coding {
    /// What a reader gets, as far as `entry`.
    pub(super) weights: Box<[i16; WEIGHT_COUNT]>,
    entry: usize,
    row: usize,
    digits: [usize; 5],
    precisions: Box<[[u8; WIDEST_ROW]; WINDOW]>,
}

impl Coding {
    pub(super) fn new() -> Self {
        Self {
            weights: vec![0; WEIGHT_COUNT].try_into().expect("the length is the same"),
            entry: 0,
            row: 0,
            digits: [0; 5],
            precisions: vec![[0; WIDEST_ROW]; WINDOW].try_into().expect("the length is the same"),
        }
    }

    /// Codes up to so many `rows`, and says whether any are left. `wanted` gives a writer each
    /// entry's value and precision, and `coded` is told the precisions of the used rows.
    pub(super) fn advance(
        &mut self,
        rows: usize,
        coder: &mut impl Coder,
        wanted: impl Fn(usize) -> (i16, u8),
        mut coded: impl FnMut(usize, u8),
    ) -> bool {
        for _ in 0..rows {
            if self.entry == WEIGHT_COUNT {
                return false;
            }
            let width = SYMBOLS.min(WEIGHT_COUNT - self.entry);
            self.code_row(width, coder, &wanted, &mut coded);
            (self.entry, self.row) = (self.entry + width, self.row + 1);
            for digit in &mut self.digits {
                *digit = (*digit + 1) % SYMBOLS;
                if *digit > 0 {
                    break;
                }
            }
        }
        self.entry < WEIGHT_COUNT
    }

    #[inline(always)]
    fn code_row<C: Coder>(
        &mut self,
        width: usize,
        coder: &mut C,
        wanted: impl Fn(usize) -> (i16, u8),
        mut coded: impl FnMut(usize, u8),
    ) {
        let first = self.entry;
        let (supports, sums) = self.neighbours();
        let support = if supports == [0; WIDEST_ROW] { 0 } else { largest(supports) };
        // Most rows hold nothing but boards that never occur.
        let used = C::WRITES && (first..first + width).any(|entry| wanted(entry).1 > 0);
        let used = coder.row_is_used(support.into(), used);
        self.precisions[self.row % WINDOW] = [0; WIDEST_ROW];
        let weights = &mut self.weights[first..first + width];
        if support > 0 {
            for ((weight, sum), support) in weights.iter_mut().zip(sums).zip(supports) {
                let rounded_down = (i64::from(sum) * RECIPROCALS[usize::from(support % 64)]) >> 32;
                *weight = rounded_down as i16 + i16::from(sum < 0);
            }
        }
        if !used {
            return;
        }

        let (precisions, steps) = ([0; WIDEST_ROW], [0; WIDEST_ROW]);
        let mut row = Row { width, supports, precisions, steps };
        for (column, &prediction) in weights.iter().enumerate().filter(|_| C::WRITES) {
            let (value, precision) = wanted(first + column);
            let error = i32::from(value) - i32::from(prediction) + (1 << shift(precision) >> 1);
            row.precisions[column] = precision;
            row.steps[column] = if precision > 0 { error >> shift(precision) } else { 0 };
        }
        coder.row(&mut row);
        for (column, weight) in weights.iter_mut().enumerate().take(WIDEST_ROW) {
            let value = i32::from(*weight) + (row.steps[column] << shift(row.precisions[column]));
            *weight = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            coded(first + column, row.precisions[column]);
        }
        self.precisions[self.row % WINDOW] = row.precisions;
    }

    /// For each entry of the row, its neighbours' summed precisions, and their weights times those.
    #[inline(always)]
    fn neighbours(&self) -> ([u8; WIDEST_ROW], [i32; WIDEST_ROW]) {
        let (mut supports, mut sums, mut stride) = ([0; WIDEST_ROW], [0; WIDEST_ROW], 1);
        for digit in self.digits {
            let precisions = &self.precisions[self.row.wrapping_sub(stride) % WINDOW];
            if digit > 0 && *precisions != [0; WIDEST_ROW] {
                add_bytes(&mut supports, precisions);
                let weights = &self.weights[self.entry - stride * SYMBOLS..][..SYMBOLS];
                for column in 0..SYMBOLS {
                    sums[column] += i32::from(precisions[column]) * i32::from(weights[column]);
                }
            }
            stride *= SYMBOLS;
        }
        (supports, sums)
    }
}

/// The size of a step, as a power of two.
#[inline(always)]
fn shift(precision: u8) -> u8 {
    FINEST + 1 - precision
}

/// Eight at a time, since no sum carries.
#[inline(always)]
fn add_bytes(sums: &mut [u8; WIDEST_ROW], bytes: &[u8; WIDEST_ROW]) {
    for (sum, &more) in sums.as_chunks_mut().0.iter_mut().zip(bytes.as_chunks().0) {
        *sum = (u64::from_le_bytes(*sum) + u64::from_le_bytes(more)).to_le_bytes();
    }
}

#[inline(always)]
fn largest(supports: [u8; WIDEST_ROW]) -> u8 {
    supports.into_iter().fold(0, u8::max)
}
