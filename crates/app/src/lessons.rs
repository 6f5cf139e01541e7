//! The coach's lessons in words and pictures, for every screen that shows one.

mod pictures;
mod symmetry;

pub(crate) use pictures::{after, position};
pub(crate) use symmetry::turned;
pub(crate) use tilewise_words::reasons::{chance, explain, tile};
