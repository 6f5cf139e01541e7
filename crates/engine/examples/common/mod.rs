//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

use cpu_time::ThreadTime;
use tilewise_rules::{Board, Direction, Game};

/// This thread's processor time, which a busy machine does not inflate.
pub(crate) fn cpu_ms() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1e3
}

/// Plays until the game is over or has `max_moves` moves.
pub(crate) fn play(
    mut game: Game,
    max_moves: usize,
    mut player: impl FnMut(Board) -> Option<Direction>,
) -> Game {
    while game.position().moves < max_moves
        && let Some(direction) = player(game.position().board)
    {
        game.play(direction);
    }
    game
}

/// A mean and its standard error.
pub(crate) fn estimate(samples: &[f64], decimals: usize) -> String {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.decimals$} ± {:.decimals$}", (variance / count).sqrt())
}
