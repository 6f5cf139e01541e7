//! What is learnt at which point of a run.

use tilewise_engine::internals::Networks;

/// For so many moves the network for roomy boards learns alone, and on all boards.
pub(crate) const ROOMY_MOVES: u64 = 1_600_000_000;
/// The length of the run that the schedule is made for.
pub const FULL_MOVES: u64 = 3_200_000_000;
/// Until here the crowded network learns fast and plays worse than the other, so it is left out of
/// the file. Then its learning rate drops, and falls to nearly nothing at the end.
const COOLING_FROM: u64 = 2_200_000_000;
const HOT_RATE: f32 = 0.6;
const COOL_RATE: f32 = 0.12;

pub(crate) fn networks_in_training(moves: u64) -> Networks {
    if moves < ROOMY_MOVES { Networks::Roomy } else { Networks::Both }
}

pub(crate) fn networks_to_ship(moves: u64) -> Networks {
    if moves < COOLING_FROM { Networks::Roomy } else { Networks::Both }
}

pub(crate) fn crowded_rate(moves: u64) -> f32 {
    let left = FULL_MOVES.saturating_sub(moves) as f32 / (FULL_MOVES - COOLING_FROM) as f32;
    if moves < COOLING_FROM { HOT_RATE } else { COOL_RATE * left.max(0.03) }
}
