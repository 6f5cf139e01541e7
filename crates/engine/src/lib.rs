//! Rates 2048 positions and reviews games.
//!
//! ```
//! use tilewise_engine::Engine;
//! use tilewise_rules::{Direction, Odds};
//!
//! let mut engine = Engine::new()?;
//! let board = "ba98 4567 3211 1323".parse()?;
//! let rating = engine.rate_to_depth(board, Odds::Classic, 3);
//! assert_eq!(rating.values[Direction::Up as usize], None, "up changes nothing");
//! assert!(matches!(rating.best, Some(Direction::Left | Direction::Right)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod grid;
#[doc(hidden)]
pub mod internals;
mod lines;
mod network;
mod outlook;
mod pace;
mod review;
mod search;
mod weights;

use tilewise_rules::{Board, Odds};

pub use pace::Pace;
pub use review::{Progress, Review, Verdict};
pub use search::{Limit, Rating, Search};
pub use weights::{Unpacking, WeightsError};

/// Tells the time in milliseconds, from any origin.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// The weights and a memory of recent searches. Clones share the weights, so give each thread one.
#[derive(Clone)]
pub struct Engine {
    network: network::Network,
    grid: grid::Grid,
    table: search::Table,
    slides: u64,
}

impl Engine {
    /// An engine with the shipped weights.
    pub fn new() -> Result<Self, WeightsError> {
        Self::from_weights(weights::SHIPPED)
    }

    /// An engine with weights that `tilewise train` wrote.
    pub fn from_weights(file: &[u8]) -> Result<Self, WeightsError> {
        Unpacking::new(file)?.finish()
    }

    fn with_network(network: network::Network) -> Self {
        let grid = grid::Grid { health: lines::health };
        Self { network, grid, table: search::Table::new(), slides: 0 }
    }

    /// Replaces the evaluation of boards other than 4x4, to compare it with a baseline.
    #[doc(hidden)]
    pub fn with_heuristic(self, health: fn(&Board) -> f32) -> Self {
        Self { grid: grid::Grid { health }, table: search::Table::new(), ..self }
    }

    /// A whole [`Search`] in one call.
    pub fn rate(&mut self, board: Board, odds: Odds, limit: Limit, clock: Clock) -> Rating {
        Search::new(board, odds, limit).finish(self, clock)
    }

    /// The same on every device, whatever was searched before.
    pub fn rate_to_depth(&mut self, board: Board, odds: Odds, depth: u8) -> Rating {
        self.rate(board, odds, Limit::depth(depth), &|| 0.0)
    }

    /// How many slides, legal or not, this engine's searches have tried.
    pub fn slides(&self) -> u64 {
        self.slides
    }
}
