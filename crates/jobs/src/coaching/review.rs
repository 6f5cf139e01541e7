//! One game in its player's terms.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_rules::Step;

use super::glance::Break;
use super::lesson::Lesson;

/// A provisional review has only its first findings, and the final one has them too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub basis: Basis,
    /// `None` while it is provisional.
    pub turn: Option<Turn>,
    pub broke: Option<Break>,
    pub praise: Option<Praise>,
    /// Up to 64, in order of moves. Empty where the engine's values only put the moves in order.
    pub chart: Vec<Point>,
    /// Up to three: any that the game turned on, and then the costliest first.
    pub findings: Vec<Finding>,
}

impl Review {
    pub fn is_provisional(&self) -> bool {
        self.turn.is_none()
    }
}

/// A lesson from a game, with what comes of its two moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub role: Role,
    pub lesson: Lesson,
    /// After the played move, and after the better one.
    pub futures: [Future; 2],
}

/// The part that a move had in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The last move, which had a way out.
    Fatal,
    /// The move of [`Review::broke`], or if that was forced, the one that let it happen.
    Break,
    Costly,
}

/// A few moves from a lesson's board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Future {
    pub steps: Vec<Step>,
    /// Whether they are the game's own. If not, they are careful play with middling luck.
    pub is_real: bool,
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

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// The first finding, which is near the end and after the largest tile was made.
    Lesson,
    /// The last moves were as safe as any, and had little risk.
    BadLuck,
    /// No one move stands out.
    Gradual,
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Praise {
    /// The largest tile stayed in a corner for this many moves in a row.
    HeldCorner { moves: u32 },
    /// The player found the safest move where another was far riskier, and played on for long.
    Escaped { move_index: u32 },
}

/// The chance, before a move, of going on to make a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub move_index: u32,
    /// Twice the game's largest, or while that was still far off, the largest itself. Unless the
    /// basis is the player it is 0, and the chance is the engine's health.
    pub tile: u8,
    pub chance: u16,
}
