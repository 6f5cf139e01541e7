//! `tilewise coach`.

mod games;
mod json;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Report, Request};
use tilewise_rules::Odds;

use super::{options, progress};
use games::{Game, Games};

#[derive(clap::Args)]
pub(crate) struct Coach {
    /// One player's replays, folders of them, or a backup; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The odds that the replays were played at [default: their own, or the likeliest]
    #[arg(long, value_parser = options::odds)]
    odds: Option<Odds>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Coach {
    pub(super) fn run(self) -> Result<()> {
        let Games { games, skipped, guessed } = Games::read(&self.files, self.odds)?;
        if guessed > 0 {
            let note = "the odds are a guess from the tiles (--odds sets them)";
            writeln!(io::stderr(), "tilewise: in {guessed} of {} games {note}", games.len())?;
        }
        for (file, cause) in &skipped {
            writeln!(io::stderr(), "tilewise: skipped {file}: {cause}")?;
        }
        let (engine, bar) = (Engine::new()?, progress::bar(games.len() as u64, "games"));
        bar.tick();
        let recent = games.iter().map(|game| game.played.clone()).collect();
        let Report::Profiled(profile) = finish(Job::new(Request::Profile { recent }), &engine)
        else {
            unreachable!("a profile was asked for")
        };
        let review = |Game { played, .. }: &Game| {
            let game = played.clone();
            let job = match &profile {
                Some(profile) => Job::review_for(profile, game),
                None => Job::new(Request::Review { game, recent: vec![], resume: vec![] }),
            };
            let Report::Reviewed(review) = finish(job, &engine) else {
                unreachable!("a review was asked for")
            };
            bar.inc(1);
            review
        };
        let reviews: Vec<_> = games.par_iter().map(review).collect();
        drop(bar);
        let out = &mut io::stdout().lock();
        if self.json {
            writeln!(out, "{}", json::report(profile.as_ref(), &games, &reviews, &skipped))?;
        } else {
            text::write_report(out, profile.as_ref(), &games, &reviews)?;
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
