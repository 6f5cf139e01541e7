//! The levels of recently evaluated boards. Most leaves of a search have been met just before.

use std::hint::select_unpredictable;

use tilewise_rules::Bitboard;

use super::logistic::LEVELS;

/// A larger memo is slower to reach, and saves too few further evaluations to make up for it.
const INDEX_BITS: u32 = 17;
/// There is room beside the levels for the stand-ins of [`Memo::get_or_put`].
const _: () = assert!(2 * LEVELS <= 1 << INDEX_BITS);

/// A board is scrambled one-to-one. The top bits pick its slot, which holds the other bits and,
/// in the room that this leaves, the level.
#[derive(Clone)]
pub(crate) struct Memo(Box<[u64; 1 << INDEX_BITS]>);

impl Memo {
    pub(crate) fn new() -> Self {
        Self(vec![0; 1 << INDEX_BITS].try_into().expect("the length is the same"))
    }

    #[inline(always)]
    fn slot(board: Bitboard) -> (usize, u64) {
        let scrambled = (board.0 ^ board.0 >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((scrambled >> (64 - INDEX_BITS)) as usize, scrambled << INDEX_BITS)
    }

    /// 0 if the board is not known.
    #[inline(always)]
    pub(super) fn get(&self, board: Bitboard) -> u32 {
        let (slot, tag) = Self::slot(board);
        let level = self.0[slot] ^ tag;
        select_unpredictable(level < 1 << INDEX_BITS, level as u32, 0)
    }

    /// The board's level, or else `stand_in`, which it then has. A board that is not `wanted` gives
    /// 0 and changes nothing.
    #[inline(always)]
    pub(super) fn get_or_put(&mut self, board: Bitboard, wanted: bool, stand_in: u32) -> u32 {
        let (slot, tag) = Self::slot(board);
        let entry = self.0[slot];
        let is_known = (entry ^ tag).wrapping_sub(1) < (1 << INDEX_BITS) - 1;
        let updated = select_unpredictable(is_known, entry, tag | u64::from(stand_in));
        self.0[slot] = select_unpredictable(wanted, updated, entry);
        select_unpredictable(wanted, (updated ^ tag) as u32, 0)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, board: Bitboard, level: u32) {
        let (slot, tag) = Self::slot(board);
        self.0[slot] = tag | u64::from(level);
    }
}
