//! Six big tiles that stand as a block of two by three in a corner.

use tilewise_rules::Bitboard;

use super::bigs::big_cells;
use super::tuples::image;

/// The block's cells in the order that the network knows best, from the largest tile down.
const FAMILIAR: [u8; 6] = [0, 1, 2, 4, 5, 6];

/// The board with its block in the familiar order, if the six largest tiles form one and none has a twin.
///
/// Until a twin is made, play in the other ten cells hardly depends on that order. But the network
/// has learnt few of the 720, and it breaks up a block that it does not know.
pub(crate) fn with_familiar_block(board: Bitboard) -> Bitboard {
    if big_cells(board).count() < FAMILIAR.len() {
        return board;
    }
    let (mut cells, mut falling) = (board.cells(), board.cells());
    falling.sort_unstable_by(|one, other| other.cmp(one));
    let (tiles, with_next) = (&falling[..FAMILIAR.len()], &falling[..=FAMILIAR.len()]);
    let mut blocks = (0..8).map(|symmetry| FAMILIAR.map(|cell| usize::from(image(cell, symmetry))));
    let block = blocks.find(|block| block.iter().all(|&cell| tiles.contains(&cells[cell])));
    match block {
        Some(block) if with_next.is_sorted_by(|one, next| one > next) => {
            block.into_iter().zip(tiles).for_each(|(cell, &tile)| cells[cell] = tile);
            Bitboard::from_cells(cells)
        }
        _ => board,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_put_in_order_in_every_corner() {
        let views: [fn(Bitboard) -> Bitboard; 4] =
            [|it| it, Bitboard::transposed, Bitboard::flipped, Bitboard::mirrored];
        let board = |code: &str| crate::network::fit(&code.parse().unwrap()).unwrap();
        for view in views {
            let ordered = with_familiar_block(view(board("ace2 9db1 8210 0001")));
            assert_eq!(ordered, view(board("edc2 ba91 8210 0001")));
        }
        let [twin, no_block, small] =
            ["ace2 9db1 9210 0001", "ace9 2db1 1210 0001", "ace2 7db1 1210 0001"].map(board);
        for other in [twin, no_block, small] {
            assert_eq!(with_familiar_block(other), other);
        }
    }
}
