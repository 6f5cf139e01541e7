//! Which weights a board with many big tiles selects. These are the boards on which games are lost.
//!
//! The big tiles tell which way up the board is, so it is read in that one view, and each place has
//! a table of its own. Further weights see the whole board, and the order of its tiles.

use super::bigs::{BIG_BITS, Bigs, alphabets, stage_of};
use super::roomy;
use crate::bitboard::Bitboard;

/// A board is crowded if it has five different big tiles, and big tiles fill one edge. Other
/// arrangements are too many to learn in a single view.
#[inline(always)]
pub(super) fn is_crowded(board: Bitboard, bigs: Bigs) -> bool {
    const ROW: u64 = BIG_BITS & 0xffff;
    const COLUMN: u64 = BIG_BITS & 0x000f_000f_000f_000f;
    let is_filled = |edge: u64| board.0 & edge == edge;
    bigs.0.count_ones() >= 5
        && is_filled(ROW) | is_filled(ROW << 48) | is_filled(COLUMN) | is_filled(COLUMN << 12)
}

/// The cells that each table reads. The first sees the order of the top row in full.
pub(super) const TUPLES: [&[u8]; 16] = [
    &[0, 1, 2, 3],
    &[0, 1, 2, 4, 5],
    &[2, 3, 6, 7, 11],
    &[4, 5, 6, 7, 8, 9],
    &[4, 5, 6, 7, 10, 11],
    &[8, 9, 10, 11, 12, 13],
    &[8, 9, 10, 11, 14, 15],
    &[8, 9, 12, 13, 14, 15],
    &[10, 11, 12, 13, 14, 15],
    &[4, 5, 6, 8, 9, 10],
    &[5, 6, 7, 9, 10, 11],
    &[8, 9, 10, 12, 13, 14],
    &[9, 10, 11, 13, 14, 15],
    &[4, 5, 8, 9, 12, 13],
    &[5, 6, 9, 10, 13, 14],
    &[6, 7, 10, 11, 14, 15],
];

/// How many symbols a table tells apart in a cell. Lower rows seldom hold a big tile.
pub(crate) const fn radix(table: usize, digit: usize) -> usize {
    if table == 0 { 16 } else { [12, 12, 9, 8][TUPLES[table][digit] as usize / 4] }
}

/// Where each table starts, and where the last ends. A tuple's last cell is its lowest digit.
pub(crate) const STARTS: [usize; TUPLES.len() + 1] = {
    let mut starts = [roomy::END; TUPLES.len() + 1];
    let mut table = 0;
    while table < TUPLES.len() {
        let (mut len, mut digit) = (1, 0);
        while digit < TUPLES[table].len() {
            (len, digit) = (len * radix(table, digit), digit + 1);
        }
        starts[table + 1] = starts[table] + len;
        table += 1;
    }
    starts
};

pub const FIRST_WHOLE: usize = STARTS[TUPLES.len()];
const FIRST_BIG_LINKS: usize = FIRST_WHOLE + 512;
const FIRST_MIDDLE_LINKS: usize = FIRST_BIG_LINKS + (8 << 8);
const FIRST_LOAD: usize = FIRST_MIDDLE_LINKS + (8 << 10);
pub(super) const END: usize = FIRST_LOAD + (8 << 11);

pub(super) const FEATURES: usize = TUPLES.len() + 4;

pub(super) static ALPHABETS: [[u8; 16]; 256] = alphabets(16, true);

/// The symbols of each table's cells, first cell first.
pub(crate) fn radices() -> impl Iterator<Item = Vec<usize>> {
    (0..TUPLES.len()).map(|table| (0..TUPLES[table].len()).map(|at| radix(table, at)).collect())
}

/// What the weights for the whole board look at.
pub(super) struct Survey {
    /// The small tiles on the board, as a set of symbols.
    pub(super) present: u16,
    /// The symbols of tiles that have no neighbour of the next symbol to merge into in turn.
    pub(super) unlinked: u16,
    /// Half the sum of the small tiles, which tells how near the next big one is.
    pub(super) load: u32,
}

impl Survey {
    #[inline(always)]
    pub(super) fn features(&self, board: Bitboard, bigs: Bigs) -> [u32; 4] {
        let crowd = (board.0 & BIG_BITS).count_ones().clamp(5, 8) - 5;
        let context = 2 * crowd + u32::from(bigs.0 & 1);
        let from_8_to_128 = |symbols: u16| u32::from(symbols) >> 3 & 31;
        let middle = from_8_to_128(self.present) << 5 | from_8_to_128(self.unlinked);
        let room = board.empty_cells().count_ones().min(7);
        [
            FIRST_WHOLE as u32 + stage_of(board, bigs),
            FIRST_BIG_LINKS as u32 + (context << 8 | u32::from(self.unlinked >> 8)),
            FIRST_MIDDLE_LINKS as u32 + (context << 10 | middle),
            FIRST_LOAD as u32 + (context << 11 | room << 8 | self.load.min(255)),
        ]
    }
}

/// The features of an upright board. It works on any processor.
pub(super) fn features(board: Bitboard, bigs: Bigs) -> [u32; FEATURES] {
    let symbols = board.cells().map(|tile| ALPHABETS[usize::from(bigs.0)][usize::from(tile)]);
    let mut features = [0; FEATURES];
    for (table, cells) in TUPLES.into_iter().enumerate() {
        let entry = cells.iter().enumerate().fold(0, |entry, (digit, &cell)| {
            let radix = radix(table, digit);
            entry * radix + usize::from(symbols[usize::from(cell)]).min(radix - 1)
        });
        features[table] = (STARTS[table] + entry) as u32;
    }
    features[TUPLES.len()..].copy_from_slice(&survey(symbols).features(board, bigs));
    features
}

fn survey(symbols: [u8; 16]) -> Survey {
    let mut cells_of = [0u16; 17];
    let mut survey = Survey { present: 0, unlinked: 0, load: 0 };
    for (cell, symbol) in symbols.into_iter().enumerate() {
        cells_of[usize::from(symbol % 16)] |= 1 << cell;
        survey.present |= 1 << symbol;
        survey.load += (1 << symbol >> 1) & 127;
    }
    for symbol in 3..16 {
        let next = cells_of[symbol + 1];
        let beside = (next & 0x7777) << 1 | next >> 1 & 0x7777 | next << 4 | next >> 4;
        survey.unlinked |= u16::from(cells_of[symbol] & !beside != 0) << symbol;
    }
    survey
}
