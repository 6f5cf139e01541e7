//! The list of games.

mod entry;
mod filters;
mod sieve;
mod state;

pub(super) use state::History;
