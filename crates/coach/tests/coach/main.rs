mod advice;
mod course;
mod games;
mod running;
#[path = "../../examples/simulation/mod.rs"]
mod simulation;
