//! The big tiles, from 256 up, which the network sees by rank.

use tilewise_rules::Bitboard;

const FIRST_BIG: usize = 8;
/// The bit that marks a big tile, in every cell.
const BIG_BITS: u64 = 0x8888_8888_8888_8888;

/// Which big tiles a board has, with 256 as the lowest bit.
#[derive(Clone, Copy)]
pub(super) struct Bigs(pub(super) u8);

impl Bigs {
    #[inline(always)]
    pub(super) fn of(board: Bitboard) -> Self {
        Self(big_cells(board).fold(0, |bigs, (_, tile)| bigs | 1 << (tile % 8)))
    }
}

/// The shift and exponent of each big tile.
#[inline(always)]
pub(super) fn big_cells(board: Bitboard) -> impl Iterator<Item = (u32, u8)> {
    let mut rest = board.0 & BIG_BITS;
    std::iter::from_fn(move || {
        let shift = (rest != 0).then(|| rest.trailing_zeros() - 3)?;
        rest &= rest - 1;
        Some((shift, (board.0 >> shift) as u8 % 16))
    })
}

/// Below 512: the set of big tiles, and whether two of them are equal.
#[inline(always)]
pub(super) fn stage_of(board: Bitboard, bigs: Bigs) -> u32 {
    2 * u32::from(bigs.0) + u32::from((board.0 & BIG_BITS).count_ones() > bigs.0.count_ones())
}

/// For each set of big tiles, the symbol of each exponent: a small tile's own, or a big tile's rank
/// on top of those, as far as `symbols` go.
pub(super) const fn alphabets(symbols: usize) -> [[u8; 16]; 256] {
    let mut alphabets = [[0; 16]; 256];
    let mut index: usize = 0;
    while index < 256 * 16 {
        let (bigs, exponent) = (index / 16, index % 16);
        let symbol = match exponent.checked_sub(FIRST_BIG) {
            None => exponent,
            Some(bit) => FIRST_BIG + (bigs & ((1usize << bit) - 1)).count_ones() as usize,
        };
        alphabets[bigs][exponent] = if symbol < symbols { symbol } else { symbols - 1 } as u8;
        index += 1;
    }
    alphabets
}
