//! Adding up a board's weights.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::crowded;
use super::features::{Networks, WEIGHT_COUNT};
use super::orientation::upright;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use super::{bigs::Bigs, roomy};
use crate::bitboard::Bitboard;

pub(crate) struct Weights {
    values: Box<[i16; WEIGHT_COUNT]>,
    networks: Networks,
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Weights {
    pub(crate) fn new(values: Box<[i16; WEIGHT_COUNT]>, networks: Networks) -> Self {
        Self {
            values,
            networks,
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
        let bigs = avx2::bigs(board);
        // SAFETY: these are features.
        unsafe {
            if self.networks.use_crowded(board, bigs) {
                self.sum(avx2::crowded_features(upright(board), bigs))
            } else {
                self.sum(avx2::roomy_features(board, bigs))
            }
        }
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    fn by_baseline(&self, board: Bitboard) -> i32 {
        let bigs = simd128::bigs(board);
        // SAFETY: these are features.
        unsafe {
            if self.networks.use_crowded(board, bigs) {
                self.sum(crowded::features(upright(board), bigs))
            } else {
                self.sum(simd128::roomy_features(board, bigs))
            }
        }
    }

    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    fn by_baseline(&self, board: Bitboard) -> i32 {
        let bigs = Bigs::of(board);
        if self.networks.use_crowded(board, bigs) {
            // SAFETY: these are features.
            return unsafe { self.sum(crowded::features(upright(board), bigs)) };
        }
        let mut sum = 0;
        // SAFETY: this is a feature.
        roomy::visit_features(board, bigs, |_, feature| sum += unsafe { self.sum([feature]) });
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
