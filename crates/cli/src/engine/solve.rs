//! `tilewise solve`.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tilewise_engine::{Limit, Rating, Worth};
use tilewise_rules::{Board, Odds, Rules, Size};
use tilewise_small::{MAX_TOTAL, Solution};

use super::options::{self, Threads};
use super::progress;
use super::rating::{as_json, as_text};
use crate::lines::{BadLines, answer_lines};

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// Rows by columns: 2x4 or 3x3
    #[arg(long, value_name = "RxC", value_parser = solvable_size)]
    size: Size,
    /// How often a new tile is a 4: classic, third or even
    #[arg(long, default_value = "classic", value_parser = options::odds)]
    odds: Odds,
    /// Print one JSON object for the optimum, and one for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

fn solvable_size(text: &str) -> Result<Size, &'static str> {
    let size = options::size(text).or(Err("expected 2x4 or 3x3"))?;
    let solvable = Solution::is_possible(size).then_some(size);
    solvable.ok_or("it has too many boards to solve; only 2x4 and 3x3 can be solved")
}

impl Solve {
    pub(super) fn run(self) -> Result<()> {
        self.threads.pool()?.install(|| {
            let (rules, bar) = (Rules { size: self.size, odds: self.odds }, progress::bar(0, ""));
            let show = |done, total| progress::show(&bar, done, total, "layers");
            let solution = Solution::new(rules, &show).context("the size cannot be solved")?;
            bar.finish_and_clear();
            writeln!(io::stdout(), "{}", self.summary(&solution))?;
            if io::stdin().is_terminal() {
                writeln!(io::stderr(), "Type a board on each line to rate it; Ctrl-C ends.")?;
            }
            answer_lines(BadLines::Stop, |line| self.answer(&solution, line))
        })
    }

    fn summary(&self, solution: &Solution) -> String {
        let (size, odds) = (self.size.name(), self.odds.name());
        let (boards, optimum) = (solution.board_count(), solution.optimum());
        if self.json {
            json!({"size": size, "odds": odds, "boards": boards, "optimum": optimum}).to_string()
        } else {
            format!("{size} at {odds} odds: {boards} boards, optimal mean score {optimum:.2}")
        }
    }

    fn answer(&self, solution: &Solution, line: &str) -> Result<String> {
        let (board, size): (Board, _) = (line.parse()?, self.size.name());
        ensure!(board.size() == self.size, "the board is {}, not {size}", board.size().name());
        let values = solution.rate(&board);
        let values = values.with_context(|| format!("the tiles add up to over {MAX_TOTAL}"))?;
        let (best, depth) = (Rating::best_of(values), Limit::MAX_DEPTH);
        let rating = Rating { best, values, depth, worth: Worth::Exact, ..Rating::default() };
        Ok(if self.json { as_json(&rating).to_string() } else { as_text(&rating) })
    }
}
