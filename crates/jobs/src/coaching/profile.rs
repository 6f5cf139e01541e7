//! What a player's recent games say about them.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use tilewise_course::{Habit, Home, Rate};

use super::lesson::Lesson;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub level: Level,
    pub mean_score: u32,
    /// Tiles from 128 to at least 2048, each with the chance that a game reaches it.
    pub reached: Vec<(u8, u16)>,
    /// The habit to work on: the first of the course that is promising, or for a player who keeps
    /// most, the worthiest of those that are missed.
    pub step: Option<Habit>,
    /// The one that the habits are judged in.
    pub home: Home,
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
    /// Of a player who makes this tile, and no larger one, in half of their games.
    pub const fn of(tile: u8) -> Self {
        match tile {
            ..=7 => Self::Beginner,
            8 => Self::Learner,
            9 => Self::Regular,
            10 => Self::Skilled,
            11 | 12 => Self::Expert,
            _ => Self::Master,
        }
    }

    pub const fn name(self) -> &'static str {
        ["beginner", "learner", "regular", "skilled", "expert", "master"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitAdvice {
    pub habit: Habit,
    /// The mean score with the habit over that without, in permille. Under 1000 it would hurt,
    /// and it is 1000 wherever the difference is within the noise of its measure.
    pub worth: u32,
    /// The chance of 2048 with the habit.
    pub chance_of_2048: u16,
    pub rate: Rate,
    /// Up to three, each with the index of its game among those sent. The app finds its own, so
    /// only the program asks for these.
    pub examples: Vec<(u32, Lesson)>,
}

impl HabitAdvice {
    /// Whether the habit is not kept, and would add enough to name a figure. The model's errors
    /// are as large as any smaller gain.
    pub fn is_promising(&self) -> bool {
        self.rate.falls_short(self.habit) && self.worth >= 1200
    }
}
