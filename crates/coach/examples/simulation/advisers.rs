//! Asking the coach, and the review that it is compared with.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Played, Report};
use tilewise_rules::{Board, Direction, Odds, Spawn, Step, Transcript, replay};

use super::judge::Turn;

/// A move's index, and the direction that would have been better.
pub(crate) type Advice = (usize, usize);

pub(crate) fn recorded(turns: &[Turn]) -> Played {
    let step = |pair: &[Turn]| {
        let slid = pair[0].before.swipes()[pair[0].direction].expect("it was played").grid.0;
        let dealt = pair[1].before.0;
        let cell = (0..16).find(|&cell| slid[cell] != dealt[cell]).expect("a tile was dealt");
        let spawn = Spawn { cell: cell as u8, exponent: dealt[cell] };
        Step { direction: Direction::ALL[pair[0].direction], spawn }
    };
    let start = Board::from_cells(&turns[0].before.0).expect("it has 16 cells");
    let steps = turns.windows(2).map(step).collect();
    Played { transcript: Transcript { start, steps }, odds: Odds::Classic }
}

pub(crate) fn finish(mut job: Job, engine: &mut Engine) -> Report {
    loop {
        if let Some(report) = job.work(Some(engine), &|| 0.0, f64::INFINITY).filter(Report::is_last)
        {
            return report;
        }
    }
}

/// The first three moves that `PROGRAM review` calls decisive.
pub(crate) fn decisive(program: &Path, game: &Played) -> Result<Vec<Advice>> {
    let mut child = Command::new(program)
        .args(["review", "-", "--json", "--odds", "classic"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| program.display().to_string())?;
    let file =
        replay::write_file(&game.transcript, Some(game.odds)).context("the game has no replay")?;
    child.stdin.take().context("no stdin")?.write_all(&file)?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{} failed", program.display());
    let review: Value = serde_json::from_slice(&output.stdout)?;
    let indices: Vec<usize> = serde_json::from_value(review["decisive"].clone())?;
    let advice = |index: usize| {
        let best = review["moves"][index]["best"].as_str().and_then(Direction::from_name);
        Ok((index, best.context("a decisive move has no best direction")? as usize))
    };
    indices.into_iter().take(3).map(advice).collect()
}
