//! Reading format 1, which is coded bit by bit with adaptive arithmetic coding.

use super::entries::{Coder, LEVELS, Row, SUPPORTS};
use crate::network::tuples::SYMBOLS;

const PRECISION: u32 = 16;
/// Estimates move this many halvings of the way towards each bit that they see.
const INERTIA: u32 = 6;
const TOP_BYTE: u32 = 1 << 24;
const LONGEST_NUMBER: usize = 16;

/// A running estimate of how often a bit is clear.
type Estimate = u16;
const EVEN: Estimate = 1 << (PRECISION - 1);

pub(super) struct Reader {
    bits: Bits,
    rows: [Estimate; SUPPORTS],
    precisions: Vec<[Estimate; LEVELS - 1]>,
    numbers: Vec<NumberModel>,
}

/// A signed number as its length in bits, its sign and the bits below the leading one.
#[derive(Clone)]
struct NumberModel {
    length: [Estimate; LONGEST_NUMBER],
    sign: Estimate,
    digits: [[Estimate; LONGEST_NUMBER]; LONGEST_NUMBER + 1],
}

impl Reader {
    pub(super) fn new(bytes: &[u8]) -> Self {
        let mut bits = Bits { bytes: bytes.to_vec(), read: 0, offset: 0, range: u32::MAX };
        (0..4).for_each(|_| bits.take_byte());
        let length = [EVEN; LONGEST_NUMBER];
        let number = NumberModel { length, sign: EVEN, digits: [length; LONGEST_NUMBER + 1] };
        Self {
            bits,
            rows: [EVEN; SUPPORTS],
            precisions: vec![[EVEN; LEVELS - 1]; SUPPORTS * LEVELS * SYMBOLS],
            numbers: vec![number; LEVELS],
        }
    }

    /// Whether the bits read so far took exactly the bytes given.
    pub(super) fn is_at_end(&self) -> bool {
        self.bits.read == self.bits.bytes.len()
    }
}

impl Coder for Reader {
    fn row_is_used(&mut self, support: usize, _: bool) -> bool {
        self.bits.next(&mut self.rows[support])
    }

    fn row(&mut self, row: &mut Row) {
        let mut previous = 0;
        for column in 0..row.width {
            let context = usize::from(row.supports[column]) * LEVELS + previous;
            previous = self.bits.unary(&mut self.precisions[context * SYMBOLS + column]);
            row.precisions[column] = previous as u8;
            row.steps[column] = if previous > 0 { self.steps(previous) } else { 0 };
        }
    }
}

impl Reader {
    fn steps(&mut self, precision: usize) -> i32 {
        let model = &mut self.numbers[precision];
        let length = self.bits.unary(&mut model.length);
        if length == 0 {
            return 0;
        }
        let negative = self.bits.next(&mut model.sign);
        let digits = model.digits[length][..length - 1].iter_mut().rev();
        let size = digits.fold(1, |size, digit| size << 1 | i32::from(self.bits.next(digit)));
        if negative { -size } else { size }
    }
}

struct Bits {
    bytes: Vec<u8>,
    read: usize,
    offset: u32,
    range: u32,
}

impl Bits {
    fn take_byte(&mut self) {
        self.offset = self.offset << 8 | u32::from(*self.bytes.get(self.read).unwrap_or(&0));
        self.read += 1;
    }

    fn next(&mut self, clear: &mut Estimate) -> bool {
        let split = (self.range >> PRECISION) * u32::from(*clear);
        let bit = self.offset >= split;
        self.offset -= if bit { split } else { 0 };
        self.range = if bit { self.range - split } else { split };
        while self.range < TOP_BYTE {
            self.take_byte();
            self.range <<= 8;
        }
        *clear = if bit { *clear - (*clear >> INERTIA) } else { *clear + (!*clear >> INERTIA) };
        bit
    }

    fn unary(&mut self, estimates: &mut [Estimate]) -> usize {
        let most = estimates.len();
        estimates.iter_mut().position(|estimate| !self.next(estimate)).unwrap_or(most)
    }
}
