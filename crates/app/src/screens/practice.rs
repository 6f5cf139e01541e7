//! Setting up a position, seeing it rated and its goal tried, and playing on from it.

mod attempts;
mod chance;
mod goal;
mod layout;
mod page;
mod positions;
mod setup;

pub(super) use page::Practice;
pub(super) use positions::Positions;
