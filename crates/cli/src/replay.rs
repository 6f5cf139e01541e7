//! `tilewise replay`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tilewise_rules::{Board, Position, face_value};

use crate::input::read_replay;

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// A .vrs or .txt file, or - for stdin
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub(crate) fn run(self) -> Result<()> {
        let Position { board, score, moves } = read_replay(&self.file)?.transcript.end();
        let (size, code, over) = (board.size().name(), board.code(), board.is_over());
        let report = if self.json {
            json!({"size": size, "moves": moves, "score": score, "board": code, "over": over})
                .to_string()
        } else {
            let state = if over { "game over" } else { "not over" };
            format!(
                "Size   {size}\nMoves  {moves}, all legal\nScore  {score}\nBoard  {code} ({state})\n\n{}",
                grid(&board)
            )
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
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
