//! Making the data files.

mod ceilings;
mod learner;
mod lessons;
mod order;
mod play;
mod practice;
mod recipe;
mod rounding;
mod visits;

pub use recipe::Recipe;
