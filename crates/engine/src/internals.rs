//! What the trainer and the benchmarks share with the engine. Not a stable interface.

use tilewise_rules::{Bitboard, Rules};

use crate::by_health::Model;
pub use crate::by_health::one_move_earlier;
use crate::engine::Engine;
pub use crate::network::{FIRST_STAGE, Features, WEIGHT_COUNT, WEIGHT_SCALE, features, fit};
pub use crate::outlook::{Outlook, STAGE_WIDTH, STAGES};
pub use crate::weights::{FINEST, encode};

/// For boards smaller than 4x4.
pub mod small {
    pub use crate::small::book::ENTRY_BYTES;
    pub use crate::small::exact::is_landing;
    pub use crate::small::network::{Stage, share, weight};
    pub use crate::small::tuples::{Features, STAGES, Tuples, last_total, stage, weight_count};
    pub use crate::small::{TAG, is_exact, is_small};
}

/// Each direction's slide and its health without search, which is 0 for an illegal move.
#[inline]
pub fn glance(engine: &mut Engine, board: Bitboard) -> [(Bitboard, f32); 4] {
    if engine.network.is_none() {
        engine.prepare(Rules::default());
    }
    engine.network.as_mut().expect("the engine has its weights").slides(&board)
}
