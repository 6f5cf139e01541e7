//! The learned evaluation of 4x4 boards: an n-tuple network.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bigs;
mod block;
mod features;
mod fit;
mod leaves;
mod logistic;
mod memo;
mod model;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod sum;
pub(crate) mod tuples;

pub(crate) use block::with_familiar_block;
pub use features::{Features, features};
pub use fit::fit;
pub use logistic::WEIGHT_SCALE;
pub(crate) use model::Network;
pub(crate) use sum::Weights;
pub use tuples::{FIRST_STAGE, WEIGHT_COUNT};
