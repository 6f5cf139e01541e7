//! A game as records.

mod head;
mod meta;
mod moves;
mod saved;
mod summary;
mod whole;

pub(crate) use head::{Chunk, Head};
pub use meta::{GameId, Meta, Origin};
pub(crate) use moves::{DIGITS, Moves, digit_of};
pub(crate) use saved::{SavedGame, Stored};
pub use summary::Summary;
pub use whole::WholeGame;
