//! Large tiles in four bits.

use tilewise_rules::{Bitboard, Board};

/// A 4x4 board as the network takes it.
///
/// Tiles that are too large are halved into the highest gap below them, which keeps their order and
/// which of them are equal. `None` for other sizes, or when there is no gap left.
pub fn fit(board: &Board) -> Option<Bitboard> {
    let mut cells: [u8; 16] = board.cells().try_into().ok()?;
    // One 32768 fits, but two would merge into a tile that does not.
    while cells.iter().any(|&tile| tile > Bitboard::TOP)
        || cells.iter().filter(|&&tile| tile == Bitboard::TOP).count() > 1
    {
        let top = cells.into_iter().max()?;
        // New tiles are 2s and 4s, so no other tile may come to look like one.
        let gap = (3..top).rev().find(|exponent| !cells.contains(exponent))?;
        cells = cells.map(|tile| tile - u8::from(tile > gap));
    }
    Some(Bitboard::from_cells(cells))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_large_tiles_keeps_their_order_and_the_small_tiles() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..5000 {
            let cells = [(); 16].map(|()| if rng.bool() { rng.u8(..4) } else { rng.u8(..=30) });
            let Some(fast) = fit(&Board::from_cells(&cells).unwrap()) else { continue };
            let pairs: Vec<(u8, u8)> = cells.into_iter().zip(fast.cells()).collect();
            for &(tile, fitted) in &pairs {
                assert_eq!(tile.min(3), fitted.min(3));
                assert!(pairs.iter().all(|other| tile.cmp(&other.0) == fitted.cmp(&other.1)));
            }
        }
    }

    #[test]
    fn large_tiles_move_into_the_highest_gap() {
        let fit = |code: &str| fit(&code.parse().unwrap());
        assert_eq!(fit("hgf9 8700 0000 0001"), fit("fed9 8700 0000 0001"));
        assert_eq!(fit("ff00 0000 0000 0001"), fit("ee00 0000 0000 0001"));
        assert_eq!(fit("hgfe abcd 9876 0345"), None, "there is no gap");
    }
}
