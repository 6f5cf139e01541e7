//! Which weights a board selects.
//!
//! The tables do not see tiles but symbols. Tiles up to 128 are themselves; big ones are only
//! ranked from the smallest up, and all from the fourth rank on look alike. So what is learnt
//! on the way to 4096 serves on the way to 65536, and the tables are a sixth of their usual size.

use tilewise_rules::Bitboard;

use super::bigs::{Bigs, alphabets, big_cells, stage_of};

pub(crate) const SYMBOLS: usize = 12;

/// The cells that each table reads, on each of the board's eight turns and reflections.
pub(crate) const TUPLES: [[u8; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 2, 4, 5, 6], [4, 5, 6, 8, 9, 10]];

/// An entry's index is its six symbols as digits, with the tuple's last cell as the lowest.
pub(crate) const TABLE_LEN: usize = SYMBOLS.pow(6);

/// Ranks hide how far off the next big merge is, so after the tables comes a weight for each stage.
pub const FIRST_STAGE: usize = TUPLES.len() * TABLE_LEN;
pub const WEIGHT_COUNT: usize = FIRST_STAGE + 512;

/// Eight entries of each table, then the stage.
pub(super) const FEATURES: usize = 8 * TUPLES.len() + 1;

pub(super) static ALPHABETS: [[u8; 16]; 256] = alphabets(SYMBOLS);

#[inline(always)]
pub(super) fn stage(board: Bitboard, bigs: Bigs) -> u32 {
    FIRST_STAGE as u32 + stage_of(board, bigs)
}

/// Repeats a statement with a constant that takes each value. The compiler would not unroll loops
/// this long, and only then do shifts and places become constants.
macro_rules! for_each {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({ const $name: usize = $value; $body })*
    };
}

/// Tells `visit` of each feature, after its place among them. It works on any processor.
#[inline(always)]
pub(super) fn visit_features(board: Bitboard, bigs: Bigs, mut visit: impl FnMut(usize, u32)) {
    const BASE: u64 = SYMBOLS as u64;
    let symbols = symbols(board, bigs);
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

/// The board with symbols for tiles.
#[inline(always)]
fn symbols(board: Bitboard, bigs: Bigs) -> Bitboard {
    let alphabet = &ALPHABETS[usize::from(bigs.0)];
    let change = |(shift, tile): (u32, u8)| u64::from(tile ^ alphabet[usize::from(tile)]) << shift;
    Bitboard(big_cells(board).map(change).fold(board.0, |bits, change| bits ^ change))
}

/// Where `cell` lies after one of the eight turns and reflections.
pub(super) const fn image(cell: u8, symmetry: usize) -> u8 {
    let row = if symmetry & 2 == 0 { cell / 4 } else { 3 - cell / 4 };
    let column = if symmetry & 1 == 0 { cell % 4 } else { 3 - cell % 4 };
    if symmetry & 4 == 0 { row * 4 + column } else { column * 4 + row }
}
