//! Makes the engine's data files, and solves small boards and formations exactly.

mod chances;
mod dealer;
mod learner;
mod small;
mod solution;
mod solver;
mod standard;
mod table;

pub use chances::{Chances, Plan};
pub use small::Recipe;
pub use solution::Solution;
pub use solver::Stage;
pub use standard::Run;
