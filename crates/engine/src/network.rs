//! The learned evaluation of 4x4 boards: two n-tuple networks, for roomy and for crowded boards.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bigs;
pub(crate) mod crowded;
mod features;
mod leaves;
mod logistic;
mod memo;
mod model;
mod orientation;
pub(crate) mod roomy;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod sum;

pub use features::{Features, Networks, WEIGHT_COUNT};
pub use logistic::WEIGHT_SCALE;
pub(crate) use model::Network;
pub(crate) use sum::Weights;
