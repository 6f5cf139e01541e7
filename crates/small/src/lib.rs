//! Further points on boards smaller than 4x4: exact on 2x4, and from a network on 3x3 and 3x4.
//! docs/boards.md has the method.

mod book;
mod exact;
mod file;
#[cfg(feature = "offline")]
mod learn;
mod learnt;
mod model;
mod network;
mod shape;
#[cfg(feature = "offline")]
mod solution;
mod tuples;
mod view;
mod walk;

pub use file::{FileError, Unpacking};
#[cfg(feature = "offline")]
pub use learn::Recipe;
pub use model::{Model, Pass, is_exact, is_small};
pub use shape::MAX_TOTAL;
#[cfg(feature = "offline")]
pub use solution::Solution;
