//! Format 2: which symbol, in which context, stands for each thing that is coded.

use super::ans::{Reader, Symbols, Writer};
use super::entries::{Coder, LEVELS, Row, SUPPORTS};

const LEADS: usize = 16;
const FIRST_PRECISION: usize = SUPPORTS;
const FIRST_STEPS: usize = FIRST_PRECISION + SUPPORTS * LEADS;
pub(super) const CONTEXTS: usize = FIRST_STEPS + SUPPORTS.div_ceil(8) * LEVELS;

/// By support and precision, how far an entry is ahead of its neighbours. The next one in its row
/// tends to be as far ahead.
const LEAD: [[u8; 16]; 64] = {
    let (mut leads, mut index) = ([[0; 16]; 64], 0);
    while index < 64 * 16 {
        let (support, precision): (usize, usize) = (index / 16, index % 16);
        let (lead, most) = match precision {
            0 => (support.div_ceil(3), NO_LEAD - 1),
            _ => (5 + (5 * precision + 8).saturating_sub(support) / 2, LEADS as u8 - 1),
        };
        leads[support][precision] = if lead < most as usize { lead as u8 } else { most };
        index += 1;
    }
    leads
};
const NO_LEAD: u8 = 4;

/// Numbers below this are symbols. The symbol of a larger one gives its length and second bit.
const PLAIN: u32 = 16;
const LONGEST_TAIL: u32 = 16;

impl Coder for Writer {
    const WRITES: bool = true;

    fn row_is_used(&mut self, support: usize, used: bool) -> bool {
        row_is_used(self, support, used)
    }

    fn row(&mut self, row: &mut Row) {
        code_row(self, row);
    }
}

impl Coder for Reader {
    #[inline(always)]
    fn row_is_used(&mut self, support: usize, _: bool) -> bool {
        self.read(|symbols| row_is_used(symbols, support, false))
    }

    #[inline(never)]
    fn row(&mut self, row: &mut Row) {
        self.read(|symbols| code_row(symbols, row));
    }
}

#[inline(always)]
fn row_is_used(symbols: &mut impl Symbols, support: usize, used: bool) -> bool {
    symbols.symbol(support, used.into()) > 0
}

/// All precisions come before the steps, so that no branch depends on one.
#[inline(always)]
fn code_row(symbols: &mut impl Symbols, row: &mut Row) {
    let (mut lead, mut with_steps) = (NO_LEAD, 0u32);
    for (column, precision) in row.precisions.iter_mut().enumerate().take(row.width) {
        let support = usize::from(row.supports[column]);
        let context = FIRST_PRECISION + support * LEADS + usize::from(lead);
        *precision = symbols.small_symbol(context, *precision);
        lead = LEAD[support % 64][usize::from(*precision % 16)];
        with_steps |= u32::from(*precision > 0) << column;
    }
    while with_steps != 0 {
        let column = with_steps.trailing_zeros() as usize % 16;
        let (support, precision) = (row.supports[column], row.precisions[column]);
        let context = usize::from(support / 8) * LEVELS + usize::from(precision);
        row.steps[column] = code_steps(symbols, FIRST_STEPS + context, row.steps[column]);
        with_steps &= with_steps - 1;
    }
}

#[inline(always)]
fn code_steps(symbols: &mut impl Symbols, context: usize, steps: i32) -> i32 {
    let folded = (steps << 1 ^ steps >> 31) as u32;
    let tail = folded.max(PLAIN).ilog2() - 1;
    let symbol =
        if folded < PLAIN { folded } else { PLAIN + 2 * (tail - 3) + (folded >> tail & 1) };
    let mut number = u32::from(symbols.symbol(context, symbol as u8));
    if number >= PLAIN {
        let mut tail = ((number - PLAIN) / 2 + 3).min(LONGEST_TAIL);
        number = 2 + number % 2;
        while tail > 0 {
            let count = tail.min(8);
            tail -= count;
            let bits = (folded >> tail) % (1 << count);
            number = number << count | u32::from(symbols.bits(count, bits as u8));
        }
    }
    (number >> 1) as i32 ^ -(number as i32 & 1)
}
