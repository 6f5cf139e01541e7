//! The statistics of a set of self-played games.

use std::fmt;

use serde_json::{Map, Value, json};
use tilewise_rules::{Position, Size, face_value};

/// The tile that only the strongest players make on 4x4.
const EXPONENT_OF_65536: u8 = 16;

pub(super) struct Outcome {
    pub(super) end: Position,
    pub(super) cpu_ms: f64,
    pub(super) longest_move_ms: f64,
}

pub(super) struct Summary {
    games: usize,
    mean_score: f64,
    std_error: f64,
    mean_moves: f64,
    ms_per_move: f64,
    longest_move_ms: f64,
    /// The share of games that made each tile, from the largest that all of them made.
    reached: Vec<(u64, f64)>,
}

impl Summary {
    /// The size's goal, and 65536 on 4x4, are listed whether or not any game made them.
    pub(super) fn of(outcomes: &[Outcome], size: Size) -> Self {
        let goal = size.goal();
        let last = if size == Size::STANDARD { EXPONENT_OF_65536 } else { goal };
        let games = outcomes.len() as f64;
        let mean = |of: &dyn Fn(&Outcome) -> f64| outcomes.iter().map(of).sum::<f64>() / games;
        let mean_score = mean(&|game| game.end.score as f64);
        let spread = mean(&|game| (game.end.score as f64 - mean_score).powi(2));
        let mean_moves = mean(&|game| game.end.moves as f64);
        let tops = || outcomes.iter().map(|game| game.end.board.top_exponent());
        let share = |tile| tops().filter(|&top| top >= tile).count() as f64 / games;
        let tiles = tops().fold(goal, u8::min)..=tops().fold(last, u8::max);
        Self {
            games: outcomes.len(),
            mean_score,
            std_error: (spread / (games - 1.0).max(1.0)).sqrt(),
            mean_moves,
            ms_per_move: mean(&|game| game.cpu_ms) / mean_moves,
            longest_move_ms: outcomes.iter().map(|game| game.longest_move_ms).fold(0.0, f64::max),
            reached: tiles.map(|tile| (face_value(tile), share(tile))).collect(),
        }
    }

    pub(super) fn to_json(&self) -> Value {
        let reached: Map<_, _> =
            self.reached.iter().map(|(tile, share)| (tile.to_string(), json!(share))).collect();
        json!({
            "games": self.games,
            "mean_score": self.mean_score,
            "std_error": self.std_error,
            "ms_per_move": self.ms_per_move,
            "reached": reached,
            "mean_moves": self.mean_moves,
            "longest_move_ms": self.longest_move_ms,
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Games       {}", self.games)?;
        writeln!(f, "Mean score  {:.0} ± {:.0}", self.mean_score, self.std_error)?;
        writeln!(f, "Mean moves  {:.0}", self.mean_moves)?;
        write!(
            f,
            "Time        {:.3} ms a move, {:.1} at most",
            self.ms_per_move, self.longest_move_ms
        )?;
        for (tile, share) in &self.reached {
            write!(f, "\nReached     {tile:<7} {:5.1}%", share * 100.0)?;
        }
        Ok(())
    }
}
