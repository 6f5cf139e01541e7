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
#[cfg(feature = "built-in")]
mod built_in;
mod data_file;
mod engine;
mod grid;
#[doc(hidden)]
pub mod internals;
mod lines;
mod loading;
mod network;
mod outlook;
mod pace;
mod rate;
mod rating;
mod review;
mod search;
mod small_search;
mod trials;
mod trust;
mod unpacking;
mod weights;

pub use data_file::DataFile;
pub use engine::Engine;
pub use loading::Loading;
pub use pace::Pace;
pub use rate::Search;
pub use rating::{Clock, Limit, Rating};
pub use review::{Progress, Review, Verdict};
pub use trials::Trials;
pub use trust::{Grades, Trust, Worth};
pub use weights::WeightsError;
