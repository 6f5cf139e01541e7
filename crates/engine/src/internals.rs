//! What the trainer and the benchmarks share with the engine. Not a stable interface.

pub use crate::bitboard::{Bitboard, Slides};
pub use crate::network::{FIRST_STAGE, Features, WEIGHT_COUNT, WEIGHT_SCALE, features};
pub use crate::outlook::{Outlook, STAGE_WIDTH, STAGES};
pub use crate::search::one_move_earlier;
pub use crate::weights::{FINEST, encode};

/// Each direction's slide and its health without search, which is 0 for an illegal move.
#[inline]
pub fn glance(engine: &mut crate::engine::Engine, board: Bitboard) -> [(Bitboard, f32); 4] {
    if engine.models.network.is_none() {
        engine.prepare(tilewise_rules::Rules::default());
    }
    let network = engine.models.network.as_mut().expect("the engine has its weights");
    crate::search::Model::slides(network, &board)
}
