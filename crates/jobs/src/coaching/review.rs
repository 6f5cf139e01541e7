//! One game in its player's terms.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::profile::{Habit, Rate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub basis: Basis,
    /// The next big tile: twice the largest that the game made.
    pub goal: u8,
    pub turn: Turn,
    /// Up to two.
    pub praise: Vec<Praise>,
    /// Up to 64, in order of moves. Empty where the engine's values only put the moves in order.
    pub chart: Vec<Point>,
    /// Up to three, best first.
    pub lessons: Vec<Lesson>,
    /// In the order of [`Habit::ALL`]. All are 0 on other sizes than 4x4.
    pub rates: [Rate; 5],
    /// Lets an interrupted review go on from here. Empty once it is final.
    pub resume: Vec<u8>,
}

impl Review {
    pub fn is_provisional(&self) -> bool {
        !self.resume.is_empty()
    }
}

/// Whose points and chances the figures are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// A model of this player.
    Player,
    /// The engine's estimates of its own play.
    Engine,
    /// Perfect play, on a board that is solved.
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// The game turned at the lesson with this index.
    Lesson(u8),
    /// This move was as safe as any, and the game was to end within three tiles only at this `risk`.
    BadLuck {
        move_index: u32,
        risk: u16,
    },
    /// No one move stands out.
    Gradual,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Praise {
    /// The game made this tile, which this player does only at this `chance`.
    Rare { tile: u8, chance: u16 },
    /// The largest tile stayed in a corner for this many moves in a row.
    HeldCorner { moves: u32 },
    /// The player found the safest move, where another had this `risk` of ending the game within
    /// three tiles, and played on for long.
    Escaped { move_index: u32, risk: u16 },
    /// The player kept to a habit `kept` times `of` those that it mattered.
    Kept { habit: Habit, kept: u32, of: u32 },
    /// The game made this tile, at this move. For when there is nothing else to say.
    Made { tile: u8, move_index: u32 },
}

/// The chance, before a move, of going on to make a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub move_index: u32,
    /// [`Review::goal`], or while that was still far off, the largest tile that the game did make.
    /// Unless the basis is the player it is 0, and the chance is the engine's health.
    pub tile: u8,
    pub chance: u16,
}
