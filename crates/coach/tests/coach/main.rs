mod advice;
mod course;
mod exercises;
mod games;
mod hints;
mod reviews;
mod running;
#[path = "../../examples/simulation/mod.rs"]
mod simulation;
