//! Learns the engine's weights by self-play.

mod checkpoint;
mod game;
mod learner;
mod outlook;
mod pack;
mod run;
mod starts;
mod table;

pub use run::Run;
