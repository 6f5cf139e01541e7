//! Which weights a board selects, by the fastest means that this processor has.

use tilewise_rules::Bitboard;

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::bigs::Bigs;
use super::tuples::{FEATURES, visit_features};

/// The indices of a board's weights.
pub type Features = [u32; FEATURES];

#[inline(always)]
pub fn features(board: Bitboard) -> Features {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has the instructions.
        return unsafe { avx2::features(board, avx2::bigs(board)) };
    }
    portably(board)
}

fn portably(board: Bitboard) -> Features {
    let mut features = [0; FEATURES];
    visit_features(board, Bigs::of(board), |place, feature| features[place] = feature);
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::tuples::WEIGHT_COUNT;

    fn boards() -> impl Iterator<Item = Bitboard> {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = std::iter::repeat_with(move || rng.u64(..) & (rng.u64(..) | rng.u64(..)));
        random.take(50_000).chain([0, u64::MAX, 0xffff_ffff_ffff_edcb]).map(Bitboard)
    }

    #[test]
    fn every_means_gives_the_same_features_and_all_are_in_range() {
        for board in boards() {
            assert_eq!(features(board), portably(board));
            assert!(features(board).iter().all(|&feature| (feature as usize) < WEIGHT_COUNT));
        }
    }

    #[test]
    fn all_turns_and_reflections_select_the_same_weights() {
        let sorted = |board| {
            let mut features = features(board);
            features.sort_unstable();
            features
        };
        for board in boards() {
            for view in [board.transposed(), board.flipped(), board.mirrored()] {
                assert_eq!(sorted(view), sorted(board), "{board:x?}");
            }
        }
    }

    #[test]
    fn big_tiles_count_by_rank_except_in_the_stage() {
        let [early, late] =
            [0xba98_0123_0045_0007, 0xfdca_0123_0045_0007].map(|board| features(Bitboard(board)));
        assert_eq!(early[..32], late[..32]);
        assert_ne!(early[32], late[32]);
    }
}
