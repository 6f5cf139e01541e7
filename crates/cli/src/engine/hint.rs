//! `tilewise hint`.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use tilewise_engine::Limit;
use tilewise_rules::{Board, Odds};

use super::options::{self, Weights};
use super::rating::{as_json, as_text};
use crate::board::BoardReader;
use crate::input::joined;
use crate::lines::{KeepGoing, answer_lines};
use crate::terminal;

const DEFAULT_MS: f64 = 50.0;

#[derive(clap::Args)]
pub(crate) struct Hint {
    /// A board code, or face values in rows; without it, each line of stdin is a board
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    #[arg(hide = true)]
    rest_of_board: Vec<String>,
    /// Stop searching after this many milliseconds [default: 50, unless --depth is given]
    #[arg(long, value_name = "N", value_parser = options::milliseconds)]
    ms: Option<f64>,
    /// Look this many moves ahead; without --ms the answer is always the same
    #[arg(long, value_name = "N", value_parser = options::depth())]
    depth: Option<u8>,
    /// How often a new tile is a 4: classic, third or even [default: a link's own, or classic]
    #[arg(long, value_parser = options::odds)]
    odds: Option<Odds>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    weights: Weights,
    #[command(flatten)]
    reader: BoardReader,
    #[command(flatten)]
    lines: KeepGoing,
}

impl Hint {
    pub(super) fn run(mut self) -> Result<()> {
        let mut read = |text: &str| -> Result<(Board, Odds)> {
            let reading = self.reader.read(text)?;
            Ok((reading.board, self.odds.or(reading.odds).unwrap_or_default()))
        };
        let given =
            self.board.map(|first| read(&joined(first, &self.rest_of_board))).transpose()?;
        let mut engine = self.weights.engine()?;
        let ms = self.ms.or(self.depth.is_none().then_some(DEFAULT_MS));
        let limit = Limit { depth: self.depth, ms };
        let started = Instant::now();
        let clock = || started.elapsed().as_secs_f64() * 1e3;
        let mut answer = |(board, odds): (Board, Odds)| {
            let rating = engine.rate(board, odds, limit, &clock);
            let mut json = as_json(&rating);
            json["board"] = board.code().into();
            if self.json { json.to_string() } else { as_text(&rating) }
        };
        match given {
            Some(given) => Ok(writeln!(terminal::stdout(), "{}", answer(given))?),
            None => answer_lines(self.lines.bad_lines(self.json), |line| Ok(answer(read(line)?))),
        }
    }
}
