//! Setting up a position, seeing it rated and its goal tried, and playing on from it.

mod attempts;
mod goal;
mod layout;
mod library;
mod positions;
mod setup;
mod state;

pub(super) use positions::Positions;
pub(super) use state::Practice;
