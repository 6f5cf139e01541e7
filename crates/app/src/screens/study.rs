//! Going through a stored game: its replay, with the engine's grades laid over it.

mod act;
mod cards;
mod comparison;
mod controls;
mod grades;
mod grading;
mod playback;
mod splits;
mod state;
mod stretches;
mod timeline;

pub(super) use state::Study;
