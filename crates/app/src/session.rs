//! The live game and all that is stored. It knows no words or widgets: what happens comes back as
//! values, or waits as [`News`].

mod bests;
mod coaching;
mod days;
mod games;
mod leaving;
mod moves;
mod room;
mod scores;
mod seeds;
mod shelf;
mod splits;
mod state;
mod tabs;
mod timer;
mod transfer;

pub(crate) use games::Start;
pub(crate) use moves::Moved;
pub(crate) use room::LOW_STORAGE_PERCENT;
pub(crate) use shelf::Deletion;
pub(crate) use splits::Split;
pub(crate) use state::{Arrival, Digression, News, Session};
