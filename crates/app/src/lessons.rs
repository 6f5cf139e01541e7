//! The coach's lessons in words and pictures, for every screen that shows one.

mod pictures;
mod symmetry;

pub(crate) use pictures::{after, outcomes, position, position_picture};
pub(crate) use symmetry::turned;
pub(crate) use tilewise_words::reasons::{chance, cost, explain, reason, tile};
