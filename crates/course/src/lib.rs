//! The road to 2048: see `docs/course.md`. The app uses it on every move, and the coach in rollouts.
#![no_std]

extern crate alloc;

mod demonstration;
mod exercise;
mod grid;
mod habit;
mod home;
mod mission;
mod outlook;
mod rate;
mod slip;

pub use demonstration::Demonstration;
pub use exercise::Exercise;
pub use grid::Grid;
pub use habit::Habit;
pub use home::{Home, Leanings};
pub use mission::{Attempt, Ending, Goal, Mission, Turn};
pub use outlook::Outlook;
pub use rate::{LATEST_MOVES, Rate, Rates};
pub use slip::{Fault, Slip, chain_cells};
