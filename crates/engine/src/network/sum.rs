//! Adding up a board's weights.

use tilewise_rules::Bitboard;

#[cfg(target_arch = "x86_64")]
use super::avx2;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128;
use super::tuples::WEIGHT_COUNT;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use super::{bigs::Bigs, tuples};

pub(crate) struct Weights {
    values: Box<[i16; WEIGHT_COUNT]>,
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Weights {
    pub(crate) fn new(values: Box<[i16; WEIGHT_COUNT]>) -> Self {
        Self {
            values,
            #[cfg(target_arch = "x86_64")]
            has_avx2: avx2::is_available(),
        }
    }

    #[inline(always)]
    pub(super) fn log_odds(&self, board: Bitboard) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: the processor has the instructions.
            return unsafe { self.by_avx2(board) };
        }
        self.by_baseline(board)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn by_avx2(&self, board: Bitboard) -> i32 {
        // SAFETY: these are features.
        unsafe { self.sum(avx2::features(board, avx2::bigs(board))) }
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    fn by_baseline(&self, board: Bitboard) -> i32 {
        // SAFETY: these are features.
        unsafe { self.sum(simd128::features(board, simd128::bigs(board))) }
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    fn by_baseline(&self, board: Bitboard) -> i32 {
        let bigs = Bigs::of(board);
        let mut sum = 0;
        // SAFETY: this is a feature.
        tuples::visit_features(board, bigs, |_, feature| sum += unsafe { self.sum([feature]) });
        sum
    }

    /// # Safety
    ///
    /// Each index must be below [`WEIGHT_COUNT`]. That holds for the features of any board, because
    /// each of their digits is capped or masked.
    #[inline(always)]
    unsafe fn sum<const N: usize>(&self, indices: [u32; N]) -> i32 {
        // SAFETY: the caller keeps the indices in range.
        let weight = |index: u32| unsafe { *self.values.get_unchecked(index as usize) };
        indices.into_iter().map(|index| i32::from(weight(index))).sum()
    }
}
