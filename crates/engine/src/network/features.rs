//! Which weights a board selects.
//!
//! The network does not see tiles but symbols. Tiles up to 128 are themselves; larger ones are
//! only ranked from the smallest up, and all from the fourth rank on look alike. So what is learnt
//! on the way to 4096 serves on the way to 65536, and the tables are a sixth of their usual size.

use crate::bitboard::Bitboard;

/// Tiles from this exponent on are ranked.
const FIRST_BIG: usize = 8;
pub(crate) const SYMBOLS: usize = 12;

/// The cells that each table reads, on each of the board's eight turns and reflections.
pub(super) const TUPLES: [[u8; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]];

/// An entry's index is its six symbols as digits, with the tuple's last cell as the lowest.
pub(super) const TABLE_LEN: usize = SYMBOLS.pow(6);

/// Ranks hide how far off the next big merge is, so after the tables comes one weight for each
/// stage: the set of big tiles, and whether two of them are equal.
pub const FIRST_STAGE: usize = TUPLES.len() * TABLE_LEN;
pub const WEIGHT_COUNT: usize = FIRST_STAGE + 512;

/// Eight entries of each table, then the stage. Every index is below [`WEIGHT_COUNT`].
pub type Features = [u32; 8 * TUPLES.len() + 1];

/// For each set of big tiles, the symbol of each exponent.
pub(super) static ALPHABETS: [[u8; 16]; 256] = {
    let mut alphabets = [[0; 16]; 256];
    let mut index: usize = 0;
    while index < 256 * 16 {
        let (bigs, exponent) = (index / 16, index % 16);
        let symbol = match exponent.checked_sub(FIRST_BIG) {
            None => exponent,
            Some(bit) => FIRST_BIG + (bigs & ((1usize << bit) - 1)).count_ones() as usize,
        };
        alphabets[bigs][exponent] = if symbol < SYMBOLS { symbol } else { SYMBOLS - 1 } as u8;
        index += 1;
    }
    alphabets
};

/// Where `cell` lies after one of the eight turns and reflections.
pub(super) const fn image(cell: u8, symmetry: usize) -> u8 {
    let row = if symmetry & 2 == 0 { cell / 4 } else { 3 - cell / 4 };
    let column = if symmetry & 1 == 0 { cell % 4 } else { 3 - cell % 4 };
    if symmetry & 4 == 0 { row * 4 + column } else { column * 4 + row }
}

#[inline(always)]
pub(super) fn stage(board: Bitboard, bigs: u8) -> u32 {
    let big_count = (board.0 & 0x8888_8888_8888_8888).count_ones();
    FIRST_STAGE as u32 + 2 * u32::from(bigs) + u32::from(big_count > bigs.count_ones())
}

/// The features of a board, by the fastest means that this processor has.
#[inline]
pub fn features(board: Bitboard) -> Features {
    #[cfg(target_arch = "x86_64")]
    if super::avx2::is_available() {
        // SAFETY: the processor has the instructions.
        return unsafe { super::avx2::features(board) };
    }
    portable_features(board)
}

/// Repeats a statement with a constant that takes each value. The compiler would not unroll loops
/// this long, and only then do the cells' places become constants.
macro_rules! for_each {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({ const $name: usize = $value; $body })*
    };
}

#[inline(always)]
pub(super) fn portable_features(board: Bitboard) -> Features {
    let tile = |cell: usize| (board.0 >> (4 * cell)) as usize % 16;
    let (mut tiles, mut symbols) = (0u32, [0; 16]);
    for_each!(CELL in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
        tiles |= 1 << tile(CELL);
    });
    let bigs = (tiles >> FIRST_BIG) as u8;
    for_each!(CELL in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
        symbols[CELL] = u32::from(ALPHABETS[usize::from(bigs)][tile(CELL)]);
    });

    let mut features = [stage(board, bigs); 8 * TUPLES.len() + 1];
    for_each!(SYMMETRY in [0, 1, 2, 3, 4, 5, 6, 7] {
        for_each!(TABLE in [0, 1, 2, 3] {
            let mut index = 0;
            for_each!(DIGIT in [0, 1, 2, 3, 4, 5] {
                const CELL: usize = image(TUPLES[TABLE][DIGIT], SYMMETRY) as usize;
                index = index * SYMBOLS as u32 + symbols[CELL];
            });
            features[8 * TABLE + SYMMETRY] = index + (TABLE * TABLE_LEN) as u32;
        });
    });
    features
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_means_gives_the_same_features_and_all_are_in_range() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = std::iter::repeat_with(|| rng.u64(..) & (rng.u64(..) | rng.u64(..)));
        for board in random.take(100_000).chain([0, u64::MAX]).map(Bitboard) {
            assert_eq!(features(board), portable_features(board));
            assert!(features(board).iter().all(|&feature| (feature as usize) < WEIGHT_COUNT));
        }
    }

    #[test]
    fn big_tiles_count_by_rank_except_in_the_stage() {
        let [early, late] =
            [0xba98_0123_0045_0007, 0xfdca_0123_0045_0007].map(Bitboard).map(features);
        assert_eq!(early[..32], late[..32]);
        assert_ne!(early[32], late[32]);
    }
}
