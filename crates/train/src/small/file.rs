//! Writing a small board's data file, which the engine's `small/file.rs` describes.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use tilewise_engine::internals::small::{ENTRY_BYTES, TAG};
use tilewise_rules::{Bitboard, Rules};

pub(super) fn pack(rules: Rules, network: &[u8], book: &[u8]) -> Vec<u8> {
    let mut body = vec![rules.size.cells() as u8, rules.odds as u8];
    body.extend(((network.len() + book.len()) as u32).to_le_bytes());
    // Among weights, repeats other than runs of zeros are chance and cost more than they save.
    let parts = [
        (network, CompressionStrategy::RLE, TDEFLFlush::Sync),
        (book, CompressionStrategy::Default, TDEFLFlush::Finish),
    ];
    for (part, strategy, flush) in parts {
        let flags = create_comp_flags_from_zip_params(6, -15, strategy as i32);
        compress_to_output(&mut CompressorOxide::new(flags), part, flush, |bytes| {
            body.extend(bytes);
            true
        });
    }
    [TAG, &crc32fast::hash(&body).to_le_bytes()[..], &body].concat()
}

/// Canonical slid boards, and their further points.
pub(super) fn book_bytes(mut entries: Vec<(Bitboard, f32)>) -> Vec<u8> {
    entries.sort_unstable_by_key(|&(board, _)| board);
    let mut previous = 0;
    let record = |(Bitboard(board), points): (Bitboard, f32)| {
        let step = board - std::mem::replace(&mut previous, board);
        (u128::from(points.to_bits()) << 48 | u128::from(step)).to_le_bytes()
    };
    let records: Vec<_> = entries.into_iter().map(record).collect();
    (0..ENTRY_BYTES).flat_map(|at| records.iter().map(move |record| record[at])).collect()
}
