//! `tilewise solve --size`: the points of perfect play.

use std::io::Write;

use anyhow::Result;
use serde_json::json;
use tilewise_engine::{Limit, Rating, Worth};
use tilewise_rules::{Board, Odds, Rules, Size};
use tilewise_train::Solution;

use crate::engine::progress;
use crate::engine::rating::{as_json, as_text};
use crate::terminal;

/// Prints the optimum.
pub(super) fn solve(size: Size, odds: Odds, json: bool) -> Result<Solution> {
    let bar = progress::bar(0, "");
    let solution = Solution::new(Rules { size, odds }, &|done, total| {
        progress::show(&bar, done, total, "layers")
    })?;
    bar.finish_and_clear();
    let (size, odds, boards, optimum) =
        (size.name(), odds.name(), solution.board_count(), solution.optimum());
    let summary = if json {
        json!({"size": size, "odds": odds, "boards": boards, "optimum": optimum}).to_string()
    } else {
        format!("{size} at {odds} odds: {boards} boards, optimal mean score {optimum:.2}")
    };
    writeln!(terminal::stdout(), "{summary}")?;
    Ok(solution)
}

pub(super) fn answer(solution: &Solution, board: &Board, json: bool) -> Result<String> {
    let values = solution.rate(board)?;
    let (best, depth) = (Rating::best_of(values), Limit::MAX_DEPTH);
    let rating = Rating { best, values, depth, worth: Worth::Exact, ..Rating::default() };
    Ok(if json { as_json(&rating).to_string() } else { as_text(&rating) })
}
