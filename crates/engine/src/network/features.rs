//! Which weights a board selects, by the fastest means that this processor has.

use std::ops::Deref;

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::bigs::Bigs;
use super::orientation::upright;
use super::{crowded, roomy};
use crate::bitboard::Bitboard;

pub const WEIGHT_COUNT: usize = crowded::END;

/// Which networks a set of weights has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Networks {
    /// The network for roomy boards rates all.
    Roomy,
    Both,
}

impl Networks {
    /// Whether the network for crowded boards rates this one.
    #[inline(always)]
    pub(super) fn use_crowded(self, board: Bitboard, bigs: Bigs) -> bool {
        self == Self::Both && crowded::is_crowded(board, bigs)
    }
}

/// The indices of a board's weights, each below [`WEIGHT_COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Features {
    Roomy([u32; roomy::FEATURES]),
    Crowded([u32; crowded::FEATURES]),
}

impl Features {
    #[inline(always)]
    pub fn of(board: Bitboard, networks: Networks) -> Self {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_available() {
            // SAFETY: the processor has the instructions.
            return unsafe { Self::by_avx2(board, networks) };
        }
        Self::portably(board, networks)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn by_avx2(board: Bitboard, networks: Networks) -> Self {
        let bigs = avx2::bigs(board);
        if networks.use_crowded(board, bigs) {
            Self::Crowded(avx2::crowded_features(upright(board), bigs))
        } else {
            Self::Roomy(avx2::roomy_features(board, bigs))
        }
    }

    fn portably(board: Bitboard, networks: Networks) -> Self {
        let bigs = Bigs::of(board);
        if networks.use_crowded(board, bigs) {
            return Self::Crowded(crowded::features(upright(board), bigs));
        }
        let mut features = [0; roomy::FEATURES];
        roomy::visit_features(board, bigs, |place, feature| features[place] = feature);
        Self::Roomy(features)
    }
}

impl Deref for Features {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        match self {
            Self::Roomy(features) => features,
            Self::Crowded(features) => features,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boards() -> impl Iterator<Item = Bitboard> {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = std::iter::repeat_with(move || rng.u64(..) & (rng.u64(..) | rng.u64(..)));
        let with_full_edge = random.take(25_000).flat_map(|board| [board, board | 0x8888]);
        with_full_edge.chain([0, u64::MAX, 0xffff_ffff_ffff_edcb]).map(Bitboard)
    }

    #[test]
    fn every_means_gives_the_same_features_and_all_are_in_range() {
        for networks in [Networks::Roomy, Networks::Both] {
            for board in boards() {
                let features = Features::of(board, networks);
                assert_eq!(features, Features::portably(board, networks));
                assert!(features.iter().all(|&feature| (feature as usize) < WEIGHT_COUNT));
            }
        }
    }

    #[test]
    fn all_turns_and_reflections_select_the_same_weights() {
        let sorted = |board| {
            let mut features = Features::of(board, Networks::Both).to_vec();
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
        let [early, late] = [0xba98_0123_0045_0007, 0xfdca_0123_0045_0007]
            .map(|board| Features::of(Bitboard(board), Networks::Both));
        assert_eq!(early[..32], late[..32]);
        assert_ne!(early[32], late[32]);
    }

    #[test]
    fn only_the_crowded_network_sees_the_order_of_the_largest_tiles() {
        let boards = [0xedcb_789a_0012_0001, 0xdecb_789a_0012_0001].map(Bitboard);
        for (networks, sees) in [(Networks::Roomy, false), (Networks::Both, true)] {
            let [in_order, swapped] = boards.map(|board| Features::of(board, networks));
            assert_eq!(in_order != swapped, sees);
        }
    }
}
