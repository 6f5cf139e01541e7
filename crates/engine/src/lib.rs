//! Rates 2048 positions and reviews games.
//!
//! ```
//! use tilewise_engine::Engine;
//! use tilewise_rules::{Direction, Odds};
//!
//! let mut engine = Engine::built_in();
//! let board = "ba98 4567 3211 1323".parse()?;
//! let rating = engine.rate_to_depth(board, Odds::Classic, 3);
//! assert_eq!(rating.values[Direction::Up as usize], None, "up changes nothing");
//! assert!(matches!(rating.best, Some(Direction::Left | Direction::Right)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "built-in")]
mod built_in;
mod by_health;
mod data_file;
mod endgame;
mod engine;
mod grid;
#[doc(hidden)]
pub mod internals;
mod limit;
mod lines;
mod loading;
mod network;
mod outlook;
mod pace;
mod review;
mod search;
mod small;
mod transpositions;
mod trials;
mod weights;

pub use data_file::DataFile;
pub use endgame::Endgame;
pub use engine::Engine;
pub use limit::{Clock, Limit};
pub use loading::{Loading, WeightsError};
pub use pace::Pace;
pub use review::{Progress, Review};
pub use search::Search;
pub use tilewise_jobs::{Rating, Trust, Verdict, Worth};
pub use trials::Trials;
