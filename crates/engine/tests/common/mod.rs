#![allow(dead_code, reason = "each test file uses a part")]

use std::cell::Cell;
use std::sync::LazyLock;

use fastrand::Rng;
use tilewise_engine::Engine;
use tilewise_rules::{Board, Direction, Game, Rules, Size};

/// An engine that has searched nothing yet.
pub(crate) fn engine() -> Engine {
    static SHIPPED: LazyLock<Engine> = LazyLock::new(Engine::built_in);
    SHIPPED.clone()
}

pub(crate) fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// A mix of empty cells, small tiles that often match, and any tile up to `top`.
pub(crate) fn random_board(size: Size, top: u8, rng: &mut Rng) -> Board {
    let tile = |_| if rng.bool() { rng.u8(..4) } else { rng.u8(..=top) };
    Board::from_cells(&(0..size.cells()).map(tile).collect::<Vec<_>>()).unwrap()
}

/// A clock that moves on by `step_ms` each time it is read, so that no test depends on real time.
pub(crate) fn ticking(step_ms: f64) -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + step_ms)
}

pub(crate) fn play(
    rules: Rules,
    seed: u64,
    max_moves: usize,
    mut player: impl FnMut(Board) -> Option<Direction>,
) -> Game {
    let mut game = Game::new(rules, seed);
    while game.position().moves < max_moves
        && let Some(direction) = player(game.position().board)
    {
        game.play(direction).expect("the player's move is legal");
    }
    game
}
