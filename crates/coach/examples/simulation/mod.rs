//! Simulated players and their judge, for the examples and the tests.
#![allow(dead_code, reason = "each user takes a part")]

pub(crate) mod advisers;
pub(crate) mod audit;
pub(crate) mod grid;
pub(crate) mod habits;
pub(crate) mod judge;
pub(crate) mod measures;
pub(crate) mod players;
pub(crate) mod reasons;
