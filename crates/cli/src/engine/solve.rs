//! `tilewise solve`.

mod formation;
mod size;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use tilewise_rules::{Board, Odds, Size};
use tilewise_train::Solution;

use super::options::{self, Threads};
use crate::board::BoardReader;
use crate::input::joined;
use crate::lines::{KeepGoing, answer_lines};
use crate::terminal;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("problem").required(true).multiple(true).args(["size", "formation", "table"]))]
pub(crate) struct Solve {
    /// A board to rate; without it, each line of stdin is a board
    board: Option<String>,
    #[arg(hide = true)]
    rest_of_board: Vec<String>,
    /// Solve a whole size for points: 2x4 or 3x3
    #[arg(long, value_name = "RxC", value_parser = solvable_size, conflicts_with_all = ["formation", "table"])]
    size: Option<Size>,
    #[command(flatten)]
    endgame: formation::Endgame,
    /// How often a new tile is a 4: classic, third or even [default: a table's own, or classic]
    #[arg(long, value_parser = options::odds)]
    odds: Option<Odds>,
    /// Print one JSON object for each board, after one for the optimum of a size
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reader: BoardReader,
    #[command(flatten)]
    lines: KeepGoing,
}

fn solvable_size(text: &str) -> Result<Size, &'static str> {
    let size = options::size(text).or(Err("expected 2x4 or 3x3"))?;
    let solvable = Solution::is_possible(size).then_some(size);
    solvable.ok_or("it has too many boards to solve; only 2x4 and 3x3 can be solved")
}

impl Solve {
    pub(super) fn run(mut self) -> Result<()> {
        // A mistyped board should fail now, and not after minutes of solving.
        let given = self.board.take().map(|first| joined(first, &self.rest_of_board));
        let given = given.map(|text| self.reader.read(&text)).transpose()?.map(|it| it.board);
        let json = self.json;
        self.threads.pool()?.install(|| {
            if let Some(size) = self.size {
                let solution = size::solve(size, self.odds.unwrap_or_default(), json)?;
                self.answer(given, |board| size::answer(&solution, board, json))
            } else {
                let chances = self.endgame.chances(self.odds, given.as_ref())?;
                self.answer(given, |board| formation::answer(&chances, board, json))
            }
        })
    }

    fn answer(
        mut self,
        given: Option<Board>,
        rate: impl Fn(&Board) -> Result<String>,
    ) -> Result<()> {
        if let Some(board) = given {
            return Ok(writeln!(terminal::stdout(), "{}", rate(&board)?)?);
        }
        if io::stdin().is_terminal() {
            writeln!(terminal::stderr(), "Type a board on each line to rate it; Ctrl-C ends.")?;
        }
        answer_lines(self.lines.bad_lines(self.json), |line| rate(&self.reader.read(line)?.board))
    }
}
