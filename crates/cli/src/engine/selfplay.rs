//! `tilewise selfplay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use tilewise_engine::Engine;

use super::player::{Thinking, thread_clock};
use super::series::{Series, create_folder};
use super::summary::{Outcome, Summary};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Selfplay {
    #[command(flatten)]
    series: Series,
    /// Write each game into this folder as a 2048verse replay, named after its rules and seed
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON object, with each game's result
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    thinking: Thinking,
}

impl Selfplay {
    pub(super) fn run(self) -> Result<()> {
        self.out.as_deref().map(create_folder).transpose()?;
        let (mut engine, rules) = (self.thinking.weights.engine()?, self.series.rules());
        engine.prepare(rules);
        let play = |engine: &mut Engine, _, seed| {
            let clock = thread_clock()?;
            let player = self.thinking.player(engine, rules.odds, &clock);
            self.series.play(seed, self.out.as_deref(), &clock, player)
        };
        let outcomes = &self.series.play_all(1, &engine, play, |_, game| game.to_string())?[0];

        let summary = Summary::of(outcomes.iter(), rules.size);
        if !self.json {
            return Ok(writeln!(terminal::stdout(), "{summary}")?);
        }
        let mut json = summary.to_json();
        // This field has been released as a number, even for one game.
        json["std_error"] = summary.score.error.unwrap_or(0.0).into();
        json["results"] = outcomes.iter().map(Outcome::to_json).collect();
        Ok(writeln!(terminal::stdout(), "{json}")?)
    }
}
