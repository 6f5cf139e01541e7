//! Eight features at once, on x86-64 processors that have AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use tilewise_rules::Bitboard;

use super::bigs::Bigs;
use super::tuples::{self, SYMBOLS, TABLE_LEN};

/// In a shuffle, a byte that is to be 0.
const NONE: u8 = 0x80;

/// For each tuple, byte shuffles that put its first four cells, and its last two, in the 32-bit
/// lane of each symmetry.
const SHUFFLES: [[__m256i; 2]; tuples::TUPLES.len()] = {
    let mut bytes = [[[NONE; 32]; 2]; tuples::TUPLES.len()];
    let mut index = 0;
    while index < tuples::TUPLES.len() * 8 * 6 {
        let (table, symmetry, digit) = (index / 48, index / 6 % 8, index % 6);
        bytes[table][digit / 4][4 * symmetry + digit % 4] =
            tuples::image(tuples::TUPLES[table][digit], symmetry);
        index += 1;
    }
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute(bytes) }
};

/// Reads an array as a vector of its size, or the other way round.
macro_rules! cast {
    ($value:expr => $to:ty) => {{
        // SAFETY: vectors and arrays of integers are valid whatever their bits.
        let cast: $to = unsafe { transmute($value) };
        cast
    }};
}

#[inline]
pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

#[inline]
#[target_feature(enable = "avx2")]
fn cells(board: Bitboard) -> __m128i {
    let packed = _mm_cvtsi64_si128(board.0 as i64);
    _mm_and_si128(_mm_unpacklo_epi8(packed, _mm_srli_epi16(packed, 4)), _mm_set1_epi8(15))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bigs(board: Bitboard) -> Bigs {
    let bits = _mm_shuffle_epi8(cast!(0x8040_2010_0804_0201_u128 << 64 => __m128i), cells(board));
    let bits = _mm_cvtsi128_si64(_mm_or_si128(bits, _mm_srli_si128(bits, 8))) as u64;
    Bigs([32, 16, 8].into_iter().fold(bits, |bits, shift| bits | bits >> shift) as u8)
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn features(board: Bitboard, bigs: Bigs) -> [u32; tuples::FEATURES] {
    const BASE: i32 = SYMBOLS as i32;
    let alphabet = cast!(tuples::ALPHABETS[usize::from(bigs.0)] => __m128i);
    let symbols = _mm256_broadcastsi128_si256(_mm_shuffle_epi8(alphabet, cells(board)));
    let pairs = |shuffle| {
        let digits = _mm256_shuffle_epi8(symbols, shuffle);
        _mm256_maddubs_epi16(digits, _mm256_set1_epi16(BASE as i16 | 1 << 8))
    };

    let mut features = [tuples::stage(board, bigs); tuples::FEATURES];
    for (table, [first_four, last_two]) in SHUFFLES.into_iter().enumerate() {
        let high = _mm256_set1_epi32(BASE.pow(4) | BASE.pow(2) << 16);
        let index = _mm256_add_epi32(_mm256_madd_epi16(pairs(first_four), high), pairs(last_two));
        let index = _mm256_add_epi32(index, _mm256_set1_epi32((table * TABLE_LEN) as i32));
        features[8 * table..][..8].copy_from_slice(&cast!(index => [u32; 8]));
    }
    features
}
