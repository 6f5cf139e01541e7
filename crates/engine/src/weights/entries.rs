//! How the weights are predicted from one another and coded.
//!
//! Each weight has a precision. At 0 it is just its prediction; each level above halves the step
//! in which its difference from the prediction is given. Both are guessed from the six entries
//! that have one symbol lower by one, which have been coded already.

use super::range_coder::{Coder, Estimate};
use crate::network::Weights;
use crate::network::features::{SYMBOLS, WEIGHT_COUNT};

pub const FINEST: u8 = 8;
const LEVELS: usize = FINEST as usize + 1;
const STRIDES: [usize; 6] =
    [1, SYMBOLS, SYMBOLS.pow(2), SYMBOLS.pow(3), SYMBOLS.pow(4), SYMBOLS.pow(5)];
/// Precisions are remembered as far back as the longest stride.
const WINDOW: usize = STRIDES[5].next_power_of_two();
const LONGEST_NUMBER: usize = 16;

/// The coding of every weight, which can stop after any row of entries.
pub(super) struct Coding {
    /// What a decoder gets, as far as `row`.
    pub(super) weights: Box<Weights>,
    row: usize,
    precisions: Vec<u8>,
    precision_models: Vec<[Estimate; LEVELS]>,
    row_models: [Estimate; 6 * LEVELS],
    number_models: [NumberModel; LEVELS],
}

impl Coding {
    pub(super) fn new() -> Self {
        Self {
            weights: vec![0; WEIGHT_COUNT].try_into().expect("the length is the same"),
            row: 0,
            precisions: vec![0; WINDOW],
            precision_models: vec![[Estimate::EVEN; LEVELS]; 6 * LEVELS * LEVELS * SYMBOLS],
            row_models: [Estimate::EVEN; 6 * LEVELS],
            number_models: [NumberModel::NEW; LEVELS],
        }
    }

    /// Codes up to so many `rows`, and says whether any are left. `wanted` gives an entry's value
    /// and precision, and a decoder ignores it.
    pub(super) fn advance(
        &mut self,
        rows: usize,
        coder: &mut impl Coder,
        wanted: impl Fn(usize) -> (i16, u8),
    ) -> bool {
        for row in (self.row..WEIGHT_COUNT).step_by(SYMBOLS).take(rows) {
            self.code_row(row, coder, &wanted);
            self.row = row + SYMBOLS;
        }
        self.row < WEIGHT_COUNT
    }

    fn code_row(
        &mut self,
        row: usize,
        coder: &mut impl Coder,
        wanted: impl Fn(usize) -> (i16, u8),
    ) {
        let Self { weights, precisions, precision_models, row_models, number_models, .. } = self;
        let entries = row..WEIGHT_COUNT.min(row + SYMBOLS);
        let around = Neighbours::of_row(row, &weights[..], precisions);
        // Most rows hold nothing but boards that never occur.
        let used = entries.clone().any(|entry| wanted(entry).1 > 0);
        let busiest = around.precision.into_iter().max().unwrap_or(0);
        let used = coder.code(&mut row_models[busiest as usize], used);

        let mut previous = 0;
        for (column, entry) in entries.enumerate() {
            let (value, mut precision) = wanted(entry);
            let mut weight = around.prediction(column);
            if used {
                let context = around.precision[column] as usize * LEVELS + usize::from(previous);
                let model = &mut precision_models[context * SYMBOLS + column];
                precision = code_unary(coder, &mut model[..LEVELS - 1], precision.into()) as u8;
            } else {
                precision = 0;
            }
            if precision > 0 {
                let shift = FINEST - precision + 1;
                let steps = (i32::from(value) - weight + (1 << shift >> 1)) >> shift;
                weight += number_models[usize::from(precision)].code(coder, steps) << shift;
            }
            weights[entry] = weight.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            precisions[entry % WINDOW] = precision;
            previous = precision;
        }
    }
}

/// What the earlier rows say about each entry of a row.
struct Neighbours {
    precision: [i32; SYMBOLS],
    weighted_sum: [i32; SYMBOLS],
}

impl Neighbours {
    #[inline(always)]
    fn of_row(row: usize, weights: &[i16], precisions: &[u8]) -> Self {
        let mut around = Self { precision: [0; SYMBOLS], weighted_sum: [0; SYMBOLS] };
        for &stride in
            STRIDES[1..].iter().filter(|&&stride| !(row / stride).is_multiple_of(SYMBOLS))
        {
            for column in 0..SYMBOLS {
                let entry = row - stride + column;
                let precision = i32::from(precisions[entry % WINDOW]);
                around.precision[column] += precision;
                around.weighted_sum[column] += precision * i32::from(weights[entry]);
            }
        }
        around
    }

    #[inline(always)]
    fn prediction(&self, column: usize) -> i32 {
        self.weighted_sum[column] / (self.precision[column] + 1)
    }
}

#[inline(always)]
fn code_unary(coder: &mut impl Coder, estimates: &mut [Estimate], number: usize) -> usize {
    let mut count = 0;
    while count < estimates.len() && coder.code(&mut estimates[count], number > count) {
        count += 1;
    }
    count
}

/// A signed number as its length in bits, its sign and the bits below the leading one.
#[derive(Clone, Copy)]
struct NumberModel {
    length: [Estimate; LONGEST_NUMBER],
    sign: Estimate,
    digits: [[Estimate; LONGEST_NUMBER]; LONGEST_NUMBER + 1],
}

impl NumberModel {
    const NEW: Self = Self {
        length: [Estimate::EVEN; LONGEST_NUMBER],
        sign: Estimate::EVEN,
        digits: [[Estimate::EVEN; LONGEST_NUMBER]; LONGEST_NUMBER + 1],
    };

    #[inline(always)]
    fn code(&mut self, coder: &mut impl Coder, number: i32) -> i32 {
        let size = number.unsigned_abs();
        let length = code_unary(coder, &mut self.length, (32 - size.leading_zeros()) as usize);
        if length == 0 {
            return 0;
        }
        let negative = coder.code(&mut self.sign, number < 0);
        let size = (0..length - 1).rev().fold(1, |coded, place| {
            coded << 1
                | i32::from(coder.code(&mut self.digits[length][place], size >> place & 1 == 1))
        });
        if negative { -size } else { size }
    }
}
