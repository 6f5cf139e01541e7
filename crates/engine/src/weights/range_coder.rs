//! Adaptive binary arithmetic coding.

const PRECISION: u32 = 16;
/// Estimates move this many halvings of the way towards each bit that they see.
const INERTIA: u32 = 6;
const TOP_BYTE: u32 = 1 << 24;

/// A running estimate of how often a bit is clear.
#[derive(Clone, Copy)]
pub(super) struct Estimate(u16);

impl Estimate {
    pub(super) const EVEN: Self = Self(1 << (PRECISION - 1));

    #[inline(always)]
    fn split(self, range: u32) -> u32 {
        (range >> PRECISION) * u32::from(self.0)
    }

    #[inline(always)]
    fn update(&mut self, bit: bool) {
        self.0 = if bit { self.0 - (self.0 >> INERTIA) } else { self.0 + (!self.0 >> INERTIA) };
    }
}

/// Both directions have one shape, so that the format is written down once.
pub(super) trait Coder {
    /// Writes `bit` and returns it, or ignores it and returns the bit read.
    fn code(&mut self, estimate: &mut Estimate, bit: bool) -> bool;
}

pub(super) struct Encoder {
    bytes: Vec<u8>,
    low: u32,
    range: u32,
}

impl Encoder {
    pub(super) fn new() -> Self {
        Self { bytes: Vec::new(), low: 0, range: u32::MAX }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, estimate: &mut Estimate, bit: bool) -> bool {
        let split = estimate.split(self.range);
        let (low, mut carry) = self.low.overflowing_add(if bit { split } else { 0 });
        (self.low, self.range) = (low, if bit { self.range - split } else { split });
        let mut written = self.bytes.iter_mut().rev();
        while carry && let Some(byte) = written.next() {
            (*byte, carry) = byte.overflowing_add(1);
        }
        while self.range < TOP_BYTE {
            self.bytes.push((self.low >> 24) as u8);
            (self.low, self.range) = (self.low << 8, self.range << 8);
        }
        estimate.update(bit);
        bit
    }
}

pub(super) struct Decoder {
    bytes: Vec<u8>,
    read: usize,
    offset: u32,
    range: u32,
}

impl Decoder {
    pub(super) fn new(bytes: &[u8]) -> Self {
        let mut decoder = Self { bytes: bytes.to_vec(), read: 0, offset: 0, range: u32::MAX };
        (0..4).for_each(|_| decoder.take_byte());
        decoder
    }

    /// Whether the bits read so far took exactly the bytes given.
    pub(super) fn is_at_end(&self) -> bool {
        self.read == self.bytes.len()
    }

    #[inline(always)]
    fn take_byte(&mut self) {
        self.offset = self.offset << 8 | u32::from(*self.bytes.get(self.read).unwrap_or(&0));
        self.read += 1;
    }
}

impl Coder for Decoder {
    #[inline(always)]
    fn code(&mut self, estimate: &mut Estimate, _: bool) -> bool {
        let split = estimate.split(self.range);
        let bit = self.offset >= split;
        self.offset -= if bit { split } else { 0 };
        self.range = if bit { self.range - split } else { split };
        while self.range < TOP_BYTE {
            self.take_byte();
            self.range <<= 8;
        }
        estimate.update(bit);
        bit
    }
}
