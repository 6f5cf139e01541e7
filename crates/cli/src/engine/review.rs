//! `tilewise review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Value, json};
use tilewise_engine::{Engine, Progress, Verdict, Worth};
use tilewise_rules::replay::Replay;
use tilewise_rules::{Grade, Odds, Position, Transcript};

use super::options::{self, Weights};
use super::progress;
use crate::input::{files_in, odds_of, read_replay};
use crate::replay::{grid, odds_in_words};
use crate::terminal;

const REDRAW_MS: f64 = 50.0;
const CHART_COLUMNS: usize = 60;

#[derive(clap::Args)]
pub(crate) struct Review {
    /// Replays, or folders of them; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The odds that the game was played at [default: the replay's own, or the likeliest]
    #[arg(long, value_parser = options::odds)]
    odds: Option<Odds>,
    /// Also list every move, with its board
    #[arg(long)]
    moves: bool,
    /// Print a line of JSON for each file, with an entry for every move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    weights: Weights,
}

impl Review {
    pub(super) fn run(self) -> Result<()> {
        let (files, replays) = self.replays()?;
        let (engine, is_one) = (self.weights.engine()?, replays.len() == 1);
        // One game shows its moves going by, and several show the games.
        let (bar, hidden) = (progress::bar(replays.len() as u64, "games"), ProgressBar::hidden());
        let (moves_bar, games_bar) = if is_one { (&bar, &hidden) } else { (&hidden, &bar) };
        games_bar.tick();
        let review = |engine: &mut Engine, replay: &Replay| {
            let odds = odds_of(replay, self.odds).0;
            let review = finish_review(engine, odds, &replay.transcript, moves_bar);
            games_bar.inc(1);
            review
        };
        let reviews: Vec<_> = replays.par_iter().map_init(|| engine.clone(), review).collect();
        bar.finish_and_clear();

        let out = &mut terminal::stdout();
        for (index, (replay, review)) in replays.iter().zip(&reviews).enumerate() {
            let (file, (odds, is_guess)) = (files[index].display(), odds_of(replay, self.odds));
            if self.json {
                let mut json = as_json(&replay.transcript, review);
                (json["odds"], json["odds_guessed"]) = (odds.name().into(), is_guess.into());
                json["file"] = file.to_string().into();
                writeln!(out, "{json}")?;
                continue;
            }
            if !is_one {
                writeln!(out, "{}File      {file}", if index == 0 { "" } else { "\n" })?;
            }
            writeln!(out, "Odds      {}", odds_in_words(odds, is_guess))?;
            write_report(out, &replay.transcript, review)?;
            if self.moves {
                write_moves(out, &replay.transcript, review)?;
            }
        }
        Ok(())
    }

    /// Names every bad file at once, before any time is spent on the good ones. A folder may hold other things too.
    fn replays(&self) -> Result<(Vec<PathBuf>, Vec<Replay>)> {
        let (mut read, mut causes) = (Vec::new(), Vec::new());
        for path in &self.files {
            let files = if path.is_dir() {
                files_in(path).with_context(|| path.display().to_string())?
            } else {
                vec![path.clone()]
            };
            let (before, mut faults) = (read.len(), Vec::new());
            for file in files {
                match read_replay(&file) {
                    Ok(replay) => read.push((file, replay)),
                    Err(cause) => faults.push(format!("{cause:#}")),
                }
            }
            if read.len() == before {
                causes.push(
                    faults
                        .into_iter()
                        .next()
                        .unwrap_or(format!("{}: the folder holds no files", path.display())),
                );
            } else {
                faults.iter().try_for_each(|fault| {
                    writeln!(terminal::stderr(), "tilewise: skipped {fault}")
                })?;
            }
        }
        ensure!(causes.is_empty(), causes.join("; "));
        Ok(read.into_iter().unzip())
    }
}

fn finish_review(
    engine: &mut Engine,
    odds: Odds,
    transcript: &Transcript,
    bar: &ProgressBar,
) -> tilewise_engine::Review {
    let mut review = tilewise_engine::Review::new(odds, transcript);
    let started = Instant::now();
    loop {
        let (done, total, unit) =
            match review.work(engine, &|| started.elapsed().as_secs_f64() * 1e3, REDRAW_MS) {
                Progress::Grading { done, total } => (done, total, "moves graded"),
                Progress::Confirming { done, total } => (done, total, "mistakes checked"),
                Progress::Done => return review,
            };
        progress::show(bar, done as u64, total as u64, unit);
    }
}

fn as_json(transcript: &Transcript, review: &tilewise_engine::Review) -> Value {
    let rounded = |number: f32, scale: f64| (f64::from(number) * scale).round() / scale;
    let entry = |(before, verdict): (Position, &Verdict)| {
        json!({
            "played": verdict.played.name(),
            "best": verdict.best.name(),
            "loss": rounded(verdict.loss, 1e2),
            "grade": verdict.grade.name(),
            "share": rounded(verdict.share, 1e4),
            "health": rounded(verdict.health, 1e4),
            "board": before.board.code(),
        })
    };
    json!({
        "accuracy": rounded(review.accuracy(), 1e1),
        "moves": transcript.positions().zip(review.verdicts()).map(entry).collect::<Vec<_>>(),
        "decisive": review.decisive(),
        "rough": review.trust().is_rough(),
        "worth": review.trust().worth.name(),
    })
}

fn write_report(
    out: &mut impl Write,
    transcript: &Transcript,
    review: &tilewise_engine::Review,
) -> io::Result<()> {
    let (end, verdicts) = (transcript.end(), review.verdicts());
    let (trust, worth) = (review.trust(), review.trust().worth);
    let counts = Grade::ALL.into_iter().filter(|&it| trust.holds(it)).map(|grade| {
        let count = verdicts.iter().filter(|verdict| verdict.grade == grade).count();
        format!("{count} {}", grade.name())
    });
    writeln!(
        out,
        "Game      {}, {} moves, score {}",
        end.board.size().name(),
        end.moves,
        end.score
    )?;
    if !trust.is_rough() {
        writeln!(out, "Accuracy  {:.1} of 100", review.accuracy())?;
    }
    writeln!(out, "Grades    {}", counts.collect::<Vec<_>>().join(", "))?;
    if worth != Worth::Order {
        writeln!(out, "Health    {}", health_chart(verdicts))?;
    }
    if trust.is_rough() {
        writeln!(out, "Grading is rough here: only plain errors are shown.")?;
    }
    if worth == Worth::Exact {
        writeln!(out, "Grading is exact here: each move is compared with perfect play.")?;
    }

    let decisive = review.decisive();
    let heading = match decisive.len() {
        0 => "No single move decided this game.",
        _ => "The moves that decided the game, worst first:",
    };
    writeln!(out, "\n{heading}")?;
    for index in decisive {
        let Verdict { played, best, grade, loss, share, .. } = verdicts[index];
        let (played, best, grade) = (played.name(), best.name(), grade.name());
        writeln!(out, "\nMove {}: {played} was a {grade}; {best} was better.", index + 1)?;
        if worth != Worth::Order {
            let (about, percent) = (if worth == Worth::Exact { "" } else { "about " }, share * 1e2);
            writeln!(out, "It cost {about}{loss:.0} points, {percent:.0}% of those to come.")?;
        }
        if let Some(before) = transcript.positions().nth(index) {
            writeln!(out, "{}   {}", grid(&before.board), before.board.code())?;
        }
    }
    Ok(())
}

fn write_moves(
    out: &mut impl Write,
    transcript: &Transcript,
    review: &tilewise_engine::Review,
) -> io::Result<()> {
    writeln!(out, "\nEvery move, with the board before it:")?;
    for (before, verdict) in transcript.positions().zip(review.verdicts()) {
        let Verdict { played, best, grade, .. } = *verdict;
        let remark = match grade {
            _ if !review.trust().holds(grade) => String::new(),
            _ if played == best => grade.name().to_owned(),
            _ => format!("{}; {} was better", grade.name(), best.name()),
        };
        let (number, board) = (before.moves + 1, before.board.code());
        let line = format!("{number:>6}  {board}  {:<5}  {remark}", played.name());
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Each column is the lowest health that a move in its stretch left, so that no crisis is averaged away.
fn health_chart(verdicts: &[Verdict]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let column = |stretch: &[Verdict]| {
        let lowest = stretch
            .iter()
            .map(|verdict| verdict.health * (1.0 - verdict.share))
            .fold(1.0, f32::min);
        BARS[((lowest * BARS.len() as f32) as usize).min(BARS.len() - 1)]
    };
    verdicts.chunks(verdicts.len().div_ceil(CHART_COLUMNS).max(1)).map(column).collect()
}
