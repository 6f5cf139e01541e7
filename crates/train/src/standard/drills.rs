//! Crowded endgames that the network's own games seldom reach: it plays a snake, and people and
//! other programs play a block.

use fastrand::Rng;
use tilewise_rules::Bitboard;

use crate::dealer::{Dealer, State};

/// Cells for the big tiles, largest first: every way in which a block of two by three falls away
/// from its corner, the block as a snake, and what a shift of the second row leaves of a snake.
const LAYOUTS: [[usize; 6]; 9] = [
    [0, 1, 2, 4, 5, 6],
    [0, 1, 2, 4, 5, 6],
    [0, 1, 4, 2, 5, 6],
    [0, 1, 4, 5, 2, 6],
    [0, 4, 1, 2, 5, 6],
    [0, 4, 1, 5, 2, 6],
    [0, 1, 2, 6, 5, 4],
    [0, 1, 2, 7, 6, 5],
    [0, 1, 2, 3, 6, 5],
];
/// From 16384 down to 512.
const BIGS: [u8; 6] = [14, 13, 12, 11, 10, 9];

/// Up to six big tiles, and a few small ones. With `is_merging`, the smallest big tile has its twin.
pub(super) fn drill(is_merging: bool, dealer: &mut Dealer) -> State {
    let rng = &mut dealer.rng;
    let (mut layout, mut cells, mut bigs) =
        (LAYOUTS[rng.usize(..LAYOUTS.len())], [0; 16], BIGS.to_vec());
    for _ in 0..[0, 0, 0, 1, 1, 2][rng.usize(..6)] {
        bigs.remove(if rng.bool() { bigs.len() - 1 } else { rng.usize(..bigs.len()) });
    }
    while rng.u8(..4) == 0 {
        layout.swap(rng.usize(..bigs.len()), rng.usize(..bigs.len()));
    }
    layout.iter().zip(&bigs).for_each(|(&cell, &tile)| cells[cell] = tile);
    if is_merging {
        let last = bigs.len() - 1;
        cells[gap_near(layout[last], &cells, rng)] = bigs[last];
    }
    // Small tiles fill the rows that big ones are in, or the first move would shift those.
    for (cell, tile) in cells[..15].iter_mut().enumerate() {
        if *tile == 0 && rng.f32() < if cell < 8 { 0.9 } else { 0.4 } {
            *tile = 1 + rng.u8(..2) * rng.u8(1..4);
        }
    }
    dealer.deal(Bitboard::from_cells(cells).into())
}

fn gap_near(cell: usize, cells: &[u8; 16], rng: &mut Rng) -> usize {
    let distance = |other: usize| (cell / 4).abs_diff(other / 4) + (cell % 4).abs_diff(other % 4);
    let gaps = (0..15).filter(|&other| cells[other] == 0);
    gaps.min_by_key(|&other| 2 * distance(other) + rng.usize(..3)).unwrap_or(14)
}
