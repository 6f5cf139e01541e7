//! `tilewise replay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tilewise_rules::{Board, Odds, Position, face_value};

use crate::input::{odds_of, read_replay};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// A replay from 2048verse, Tilewise, 2048-next or andstatus, a log of boards, or - for stdin
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub(crate) fn run(self) -> Result<()> {
        let replay = read_replay(&self.file)?;
        let Position { board, score, moves } = replay.transcript.end();
        let (size, code, over) = (board.size().name(), board.code(), board.is_over());
        let report = if self.json {
            let mut json =
                json!({"size": size, "moves": moves, "score": score, "board": code, "over": over});
            if let Some(odds) = replay.odds {
                json["odds"] = odds.name().into();
            }
            json.to_string()
        } else {
            let state = if over { "game over" } else { "not over" };
            let (odds, is_guess) = odds_of(&replay, None);
            let odds = odds_in_words(odds, is_guess);
            format!(
                "Size   {size}\nOdds   {odds}\nMoves  {moves}, all legal\nScore  {score}\nBoard  {code} ({state})\n\n{}",
                grid(&board)
            )
        };
        Ok(writeln!(terminal::stdout(), "{report}")?)
    }
}

pub(crate) fn odds_in_words(odds: Odds, is_guess: bool) -> String {
    format!("{}{}", odds.name(), if is_guess { " (a guess from its tiles)" } else { "" })
}

/// The board's face values, in rows.
pub(crate) fn grid(board: &Board) -> String {
    let width = face_value(board.top_exponent()).to_string().len() + 2;
    let cell = |&exponent: &u8| match face_value(exponent) {
        0 => format!("{:>width$}", "."),
        value => format!("{value:>width$}"),
    };
    let rows = board.cells().chunks(board.size().columns());
    rows.map(|row| row.iter().map(cell).collect()).collect::<Vec<String>>().join("\n")
}
