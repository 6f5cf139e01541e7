//! How the player is coming on: level, chances, habits and first big tiles.

mod cards;
mod state;
mod trends;

pub(super) use state::ProgressPage;
