//! Exact values that come with a data file.

use rustc_hash::FxHashMap;

use crate::shape::Packed;

/// Six for the step from one board to the next, and four for its points.
pub(crate) const ENTRY_BYTES: usize = 10;

/// Canonical slid boards, and their further points.
#[derive(Default)]
pub(crate) struct Book(FxHashMap<Packed, f32>);

impl Book {
    /// The first byte of every entry, then the second, and so on: that compresses best.
    #[cfg(feature = "offline")]
    pub(crate) fn to_bytes(mut entries: Vec<(Packed, f32)>) -> Vec<u8> {
        entries.sort_unstable_by_key(|&(board, _)| board);
        let mut previous = 0;
        let record = |(board, points): (Packed, f32)| {
            let step = board - std::mem::replace(&mut previous, board);
            (u128::from(points.to_bits()) << 48 | u128::from(step)).to_le_bytes()
        };
        let records: Vec<_> = entries.into_iter().map(record).collect();
        (0..ENTRY_BYTES).flat_map(|at| records.iter().map(move |record| record[at])).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let (count, mut board) = (bytes.len() / ENTRY_BYTES, 0);
        let entry = |index: usize| {
            let number = |bytes_at: std::ops::Range<usize>| {
                bytes_at.rev().fold(0, |high, at| high << 8 | u64::from(bytes[at * count + index]))
            };
            board = number(0..6).wrapping_add(board);
            (board, f32::from_bits(number(6..ENTRY_BYTES) as u32))
        };
        Self((0..count).map(entry).collect())
    }

    #[inline(always)]
    pub(crate) fn get(&self, after: Packed) -> Option<f32> {
        self.0.get(&after).copied()
    }
}
