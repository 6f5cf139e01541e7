//! `tilewise coach`.

mod games;
mod json;
mod text;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Report, Request};
use tilewise_rules::Odds;

use super::{options, progress};
use crate::terminal;
use games::{Game, Games};

#[derive(clap::Args)]
pub(crate) struct Coach {
    /// One player's replays, folders of them, or a backup; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The odds that the replays were played at [default: their own, or the likeliest]
    #[arg(long, value_parser = options::odds)]
    odds: Option<Odds>,
    /// How many of a backup's latest games to study: a number, or all
    #[arg(long, value_name = "N", default_value = "10", value_parser = count)]
    latest: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn count(text: &str) -> Result<usize, &'static str> {
    match text {
        "all" => Ok(usize::MAX),
        _ => text.parse().ok().filter(|&count| count > 0).ok_or("give a number from 1, or all"),
    }
}

impl Coach {
    pub(super) fn run(self) -> Result<()> {
        let Games { games, skipped, guessed, older } =
            Games::read(&self.files, self.odds, self.latest)?;
        if older > 0 {
            let note = "--latest N or --latest all takes more";
            writeln!(terminal::stderr(), "tilewise: left out {older} older games ({note})")?;
        }
        if guessed > 0 {
            let note = "the odds are a guess from the tiles (--odds sets them)";
            writeln!(terminal::stderr(), "tilewise: in {guessed} of {} games {note}", games.len())?;
        }
        for (file, cause) in &skipped {
            writeln!(terminal::stderr(), "tilewise: skipped {file}: {cause}")?;
        }
        let (engine, bar) = (Engine::built_in(), progress::bar(games.len() as u64, "games"));
        bar.tick();
        let recent = games.iter().map(|game| game.played.clone()).collect();
        let Report::Profiled(profile) = finish(Job::profile_with_examples(recent), &engine) else {
            unreachable!("a profile was asked for")
        };
        let out = &mut terminal::stdout();
        if !self.json {
            bar.suspend(|| text::write_profile(out, profile.as_ref()))?;
        }
        let review = |Game { played, .. }: &Game| {
            let game = played.clone();
            let job = match &profile {
                Some(profile) => Job::review_for(profile, game),
                None => Job::new(Request::Review { game, recent: vec![], harmful: vec![] }),
            };
            let Report::Reviewed(review) = finish(job, &engine) else {
                unreachable!("a review was asked for")
            };
            bar.inc(1);
            review
        };
        let mut reviews = Vec::new();
        // A few at a time, so that the first can be read while the rest are worked out.
        for batch in games.chunks(2 * rayon::current_num_threads()) {
            let first = reviews.len();
            reviews.par_extend(batch.par_iter().map(review));
            for (game, review) in batch.iter().zip(&reviews[first..]).filter(|_| !self.json) {
                bar.suspend(|| text::write_review(out, game, review))?;
            }
        }
        drop(bar);
        if self.json {
            writeln!(out, "{}", json::report(profile.as_ref(), &games, &reviews, &skipped, older))?;
        }
        Ok(())
    }
}

fn finish(mut job: Job, engine: &Engine) -> Report {
    let engine = &mut engine.clone();
    loop {
        if let Some(last) = job.work(Some(engine), &|| 0.0, f64::INFINITY).filter(Report::is_last) {
            return last;
        }
    }
}
