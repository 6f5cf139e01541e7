//! Seeded chance, the same on every device.

use tilewise_rules::{Bitboard, Odds};

/// SplitMix64.
pub(crate) struct Dice(u64);

impl Dice {
    /// Each use has a `stream` of its own, so that no estimate shares its luck with another.
    pub(crate) fn new(stream: u64, serial: u32) -> Self {
        Self(Self(Self(stream).next() ^ u64::from(serial)).next())
    }

    #[inline(always)]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    #[inline(always)]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        (((self.next() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// From 0 up to 1.
    #[inline(always)]
    pub(crate) fn share(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// The board with a new tile.
    #[inline(always)]
    pub(crate) fn spawn(&mut self, after: Bitboard, odds: Odds) -> Bitboard {
        let mut gaps = after.gaps();
        let place = gaps.nth(self.below(gaps.count() as u32) as usize).unwrap_or(0);
        after.with_tile(place, 1 + u8::from(self.below(odds.four_in()) == 0))
    }
}
