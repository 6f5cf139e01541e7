//! Measures the coach's reviews, of simulated players' games or of recorded ones. See `docs/coach.md`.

mod simulation;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use cpu_time::ProcessTime;
use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Played, Report, Request, Review};
use tilewise_rules::replay;

use simulation::advisers::{self, Advice, finish};
use simulation::audit::{self, Audit};
use simulation::judge::{self, Turn};
use simulation::players::{Player, everyone};

const ROLLOUTS: u32 = 500;

#[derive(Parser)]
struct Options {
    /// Names of simulated players [default: all]
    players: Vec<String>,
    /// Judge these folders in their place, each of one person's replays
    #[arg(long, num_args = 1.., conflicts_with = "players")]
    recorded: Vec<PathBuf>,
    /// Games of each simulated player
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 7000)]
    seed: u64,
    /// A folder that keeps what the engine's grades gain. Empty it when the engine or a player changes
    #[arg(long)]
    cache: Option<PathBuf>,
}

/// Reviews the games as `tilewise coach` does, and audits the reviews.
fn coach(games: &[Played], engine: &mut Engine) -> Result<(Vec<Review>, Audit)> {
    let job = Job::new(Request::Profile { recent: games.into() });
    let Report::Profiled(Some(profile)) = finish(job, engine) else { bail!("too few moves") };
    let harmful = profile.habits.iter().filter(|advice| advice.worth < 1000);
    let harmful = Vec::from_iter(harmful.map(|advice| advice.habit.name()));
    let (mut reviews, mut audit, avoided) = (Vec::new(), Audit::default(), audit::avoided(games));
    for game in games {
        let job = Job::review_for(&profile, game.clone());
        let Report::Reviewed(review) = finish(job, engine) else { bail!("no review") };
        audit.add(game, &review, avoided, &harmful);
        reviews.push(review);
    }
    Ok((reviews, audit))
}

/// The processor time until a review that must fit its own model has a finding to show.
fn first_finding_seconds(games: &[Played], engine: &mut Engine) -> f64 {
    let (game, recent, began) = (games[0].clone(), games[1..].into(), ProcessTime::now());
    let mut job = Job::new(Request::Review { game, recent, harmful: vec![] });
    while !matches!(job.work(Some(engine), &|| 0.0, f64::INFINITY), Some(Report::Reviewed(_))) {}
    began.elapsed().as_secs_f64()
}

fn judge_recorded(folder: &Path, engine: &mut Engine) -> Result<Audit> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let read = |file: &PathBuf| -> Result<Played> {
        let replay = replay::read(&fs::read(file)?).with_context(|| file.display().to_string())?;
        let odds = replay.odds.unwrap_or_else(|| replay.transcript.likeliest_odds());
        Ok(Played { transcript: replay.transcript, odds })
    };
    let games = files.iter().map(read).collect::<Result<Vec<_>>>()?;
    let (_, audit) = coach(&games, engine)?;
    let (moves, seconds) = (games[0].transcript.steps.len(), first_finding_seconds(&games, engine));
    println!("{}: {audit}; first finding of {moves} moves in {seconds:.1} s", folder.display());
    Ok(audit)
}

fn gain(player: &Player, turns: &[Turn], (index, better): Advice) -> f64 {
    judge::gain(player, turns[index], better, ROLLOUTS)
}

impl Options {
    fn gain_of_grades(
        &self,
        player: &Player,
        seed: u64,
        turns: &[Turn],
        engine: &mut Engine,
    ) -> Result<f64> {
        let file = self.cache.as_ref().map(|folder| folder.join(format!("{}-{seed}", player.name)));
        if let Some(kept) = file.as_ref().and_then(|file| fs::read_to_string(file).ok()) {
            return Ok(kept.parse()?);
        }
        let advice = advisers::decisive(&advisers::recorded(turns), engine);
        let sum: f64 = advice.into_iter().map(|advice| gain(player, turns, advice)).sum();
        if let Some((folder, file)) = self.cache.as_ref().zip(file) {
            fs::create_dir_all(folder)?;
            fs::write(file, sum.to_string())?;
        }
        Ok(sum)
    }

    fn judge_simulated(&self, player: &Player, engine: &mut Engine) -> Result<Audit> {
        let play = |seed| {
            let mut turns = Vec::new();
            judge::game(player, None, seed, |turn| turns.push(turn));
            turns
        };
        let played = Vec::from_iter((self.seed..self.seed + self.games).map(play));
        let games = Vec::from_iter(played.iter().map(|turns| advisers::recorded(turns)));
        let (reviews, audit) = coach(&games, engine)?;
        let (mut gains, mut claimed, mut of_grades) = (Vec::new(), 0.0, 0.0);
        for ((seed, turns), review) in (self.seed..).zip(&played).zip(reviews) {
            for lesson in review.findings.iter().map(|finding| finding.lesson) {
                gains.push(gain(
                    player,
                    turns,
                    (lesson.move_index as usize, lesson.better as usize),
                ));
                claimed += f64::from(lesson.gain());
            }
            of_grades += self.gain_of_grades(player, seed, turns, engine)?;
        }
        let useless = gains.iter().filter(|&&gain| gain <= 0.0).count();
        let [gained, claimed, of_grades] =
            [gains.iter().sum(), claimed, of_grades].map(|sum| sum / self.games as f64);
        print!("{:9} gains {gained:.0} a game (said {claimed:.0}),", player.name);
        print!(" {:.2} times the grades' {of_grades:.0};", gained / of_grades);
        println!(" {useless} gain nothing of {audit}");
        Ok(audit)
    }
}

fn main() -> Result<()> {
    let (options, engine) = (Options::parse(), &mut Engine::built_in());
    let names = Vec::from_iter(everyone().map(|player| player.name));
    if let Some(name) = options.players.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no player {name}, only {}", names.join(", "));
    }
    let is_wanted = |player: &&Player| match &options.players[..] {
        [] => options.recorded.is_empty(),
        wanted => wanted.iter().any(|name| name == player.name),
    };
    let mut faults = 0;
    for player in everyone().filter(is_wanted) {
        faults += options.judge_simulated(player, engine)?.faults.len();
    }
    for folder in &options.recorded {
        faults += judge_recorded(folder, engine)
            .with_context(|| folder.display().to_string())?
            .faults
            .len();
    }
    ensure!(faults == 0, "the reviews have {faults} faults");
    Ok(())
}
