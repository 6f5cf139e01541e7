//! What a player's recent games say about them.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub level: Level,
    pub mean_score: u32,
    /// Tiles from 128 to at least 2048, each with the chance that a game reaches it.
    pub reached: Vec<(u8, u16)>,
    /// Best first. Empty for a player who is too strong to imitate.
    pub habits: Vec<HabitAdvice>,
    /// The direction that the player all but never chooses.
    pub avoided: Option<tilewise_rules::Direction>,
    /// For hints and checks. A few hundred bytes at most.
    pub model: Vec<u8>,
}

/// By the largest tile that half of the player's games reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// 128 or less.
    Beginner,
    /// 256.
    Learner,
    /// 512.
    Regular,
    /// 1024.
    Skilled,
    /// 2048 or 4096.
    Expert,
    /// 8192 or more.
    Master,
}

impl Level {
    pub const fn name(self) -> &'static str {
        ["beginner", "learner", "regular", "skilled", "expert", "master"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitAdvice {
    pub habit: Habit,
    /// The mean score with the habit over that without, in permille. Under 1000 it would hurt.
    pub worth: u32,
    /// The chance of 2048 with the habit.
    pub chance_of_2048: u16,
    pub rate: Rate,
    /// Up to three, each with the index of its game among those sent.
    pub examples: Vec<(u32, Lesson)>,
}

/// To keep to a habit is to choose among the moves that do best by the fact of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// On a crowded board, look three tiles ahead.
    Danger,
    /// Do not let a new tile force you out of the corner.
    Trap,
    /// Line up the next merge.
    Pairs,
    /// Keep the largest tile in a corner.
    Corner,
    /// Merge when few cells are free.
    Room,
}

impl Habit {
    /// `habit as usize` indexes it.
    pub const ALL: [Self; 5] = [Self::Danger, Self::Trap, Self::Pairs, Self::Corner, Self::Room];

    pub const fn name(self) -> &'static str {
        ["danger", "trap", "pairs", "corner", "room"][self as usize]
    }
}

/// Of the moves where a habit ruled out some direction, how many went against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub offences: u32,
    pub opportunities: u32,
}
