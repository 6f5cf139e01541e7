//! Lessons as puzzles: the answer is hidden, and the player swipes.

mod attempt;
mod page;
mod set;

pub(super) use page::PuzzlePage;
