//! Exact values that come with a data file.

use rustc_hash::FxHashMap;
use tilewise_rules::Bitboard;

/// Six for the step from one board to the next, and four for its points.
pub const ENTRY_BYTES: usize = 10;

/// Canonical slid boards, and their further points.
#[derive(Default)]
pub(crate) struct Book(FxHashMap<Bitboard, f32>);

impl Book {
    /// The first byte of every entry comes first, then the second, and so on: that compresses best.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let (count, mut board) = (bytes.len() / ENTRY_BYTES, 0);
        let entry = |index: usize| {
            let number = |bytes_at: std::ops::Range<usize>| {
                bytes_at.rev().fold(0, |high, at| high << 8 | u64::from(bytes[at * count + index]))
            };
            board = number(0..6).wrapping_add(board);
            (Bitboard(board), f32::from_bits(number(6..ENTRY_BYTES) as u32))
        };
        Self((0..count).map(entry).collect())
    }

    #[inline(always)]
    pub(crate) fn get(&self, after: Bitboard) -> Option<f32> {
        self.0.get(&after).copied()
    }
}
