//! Going through a stored game: its replay, with the engine's grades laid over it.

mod act;
mod cards;
mod grades;
mod grading;
mod playback;
mod state;

pub(super) use state::Study;
