//! The coach's lessons in words and pictures, for every screen that shows one.

mod pictures;
mod reasons;
mod symmetry;

pub(crate) use pictures::{after, outcomes, position, position_picture};
pub(crate) use reasons::{chance, cost, explain, reason, tile};
pub(crate) use symmetry::turned;
