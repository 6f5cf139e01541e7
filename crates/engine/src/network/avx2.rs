//! Eight features at once, on x86-64 processors that have AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::bigs::Bigs;
use super::crowded::{self, Survey};
use super::roomy::{self, SYMBOLS, TABLE_LEN};
use crate::bitboard::Bitboard;

/// In a shuffle, a byte that is to be 0.
const NONE: u8 = 0x80;

/// For each tuple, byte shuffles that put its first four cells, and its last two, in the 32-bit
/// lane of each symmetry.
const SHUFFLES: [[__m256i; 2]; roomy::TUPLES.len()] = {
    let mut bytes = [[[NONE; 32]; 2]; roomy::TUPLES.len()];
    let mut index = 0;
    while index < roomy::TUPLES.len() * 8 * 6 {
        let (table, symmetry, digit) = (index / 48, index / 6 % 8, index % 6);
        bytes[table][digit / 4][4 * symmetry + digit % 4] =
            roomy::image(roomy::TUPLES[table][digit], symmetry);
        index += 1;
    }
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute(bytes) }
};

/// Up to four digits of eight crowded tables, a table to a 32-bit lane and the lowest digit first.
#[derive(Clone, Copy)]
struct Digits {
    cells: [u8; 32],
    caps: [u8; 32],
    /// The place values within pairs of digits, of those pairs, and of the lane.
    in_pair: [u8; 32],
    of_pair: [i16; 16],
    of_lane: [u32; 8],
}

const DIGITS: [[Digits; 2]; 2] = {
    let blank = Digits {
        cells: [NONE; 32],
        caps: [0; 32],
        in_pair: [1; 32],
        of_pair: [1; 16],
        of_lane: [1; 8],
    };
    let mut all = [[blank; 2]; 2];
    let mut index = 0;
    while index < 16 * 6 {
        let (table, place) = (index / 6, index % 6);
        if let Some(digit) = crowded::TUPLES[table].len().checked_sub(place + 1) {
            let (radix, lane) = (crowded::radix(table, digit), table % 8);
            let (digits, byte) = (&mut all[table / 8][place / 4], 4 * lane + place % 4);
            digits.cells[byte] = crowded::TUPLES[table][digit];
            digits.caps[byte] = radix as u8 - 1;
            if place % 2 == 0 {
                digits.in_pair[byte + 1] = radix as u8;
            }
            if place < 2 {
                digits.of_pair[2 * lane + 1] *= radix as i16;
            }
            if place < 4 {
                all[table / 8][1].of_lane[lane] *= radix as u32;
            }
        }
        index += 1;
    }
    all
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

/// Which of the eight numbers from `FIRST` on are among the bytes.
#[inline]
#[target_feature(enable = "avx2")]
fn set_of<const FIRST: u32>(bytes: __m128i) -> u8 {
    let bits = _mm_shuffle_epi8(cast!(0x8040_2010_0804_0201_u128 << (8 * FIRST) => __m128i), bytes);
    let bits = _mm_cvtsi128_si64(_mm_or_si128(bits, _mm_srli_si128(bits, 8))) as u64;
    [32, 16, 8].into_iter().fold(bits, |bits, shift| bits | bits >> shift) as u8
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bigs(board: Bitboard) -> Bigs {
    Bigs(set_of::<8>(cells(board)))
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn roomy_features(board: Bitboard, bigs: Bigs) -> [u32; roomy::FEATURES] {
    const BASE: i32 = SYMBOLS as i32;
    let alphabet = cast!(roomy::ALPHABETS[usize::from(bigs.0)] => __m128i);
    let symbols = _mm256_broadcastsi128_si256(_mm_shuffle_epi8(alphabet, cells(board)));
    let pairs = |shuffle| {
        let digits = _mm256_shuffle_epi8(symbols, shuffle);
        _mm256_maddubs_epi16(digits, _mm256_set1_epi16(BASE as i16 | 1 << 8))
    };

    let mut features = [roomy::stage(board, bigs); roomy::FEATURES];
    for (table, [first_four, last_two]) in SHUFFLES.into_iter().enumerate() {
        let high = _mm256_set1_epi32(BASE.pow(4) | BASE.pow(2) << 16);
        let index = _mm256_add_epi32(_mm256_madd_epi16(pairs(first_four), high), pairs(last_two));
        let index = _mm256_add_epi32(index, _mm256_set1_epi32((table * TABLE_LEN) as i32));
        features[8 * table..][..8].copy_from_slice(&cast!(index => [u32; 8]));
    }
    features
}

/// The features of an upright board.
#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn crowded_features(board: Bitboard, bigs: Bigs) -> [u32; crowded::FEATURES] {
    let alphabet = cast!(crowded::ALPHABETS[usize::from(bigs.0)] => __m128i);
    let symbols = _mm_shuffle_epi8(alphabet, cells(board));
    let twice = _mm256_broadcastsi128_si256(symbols);
    let number = |digits: Digits| {
        let read = _mm256_shuffle_epi8(twice, cast!(digits.cells => __m256i));
        let capped = _mm256_min_epu8(read, cast!(digits.caps => __m256i));
        let pairs = _mm256_maddubs_epi16(capped, cast!(digits.in_pair => __m256i));
        let lanes = _mm256_madd_epi16(pairs, cast!(digits.of_pair => __m256i));
        _mm256_mullo_epi32(lanes, cast!(digits.of_lane => __m256i))
    };

    let mut features = [0; crowded::FEATURES];
    for half in 0..2 {
        let starts: [u32; 8] = std::array::from_fn(|lane| crowded::STARTS[8 * half + lane] as u32);
        let entries = _mm256_add_epi32(number(DIGITS[half][0]), number(DIGITS[half][1]));
        let index = _mm256_add_epi32(entries, cast!(starts => __m256i));
        features[8 * half..][..8].copy_from_slice(&cast!(index => [u32; 8]));
    }
    features[16..].copy_from_slice(&survey(symbols).features(board, bigs));
    features
}

#[inline]
#[target_feature(enable = "avx2")]
fn survey(symbols: __m128i) -> Survey {
    let next = _mm_add_epi8(symbols, _mm_set1_epi8(1));
    let is_next = |neighbours| _mm_cmpeq_epi8(neighbours, next);
    let sideways = [_mm_slli_epi32(symbols, 8), _mm_srli_epi32(symbols, 8)].map(is_next);
    let upwards = [_mm_slli_si128(symbols, 4), _mm_srli_si128(symbols, 4)].map(is_next);
    let linked =
        _mm_or_si128(_mm_or_si128(sideways[0], sideways[1]), _mm_or_si128(upwards[0], upwards[1]));
    let unlinked = _mm_or_si128(symbols, linked);

    let halves = _mm_shuffle_epi8(cast!(0x4020_1008_0402_0100_u128 => __m128i), symbols);
    let loads = _mm_sad_epu8(halves, _mm_setzero_si128());
    Survey {
        present: set_of::<0>(symbols).into(),
        unlinked: u16::from_le_bytes([set_of::<0>(unlinked), set_of::<8>(unlinked)]),
        load: _mm_cvtsi128_si32(_mm_add_epi32(loads, _mm_srli_si128(loads, 8))) as u32,
    }
}
