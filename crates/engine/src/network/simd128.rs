//! The features of a board for eight symmetries at once, in wasm that may use SIMD.

use std::arch::wasm32::*;
use std::mem::transmute;

use tilewise_rules::Bitboard;

use super::bigs::Bigs;
use super::tuples::{ALPHABETS, FEATURES, SYMBOLS, TABLE_LEN, TUPLES, image, stage};

/// For each tuple and pair of its cells, a shuffle that puts the pair in the 16-bit lane of each
/// symmetry.
const SHUFFLES: [[v128; 3]; TUPLES.len()] = {
    let mut bytes = [[[0u8; 16]; 3]; TUPLES.len()];
    let mut index = 0;
    while index < TUPLES.len() * 8 * 6 {
        let (table, symmetry, digit) = (index / 48, index / 6 % 8, index % 6);
        bytes[table][digit / 2][2 * symmetry + digit % 2] = image(TUPLES[table][digit], symmetry);
        index += 1;
    }
    // SAFETY: any 16 bytes are a vector.
    unsafe { transmute(bytes) }
};

#[inline(always)]
fn cells(board: Bitboard) -> v128 {
    let bytes = u16x8_extend_low_u8x16(u64x2_splat(board.0));
    v128_and(v128_or(bytes, u16x8_shl(bytes, 4)), u8x16_splat(15))
}

#[inline(always)]
pub(super) fn bigs(board: Bitboard) -> Bigs {
    let bits = u8x16_swizzle(u64x2(0, 0x8040_2010_0804_0201), cells(board));
    let bits = u64x2_extract_lane::<0>(bits) | u64x2_extract_lane::<1>(bits);
    Bigs([32, 16, 8].into_iter().fold(bits, |bits, shift| bits | bits >> shift) as u8)
}

#[inline(always)]
pub(super) fn features(board: Bitboard, bigs: Bigs) -> [u32; FEATURES] {
    const BASE: u16 = SYMBOLS as u16;
    // SAFETY: any 16 bytes are a vector.
    let alphabet = unsafe { transmute::<[u8; 16], v128>(ALPHABETS[usize::from(bigs.0)]) };
    let symbols = u8x16_swizzle(alphabet, cells(board));
    // The product's high byte is the low digit times the base, plus the high digit.
    let pair = |shuffle| {
        u16x8_shr(u16x8_mul(u8x16_swizzle(symbols, shuffle), u16x8_splat(BASE << 8 | 1)), 8)
    };

    let mut features = [stage(board, bigs); FEATURES];
    for (table, [first, second, third]) in SHUFFLES.into_iter().enumerate() {
        let high = u16x8_add(u16x8_mul(pair(first), u16x8_splat(BASE * BASE)), pair(second));
        let low = pair(third);
        let index = |both| {
            let entry = i32x4_dot_i16x8(both, u32x4_splat(u32::from(BASE * BASE) | 1 << 16));
            u32x4_add(entry, u32x4_splat((table * TABLE_LEN) as u32))
        };
        let indices = [
            index(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(high, low)),
            index(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(high, low)),
        ];
        // SAFETY: any two vectors are eight integers.
        let indices = unsafe { transmute::<[v128; 2], [u32; 8]>(indices) };
        features[8 * table..][..8].copy_from_slice(&indices);
    }
    features
}
