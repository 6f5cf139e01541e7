//! `tilewise arena`.

mod answer;
mod bot;
mod fault;
mod processes;
mod report;
mod strays;

use std::cell::OnceCell;
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use tilewise_engine::Engine;

use super::player::{Thinking, thread_clock};
use super::series::{Series, create_folder};
use crate::terminal;
use bot::{Bot, Terms};
use processes::Processes;
use report::{Played, Report};

/// The `--bot` that is no program.
const ENGINE: &str = "engine";
/// Every result is kept for the report, and every pair of bots is compared.
const MAX_GAMES: u64 = 1_000_000;
const MAX_BOTS: usize = 64;

#[derive(clap::Args)]
pub(crate) struct Arena {
    /// A shell command that reads a board code a line and answers a direction a line, or "engine".
    /// Repeat it for each bot
    #[arg(long = "bot", value_name = "CMD", required = true, value_parser = command)]
    bots: Vec<String>,
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    terms: Terms,
    /// Write each game as a 2048verse replay, into DIR/bot-1, DIR/bot-2 and so on
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON object, with each game's result
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    thinking: Thinking,
}

fn command(text: &str) -> Result<String, &'static str> {
    let command = Some(text.trim()).filter(|command| !command.is_empty());
    command.map(str::to_owned).ok_or("expected a command, or engine")
}

impl Arena {
    pub(super) fn run(self) -> Result<()> {
        let (bots, rules) = (self.bots.len(), self.series.rules());
        ensure!(bots <= MAX_BOTS, "an arena takes at most {MAX_BOTS} bots");
        let games = u64::from(self.series.games) * bots as u64;
        ensure!(
            games <= MAX_GAMES,
            "an arena plays at most {MAX_GAMES} games, counting each bot's"
        );
        for folder in (0..bots).filter_map(|bot| self.folder(bot)) {
            create_folder(&folder)?;
        }
        let mut engine = Engine::empty();
        if self.bots.iter().any(|bot| bot == ENGINE) {
            engine = self.thinking.weights.engine()?;
            engine.prepare(rules);
        }

        let processes = Processes::watch()?;
        let play = |engine: &mut Engine, bot: usize, seed| match self.bots[bot].as_str() {
            ENGINE => self.play_engine(engine, bot, seed),
            _ => self.play_program(&processes, bot, seed),
        };
        let log_line = |bot, played: &Played| format!("bot {} {played}", bot + 1);
        let results = self.series.play_all(bots, &engine, play, log_line);
        processes.end_all();

        let report = Report::new(rules, &self.bots, results?);
        let text = if self.json { report.to_json().to_string() } else { report.to_string() };
        Ok(writeln!(terminal::stdout(), "{text}")?)
    }

    fn folder(&self, bot: usize) -> Option<PathBuf> {
        self.out.as_ref().map(|out| out.join(format!("bot-{}", bot + 1)))
    }

    fn play_engine(&self, engine: &mut Engine, bot: usize, seed: u64) -> Result<Played> {
        let allowance = thread_clock()?;
        let player = self.thinking.player(engine, self.series.rules().odds, &allowance);
        let outcome = self.series.play(seed, self.folder(bot).as_deref(), &wall_clock(), player)?;
        Ok(Played { outcome, fault: None })
    }

    /// Each game has its own process, so that none depends on which games a thread played before.
    fn play_program(&self, processes: &Processes, bot: usize, seed: u64) -> Result<Played> {
        let mut program = Bot::start(processes, &self.bots[bot], self.series.rules(), self.terms)?;
        let (mut fault, since_first_answer) = (None, OnceCell::new());
        let player = |board| {
            let answer = program.ask(board);
            since_first_answer.get_or_init(wall_clock);
            answer.map_err(|cause| fault = Some(cause)).ok()
        };
        // The first answer is not timed, as it waits for the program to start.
        let clock = || since_first_answer.get().map_or(0.0, |clock| clock());
        let outcome = self.series.play(seed, self.folder(bot).as_deref(), &clock, player)?;
        if fault.is_none() {
            program.dismiss();
        }
        Ok(Played { outcome, fault })
    }
}

fn wall_clock() -> impl Fn() -> f64 {
    let started = Instant::now();
    move || started.elapsed().as_secs_f64() * 1e3
}
