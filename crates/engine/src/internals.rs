//! What the trainer and the benchmarks share with the engine. Not a stable interface.

pub use crate::bitboard::{Bitboard, Slides};
pub use crate::network::WEIGHT_SCALE;
pub use crate::network::features::{FIRST_STAGE, Features, WEIGHT_COUNT, features};
pub use crate::outlook::{Outlook, STAGE_WIDTH, STAGES};
pub use crate::search::one_move_earlier;
pub use crate::weights::{FINEST, SHIPPED, encode};

/// Each direction's slide and its health without search, which is 0 for an illegal move.
#[inline]
pub fn glance(engine: &mut crate::Engine, board: Bitboard) -> [(Bitboard, f32); 4] {
    crate::search::Model::slides(&mut engine.network, &board)
}
