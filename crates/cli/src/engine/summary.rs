//! The statistics of a set of games.

use std::fmt;
use std::path::PathBuf;

use serde_json::{Map, Value, json};
use tilewise_rules::{Position, Size, face_value};

/// The tile that only the strongest players make on 4x4.
const EXPONENT_OF_65536: u8 = 16;

pub(super) struct Outcome {
    pub(super) seed: u64,
    pub(super) end: Position,
    /// Of all its moves.
    pub(super) ms: f64,
    pub(super) longest_move_ms: f64,
    pub(super) replay: Option<PathBuf>,
}

impl Outcome {
    fn ms_per_move(&self) -> f64 {
        self.ms / self.end.moves.max(1) as f64
    }

    pub(super) fn to_json(&self) -> Value {
        let Position { board, score, moves } = self.end;
        json!({
            "seed": self.seed,
            "score": score,
            "moves": moves,
            "tile": face_value(board.top_exponent()),
            "board": board.code(),
            "over": board.is_over(),
            "ms_per_move": self.ms_per_move(),
            "replay": self.replay.as_ref().map(|path| path.display().to_string()),
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { board, score, moves } = self.end;
        let (seed, code, pace) = (self.seed, board.code(), self.ms_per_move());
        write!(f, "seed {seed} score {score} moves {moves} board {code} ms {pace:.3}")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    /// One standard error. A single sample has none.
    pub(super) error: Option<f64>,
}

impl Estimate {
    pub(super) fn of(samples: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = samples.len() as f64;
        let mean = samples.clone().sum::<f64>() / count;
        let spread = samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
        Self { mean, error: (count > 1.0).then(|| (spread / (count - 1.0)).sqrt()) }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}", self.mean)?;
        self.error.map_or(Ok(()), |error| write!(f, " ± {error:.0}"))
    }
}

pub(super) struct Summary {
    games: usize,
    pub(super) score: Estimate,
    pub(super) mean_moves: f64,
    pub(super) ms_per_move: f64,
    pub(super) longest_move_ms: f64,
    /// The share of games that made each tile, from the largest that all of them made.
    pub(super) reached: Vec<(u64, f64)>,
}

impl Summary {
    /// The size's goal, and 65536 on 4x4, are listed whether or not any game made them.
    pub(super) fn of<'a>(
        outcomes: impl ExactSizeIterator<Item = &'a Outcome> + Clone,
        size: Size,
    ) -> Self {
        let goal = size.goal();
        let last = if size == Size::STANDARD { EXPONENT_OF_65536 } else { goal };
        let (games, all) = (outcomes.len(), || outcomes.clone());
        let moves: f64 = all().map(|game| game.end.moves as f64).sum();
        let tops = || all().map(|game| game.end.board.top_exponent());
        let share = |tile| tops().filter(|&top| top >= tile).count() as f64 / games as f64;
        let tiles = tops().fold(goal, u8::min)..=tops().fold(last, u8::max);
        Self {
            games,
            score: Estimate::of(all().map(|game| game.end.score as f64)),
            mean_moves: moves / games as f64,
            ms_per_move: all().map(|game| game.ms).sum::<f64>() / moves.max(1.0),
            longest_move_ms: all().map(|game| game.longest_move_ms).fold(0.0, f64::max),
            reached: tiles.map(|tile| (face_value(tile), share(tile))).collect(),
        }
    }

    /// The share of games that made any `tile`, listed or not.
    pub(super) fn share_reaching(&self, tile: u64) -> f64 {
        self.reached.iter().find(|&&(listed, _)| listed >= tile).map_or(0.0, |&(_, share)| share)
    }

    pub(super) fn to_json(&self) -> Value {
        let reached: Map<_, _> =
            self.reached.iter().map(|(tile, share)| (tile.to_string(), json!(share))).collect();
        json!({
            "games": self.games,
            "mean_score": self.score.mean,
            "std_error": self.score.error,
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
        writeln!(f, "Mean score  {}", self.score)?;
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
