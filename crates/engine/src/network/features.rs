//! Which weights a board selects.
//!
//! The network does not see tiles but symbols. Tiles up to 128 are themselves; larger ones are
//! only ranked from the smallest up, and all from the fourth rank on look alike. So what is learnt
//! on the way to 4096 serves on the way to 65536, and the tables are a sixth of their usual size.

use crate::bitboard::Bitboard;

/// Tiles from this exponent on are ranked.
const FIRST_BIG: usize = 8;
/// The bit that marks such a tile, in every cell.
const BIG_BITS: u64 = 0x8888_8888_8888_8888;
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

#[inline(always)]
pub(super) fn stage(board: Bitboard, bigs: u8) -> u32 {
    let big_count = (board.0 & BIG_BITS).count_ones();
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
/// this long, and only then do shifts and places become constants.
macro_rules! for_each {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({ const $name: usize = $value; $body })*
    };
}

fn portable_features(board: Bitboard) -> Features {
    let mut features = [0; 8 * TUPLES.len() + 1];
    visit_features(board, |place, feature| features[place] = feature);
    features
}

/// Tells `visit` of each feature, after its place in [`Features`]. It works on any processor.
#[inline(always)]
pub(super) fn visit_features(board: Bitboard, mut visit: impl FnMut(usize, u32)) {
    const BASE: u64 = SYMBOLS as u64;
    let (symbols, bigs) = symbols(board);
    for_each!(TURNED in [0, 1] {
        let lines = if TURNED == 0 { symbols } else { symbols.transposed() };
        for_each!(MIRRORED in [0, 1] {
            // The first one, two, three and four symbols of each row as a number, 16 bits a row.
            let digit = |column: usize| lines.0 >> (4 * (column ^ (3 * MIRRORED))) & 0x000f_000f_000f_000f;
            let two = digit(0) * BASE + digit(1);
            let three = two * BASE + digit(2);
            let starts = [0, digit(0), two, three, three * BASE + digit(3)];
            for_each!(FLIPPED in [0, 1] {
                let start = |row: usize, cells: usize| {
                    u32::from((starts[cells] >> (16 * (row ^ (3 * FLIPPED)))) as u16)
                };
                for_each!(TABLE in [0, 1, 2, 3] {
                    // Each tuple is the start of one row and the start of the next.
                    const ROW: usize = TUPLES[TABLE][0] as usize / 4;
                    const BELOW: usize = TUPLES[TABLE][5] as usize % 4 + 1;
                    const SCALE: u32 = SYMBOLS.pow(BELOW as u32) as u32;
                    let entry = start(ROW, 6 - BELOW) * SCALE + start(ROW + 1, BELOW);
                    let symmetry = 4 * TURNED + 2 * FLIPPED + MIRRORED;
                    visit(8 * TABLE + symmetry, (TABLE * TABLE_LEN) as u32 + entry);
                });
            });
        });
    });
    visit(8 * TUPLES.len(), stage(board, bigs));
}

/// The board with symbols for tiles, and its set of big tiles.
#[inline(always)]
fn symbols(board: Bitboard) -> (Bitboard, u8) {
    let big_cells = || {
        let mut rest = board.0 & BIG_BITS;
        std::iter::from_fn(move || {
            let shift = (rest != 0).then(|| rest.trailing_zeros() - 3)?;
            rest &= rest - 1;
            Some((shift, (board.0 >> shift) as u8 % 16))
        })
    };
    let bigs = big_cells().fold(0u8, |bigs, (_, tile)| bigs | 1 << (tile % 8));
    let alphabet = &ALPHABETS[usize::from(bigs)];
    let change = |(shift, tile): (u32, u8)| u64::from(tile ^ alphabet[usize::from(tile)]) << shift;
    (Bitboard(big_cells().map(change).fold(board.0, |bits, change| bits ^ change)), bigs)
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
