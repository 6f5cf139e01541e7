//! Boards as people type and post them, with a grammar for each family (docs/formats.md).

mod grammar;
mod link;
mod literal;
mod meaning;
mod prose;
mod saved_state;
mod table;
mod tile;

pub use grammar::Reading;
pub(crate) use link::query_in;
pub use meaning::Meaning;
