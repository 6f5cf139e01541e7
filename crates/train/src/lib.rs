//! Learns the engine's weights by self-play.

mod checkpoint;
mod game;
mod learner;
mod outlook;
mod pack;
mod run;
mod schedule;
mod starts;
mod table;

pub use run::Run;
pub use schedule::FULL_MOVES;
