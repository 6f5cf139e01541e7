//! `tilewise selfplay`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use rayon::prelude::*;
use tilewise_engine::{Engine, Limit, Pace};
use tilewise_rules::{Game, Odds, Position, Rules, Size, replay};

use super::options::{self, Threads, Weights};
use super::progress;
use super::summary::{Outcome, Summary};

const DEFAULT_MS: f64 = 1.0;

#[derive(clap::Args)]
pub(crate) struct Selfplay {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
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
    threads: Threads,
    /// Rows by columns
    #[arg(long, value_name = "RxC", default_value = "4x4", value_parser = options::size)]
    size: Size,
    /// How often a new tile is a 4: classic, third or even
    #[arg(long, default_value = "classic", value_parser = options::odds)]
    odds: Odds,
    /// Stop each game after this many moves [default: 100000 on 5x5 and 6x6, where games can last
    /// for millions]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_moves: Option<u32>,
    /// Write each game into this folder as a 2048verse replay, named after its rules and seed
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print a line on stderr as each game ends
    #[arg(long)]
    log: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    weights: Weights,
}

impl Selfplay {
    pub(super) fn run(self) -> Result<()> {
        if let Some(folder) = &self.out {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        let mut engine = self.weights.engine()?;
        engine.prepare(Rules { size: self.size, odds: self.odds });
        let pool = self.threads.pool()?;
        let bar = progress::bar(self.games.into(), "games");
        bar.tick();
        let play = |engine: &mut Engine, index: u32| {
            let seed = self.seed.wrapping_add(index.into());
            let outcome = self.play(engine, seed)?;
            if self.log {
                bar.suspend(|| log(seed, &outcome))?;
            }
            bar.inc(1);
            Ok(outcome)
        };
        // Games start in the order of their seeds, so the log of a run that is cut short is a
        // fair sample.
        let games = (0..self.games).par_bridge().map_init(|| engine.clone(), play);
        let mut outcomes = pool.install(|| games.collect::<Result<Vec<_>>>())?;
        bar.finish_and_clear();

        // Sums of floats depend on their order, which must not depend on the threads.
        outcomes.sort_by_key(|outcome| outcome.end.score);
        let summary = Summary::of(&outcomes, self.size);
        let report = if self.json { summary.to_json().to_string() } else { summary.to_string() };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn play(&self, engine: &mut Engine, seed: u64) -> Result<Outcome> {
        // The thread's own clock, so that a busy machine does not weaken the play.
        let started = ThreadTime::try_now().context("cannot read the processor clock")?;
        let clock = || started.elapsed().as_secs_f64() * 1e3;
        let ms = self.ms.or(self.depth.is_none().then_some(DEFAULT_MS));
        let limit = Limit { depth: self.depth, ms: self.max_ms.or(ms.map(|ms| 20.0 * ms)) };
        let mut pace = ms.map(|ms| Pace::new(ms, limit));
        let endless = self.size.cells() > Size::STANDARD.cells();
        let max_moves = self.max_moves.unwrap_or(if endless { 100_000 } else { u32::MAX });

        let mut game = Game::new(Rules { size: self.size, odds: self.odds }, seed);
        let (mut cpu_ms, mut longest_move_ms) = (0.0, 0.0f64);
        for _ in 0..max_moves {
            let board = game.position().board;
            let choice = match &mut pace {
                Some(pace) => pace.choose(engine, board, self.odds, &clock),
                None => engine.rate(board, self.odds, limit, &|| 0.0).best,
            };
            let Some(direction) = choice else { break };
            game.play(direction);
            let before = std::mem::replace(&mut cpu_ms, clock());
            longest_move_ms = longest_move_ms.max(cpu_ms - before);
        }

        if let Some(folder) = &self.out {
            let path = folder.join(format!("{}-{}-{seed}.vrs", self.size.name(), self.odds.name()));
            let replay = replay::write_file(&game.transcript(), Some(self.odds))
                .context("the game has no replay")?;
            fs::write(&path, replay).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(Outcome { end: *game.position(), cpu_ms, longest_move_ms })
    }
}

fn log(seed: u64, outcome: &Outcome) -> io::Result<()> {
    let Position { board, score, moves } = outcome.end;
    let (code, pace) = (board.code(), outcome.cpu_ms / moves as f64);
    writeln!(io::stderr(), "seed {seed} score {score} moves {moves} board {code} ms {pace:.3}")
}
