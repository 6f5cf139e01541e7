//! The features of all eight symmetries at once, on x86-64 processors that have AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::features::{ALPHABETS, Features, SYMBOLS, TABLE_LEN, TUPLES, stage};
use super::{Weights, weight};
use crate::bitboard::Bitboard;

/// For each tuple, byte shuffles that put its first four cells, and its last two, in the 32-bit
/// lane of each symmetry.
const SHUFFLES: [[__m256i; 2]; TUPLES.len()] = {
    const ZERO: u8 = 0x80;
    let mut bytes = [[[ZERO; 32]; 2]; TUPLES.len()];
    let mut index = 0;
    while index < TUPLES.len() * 8 * 6 {
        let (table, symmetry, digit) = (index / 48, index / 6 % 8, index % 6);
        bytes[table][digit / 4][4 * symmetry + digit % 4] = image(TUPLES[table][digit], symmetry);
        index += 1;
    }
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute(bytes) }
};

/// Where `cell` lies after one of the eight turns and reflections.
const fn image(cell: u8, symmetry: usize) -> u8 {
    let row = if symmetry & 2 == 0 { cell / 4 } else { 3 - cell / 4 };
    let column = if symmetry & 1 == 0 { cell % 4 } else { 3 - cell % 4 };
    if symmetry & 4 == 0 { row * 4 + column } else { column * 4 + row }
}

#[inline]
pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn features(board: Bitboard) -> Features {
    const BASE: i32 = SYMBOLS as i32;
    let packed = _mm_cvtsi64_si128(board.0 as i64);
    let cells = _mm_unpacklo_epi8(packed, _mm_srli_epi16(packed, 4));
    let cells = _mm_and_si128(cells, _mm_set1_epi8(15));

    let bit_of_exponent = _mm_set_epi64x(0x8040_2010_0804_0201_u64 as i64, 0);
    let bits = _mm_shuffle_epi8(bit_of_exponent, cells);
    let bits = _mm_cvtsi128_si64(_mm_or_si128(bits, _mm_srli_si128(bits, 8))) as u64;
    let bigs = [32, 16, 8].into_iter().fold(bits, |bits, shift| bits | bits >> shift) as u8;

    // SAFETY: any 16 bytes are a vector.
    let alphabet = unsafe { transmute::<[u8; 16], __m128i>(ALPHABETS[usize::from(bigs)]) };
    let symbols = _mm256_broadcastsi128_si256(_mm_shuffle_epi8(alphabet, cells));
    let pairs = |shuffle| {
        let digits = _mm256_shuffle_epi8(symbols, shuffle);
        _mm256_maddubs_epi16(digits, _mm256_set1_epi16(BASE as i16 | 1 << 8))
    };

    let mut features = [stage(board, bigs); 8 * TUPLES.len() + 1];
    for (table, [first_four, last_two]) in SHUFFLES.into_iter().enumerate() {
        let high = _mm256_set1_epi32(BASE.pow(4) | BASE.pow(2) << 16);
        let index = _mm256_add_epi32(_mm256_madd_epi16(pairs(first_four), high), pairs(last_two));
        let index = _mm256_add_epi32(index, _mm256_set1_epi32((table * TABLE_LEN) as i32));
        // SAFETY: any vector is eight integers.
        let index = unsafe { transmute::<__m256i, [u32; 8]>(index) };
        features[8 * table..][..8].copy_from_slice(&index);
    }
    features
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn log_odds(weights: &Weights, board: Bitboard) -> i32 {
    features(board).into_iter().map(|feature| weight(weights, feature)).sum()
}
