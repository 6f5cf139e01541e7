//! The live game and all that is stored. It knows no words or widgets: what happens comes back as
//! values, or waits as [`News`].

mod bests;
mod coaching;
mod games;
mod moves;
mod shelf;
mod state;
mod tabs;
mod transfer;

pub(crate) use games::Start;
pub(crate) use moves::Moved;
pub(crate) use shelf::Deletion;
pub(crate) use state::{Arrival, LOW_STORAGE_PERCENT, News, Session};
pub(crate) use transfer::Imported;
