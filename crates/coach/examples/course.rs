//! Measures the course and the profile on simulated players and on recorded games. See
//! `docs/course.md`.

mod simulation;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand};
use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Played, Profile, Report, Request};
use tilewise_rules::replay;

use simulation::advisers::{finish, recorded};
use simulation::grid::{Seat, UP};
use simulation::habits::{HABITS, Schooling};
use simulation::judge;
use simulation::players::{Player, SETTLERS, everyone};

/// The order in which they are taught.
const STEPS: [&str; 8] =
    ["corner", "directions", "pairs", "chain", "trap", "recover", "danger", "fold"];
const TILE_2048: u8 = 11;
/// Players who are put through the course, unless others are named.
const PUPILS: [&str; 3] = ["masher", "casual", "hoarder"];

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    figure: Figure,
    /// The first seed of the games that the coach sees
    #[arg(long, global = true, default_value_t = 30_000)]
    seed: u64,
    /// How many games the coach sees
    #[arg(long, global = true, default_value_t = 10)]
    seen: u64,
    /// How many games make a true figure
    #[arg(long, global = true, default_value_t = 1000)]
    games: u64,
}

#[derive(Subcommand)]
enum Figure {
    /// The mean score and the share of 2048s after each step
    Steps { players: Vec<String> },
    /// What the advised step promises, and what it gains
    Promises {
        players: Vec<String>,
        /// Judge every habit's worth
        #[arg(long)]
        all: bool,
    },
    /// Whether a habit that a pupil of the whole course drops or defies is named
    Broken { players: Vec<String> },
    /// The chance of 2048 beside the games, for folders of one person's replays each
    People { folders: Vec<PathBuf> },
}

/// A player without a seat of their own leans to the bottom left, or nowhere.
fn seat_of(player: &Player) -> Seat {
    let settler = SETTLERS.iter().find(|it| it.player.name == player.name);
    settler.map_or(Seat { corner: 12, avoided: UP }, |it| it.seat)
}

fn profile(recent: Vec<Played>) -> Result<Profile> {
    match finish(Job::new(Request::Profile { recent }), &mut Engine::built_in()) {
        Report::Profiled(Some(profile)) => Ok(profile),
        _ => bail!("there are too few moves for a profile"),
    }
}

impl Options {
    /// The mean score, and the percentage of games that make 2048.
    fn truth(&self, player: &Player, schooling: Option<&Schooling>) -> (f64, f64) {
        let (mut points, mut wins) = (0.0, 0.0);
        for serial in 0..self.games {
            let (seed, mut top) = (u64::MAX - self.seed * self.games - serial, 0);
            points += judge::game(player, schooling, seed, |turn| top = turn.before.top());
            wins += f64::from(top >= TILE_2048);
        }
        (points / self.games as f64, 100.0 * wins / self.games as f64)
    }

    fn profile(&self, player: &Player, schooling: Option<&Schooling>, run: u64) -> Result<Profile> {
        let game = |serial| {
            let mut turns = Vec::new();
            let seed = self.seed + run * self.seen + serial;
            judge::game(player, schooling, seed, |turn| turns.push(turn));
            recorded(&turns)
        };
        profile((0..self.seen).map(game).collect())
    }

    fn steps(&self, player: &Player) -> Result<()> {
        print!("{:9}", player.name);
        for learnt in 0..=STEPS.len() {
            let schooling = Schooling::new(seat_of(player), &STEPS[..learnt]);
            let (mean, wins) = self.truth(player, Some(&schooling));
            print!(" | {mean:.0}, {wins:.0}%");
        }
        println!();
        Ok(())
    }

    /// The player takes up what the sentence says, in the corner that they are told.
    fn promises(&self, player: &Player, all: bool) -> Result<()> {
        let (profile, (mean, wins)) = (self.profile(player, None, 0)?, self.truth(player, None));
        let error = 100.0 * (f64::from(profile.mean_score) / mean - 1.0);
        let chance = f64::from(profile.chance_of_2048()) / 10.0;
        print!("{:9} mean {mean:.0} ({error:+.0}%), 2048 {wins:.0}% ({chance:.0}%);", player.name);
        let corner = profile.home.corner(tilewise_rules::Size::STANDARD);
        let seat = Seat { corner, avoided: profile.home.avoided() as usize };
        let is_kept = |name: &&str| {
            let advice = profile.habits.iter().find(|it| it.habit.name() == *name);
            advice.is_some_and(|it| !it.rate.falls_short(it.habit))
        };
        for advice in profile.habits.iter().filter(|it| all || Some(it.habit) == profile.step) {
            let mut habits = HABITS.into_iter();
            let name = advice.habit.name();
            let above = habits.by_ref().take_while(|&it| it != name).filter(is_kept).collect();
            let schooling =
                Schooling { takes_up: Some((name, above)), ..Schooling::new(seat, &[]) };
            let truly = self.truth(player, Some(&schooling)).0 / mean;
            let star = if Some(advice.habit) == profile.step { "*" } else { "" };
            print!(" {star}{name} {:.2} ({truly:.2})", f64::from(advice.worth) / 1e3);
        }
        println!();
        Ok(())
    }

    fn broken(&self, player: &Player) -> Result<()> {
        const RUNS: u64 = 5;
        let whole = Schooling::new(seat_of(player), &HABITS);
        let (mean, _) = self.truth(player, Some(&whole));
        for habit in STEPS {
            let mut dropping = whole.clone();
            dropping.knows.retain(|&it| it != habit);
            let defying = Schooling { defies: Some(habit), ..whole.clone() };
            for (way, schooling) in [("drops", dropping), ("defies", defying)] {
                let cost = 100.0 * (1.0 - self.truth(player, Some(&schooling)).0 / mean);
                print!("{:9} {way} {habit}, which costs {cost:.0}%", player.name);
                // The margin is for the noise in the cost.
                for run in (0..RUNS).filter(|_| cost >= 18.0) {
                    let step = self.profile(player, Some(&schooling), run)?.step;
                    print!(
                        "{} {}",
                        if run == 0 { ":" } else { "," },
                        step.map_or("-", |it| it.name())
                    );
                }
                println!();
            }
        }
        Ok(())
    }
}

fn person(folder: &Path) -> Result<()> {
    let mut files: Vec<_> =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<Result<_>>()?;
    files.sort();
    let mut games = Vec::new();
    for file in files {
        let replay = replay::read(&fs::read(&file)?).with_context(|| file.display().to_string())?;
        games.push(Played {
            odds: replay.transcript.likeliest_odds(),
            transcript: replay.transcript,
        });
    }
    games.retain(|game| game.transcript.start.cells().len() == 16);
    let ends = Vec::from_iter(games.iter().map(|game| game.transcript.end().board));
    let won = ends.iter().filter(|end| end.top_exponent() >= TILE_2048).count();
    let lost = ends.iter().filter(|end| end.top_exponent() < TILE_2048 && end.is_over()).count();
    let (left, profile) = (ends.len() - won - lost, profile(games)?);
    print!("{}: {won} won, {lost} lost, {left} left;", folder.display());
    print!(" chance {}%, {};", profile.chance_of_2048() / 10, profile.level.name());
    for advice in &profile.habits {
        let star = if Some(advice.habit) == profile.step { "*" } else { "" };
        let (name, rate) = (advice.habit.name(), advice.rate);
        print!(" {star}{name} {} ({}/{})", advice.worth, rate.offences, rate.opportunities);
    }
    println!();
    Ok(())
}

fn each(names: &[String], usual: &[&str], run: impl Fn(&Player) -> Result<()>) -> Result<()> {
    let given = Vec::from_iter(names.iter().map(String::as_str));
    let find = |name: &&str| {
        everyone()
            .find(|it| it.name == *name)
            .with_context(|| format!("no player is called {name}"))
    };
    let players: Result<Vec<_>> =
        if given.is_empty() { usual } else { &given }.iter().map(find).collect();
    players?.into_iter().try_for_each(run)
}

fn main() -> Result<()> {
    let (options, all_names) = (Options::parse(), Vec::from_iter(everyone().map(|it| it.name)));
    match &options.figure {
        Figure::Steps { players } => each(players, &PUPILS, |it| options.steps(it)),
        Figure::Promises { players, all } => {
            each(players, &all_names, |it| options.promises(it, *all))
        }
        Figure::Broken { players } => each(players, &PUPILS, |it| options.broken(it)),
        Figure::People { folders } => folders.iter().try_for_each(|folder| person(folder)),
    }
}
