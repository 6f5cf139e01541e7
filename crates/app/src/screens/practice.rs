//! Setting up a position, seeing it rated, and playing on from it.

mod layout;
mod setup;
mod state;

pub(super) use state::Practice;
