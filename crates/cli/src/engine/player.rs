//! The engine as a player of whole games.

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use tilewise_engine::{Engine, Limit, Pace};
use tilewise_rules::{Board, Direction, Odds};

use super::options::{self, Weights};

const DEFAULT_MS: f64 = 1.0;

#[derive(clap::Args)]
#[command(next_help_heading = "The engine")]
pub(super) struct Thinking {
    /// Milliseconds of processor time a move. Time that easy moves leave unused is saved for hard
    /// ones, up to --max-ms [default: 1, unless --depth is given]
    #[arg(long, value_name = "N", value_parser = options::milliseconds)]
    ms: Option<f64>,
    /// The hard limit for any one move; set it to --ms to save nothing [default: 20 times --ms]
    #[arg(long, value_name = "N", value_parser = options::milliseconds, requires = "ms")]
    max_ms: Option<f64>,
    /// Look this many moves ahead; without --ms the games are always the same
    #[arg(long, value_name = "N", value_parser = options::depth())]
    depth: Option<u8>,
    #[command(flatten)]
    pub(super) weights: Weights,
}

impl Thinking {
    /// Chooses the moves of one game. `clock` is in milliseconds.
    pub(super) fn player(
        &self,
        engine: &mut Engine,
        odds: Odds,
        clock: &dyn Fn() -> f64,
    ) -> impl FnMut(Board) -> Option<Direction> {
        let ms = self.ms.or(self.depth.is_none().then_some(DEFAULT_MS));
        let limit = Limit { depth: self.depth, ms: self.max_ms.or(ms.map(|ms| 20.0 * ms)) };
        let mut pace = ms.map(|ms| Pace::new(ms, limit));
        move |board| match &mut pace {
            Some(pace) => pace.choose(engine, board, odds, clock),
            None => engine.rate(board, odds, limit, &|| 0.0).best,
        }
    }
}

/// Milliseconds of this thread's processor time, so that a busy machine does not weaken the play.
pub(super) fn thread_clock() -> Result<impl Fn() -> f64> {
    let started = ThreadTime::try_now().context("cannot read the processor clock")?;
    Ok(move || started.elapsed().as_secs_f64() * 1e3)
}
