//! In and out: importing replays, backing up and restoring, and making room.

mod cards;
mod errors;
mod state;

pub(super) use state::Transfer;
