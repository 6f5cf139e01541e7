//! Lessons as puzzles: the answer is hidden, and the player swipes.

mod attempt;
mod set;
mod state;

pub(super) use state::PuzzlePage;
