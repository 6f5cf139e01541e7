//! Turning and ranking a 3x4 board, so that one crisis looks like the next.

use tilewise_rules::{Bitboard, Shape};

/// Tiles from this exponent up are only ranked. Whether a 256 has a 512 to merge with decides games,
/// so it is seen as itself.
const FIRST_RANKED: usize = 9;

pub(crate) struct Viewer {
    shape: Shape,
    /// The ranked tiles in a byte, as a set of bits.
    present: [u8; 256],
    /// For each such set on the whole board, each byte with its tiles moved down into the gaps.
    ranked: Vec<[u8; 256]>,
    /// The weight of a byte's two tiles. Any tile outweighs two of the next smaller.
    heft: [i32; 256],
}

impl Viewer {
    pub(crate) fn new(shape: Shape) -> Self {
        let bit = |tile: usize| (1u32 << tile >> FIRST_RANKED) as u8;
        let ranked = |present: u8| {
            let missing = |tile| (FIRST_RANKED..tile).filter(|&it| present & bit(it) == 0).count();
            let ranks: [u8; 16] = std::array::from_fn(|tile| (tile - missing(tile)) as u8);
            std::array::from_fn(|byte| ranks[byte & 15] | ranks[byte >> 4] << 4)
        };
        Self {
            shape,
            present: std::array::from_fn(|byte| bit(byte & 15) | bit(byte >> 4)),
            ranked: (0..128).map(ranked).collect(),
            heft: std::array::from_fn(|byte| {
                3i32.pow(byte as u32 & 15) + 3i32.pow(byte as u32 >> 4)
            }),
        }
    }

    /// The board with its large tiles towards the top left, and ranked.
    #[inline(always)]
    pub(crate) fn view(&self, board: Bitboard) -> Bitboard {
        let bytes = board.0.to_le_bytes();
        // Each byte is half a row.
        let [a, b, c, d, e, f] = std::array::from_fn(|half| self.heft[usize::from(bytes[half])]);
        let turn = usize::from(b + d + f > a + c + e) + 2 * usize::from(e + f > a + b);
        let present = bytes[..6].iter().fold(0, |all, &it| all | self.present[usize::from(it)]);
        let ranked = &self.ranked[usize::from(present)];
        let turned = self.shape.reflections(board)[turn].0.to_le_bytes();
        let placed = |half: usize| u64::from(ranked[usize::from(turned[half])]) << (8 * half);
        Bitboard((0..6).fold(0, |all, half| all | placed(half)))
    }
}
