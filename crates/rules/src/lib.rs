//! The rules of 2048: boards, slides, seeded games and their notations.
//!
//! ```
//! use tilewise_rules::{Board, Direction};
//!
//! let board: Board = "3340 0000 0000 0000".parse()?;
//! let slid = board.slide(Direction::Left).expect("the eights can merge");
//! assert_eq!((slid.board.code().as_str(), slid.gained), ("4400000000000000", 16));
//! # Ok::<(), tilewise_rules::BoardError>(())
//! ```
#![no_std]

extern crate alloc;

mod bitboard;
mod board;
mod board_code;
mod by_direction;
mod deal;
mod endgame;
mod formation;
mod game;
mod grade;
mod pasted;
mod reading;
pub mod replay;
mod shape;
mod slide;
mod slides;
mod symmetry;
mod text;
mod typed;
mod variant;

pub use bitboard::{Bitboard, Places};
pub use board::{Board, Spawn, face_value};
pub use board_code::BoardError;
pub use by_direction::ByDirection;
pub use formation::{Formation, Misfit};
pub use game::{Game, Position, Step, Transcript};
pub use grade::Grade;
pub use pasted::{Pasted, identify};
pub use reading::{Meaning, Reading};
pub use shape::{Shape, Slid};
pub use slide::{Direction, Slide, Travel};
pub use slides::Slides;
pub use text::decode_text;
pub use typed::{fold_width, parameter};
pub use variant::{Odds, Rules, Size};
