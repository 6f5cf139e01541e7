//! Finding the moves that are worth a lesson, and making lessons of them.

pub(crate) mod by_engine;
pub(crate) mod by_player;
pub(crate) mod choices;
pub(crate) mod shortlist;
