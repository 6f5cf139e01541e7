//! Measures the coach's advice on simulated players. See `docs/coach.md`.

mod simulation;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Parser;
use serde::{Serialize, de::DeserializeOwned};
use tilewise_coach::Job;
use tilewise_engine::Engine;
use tilewise_jobs::coaching::{Played, Profile, Report, Request};

use simulation::advisers::{self, Advice, finish};
use simulation::habits::HABITS;
use simulation::judge::{self, Turn};
use simulation::players::{PLAYERS, Player};

const ROLLOUTS: u32 = 500;
const GAMES_FOR_A_MEAN: u32 = 1000;
const LAST_MOVES: usize = 10;

#[derive(Parser)]
struct Options {
    /// Names of players [default: all]
    players: Vec<String>,
    /// A `tilewise` program whose `review` is the baseline
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// Games of each player
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// How many of them the coach sees at a time
    #[arg(long, default_value = "20")]
    together: std::num::NonZeroUsize,
    /// The first game's seed
    #[arg(long, default_value_t = 5000)]
    seed: u64,
    /// Judge only the habits and the predicted score
    #[arg(long)]
    no_lessons: bool,
    /// A folder for the figures that do not depend on the coach. Empty it when they change
    #[arg(long)]
    cache: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    gained: f64,
    claimed: f64,
    lessons: u32,
    useless: u32,
    late: u32,
    explained: u32,
}

impl Tally {
    fn add(&mut self, player: &Player, turns: &[Turn], (index, better): Advice) {
        let gain = judge::gain(player, turns[index], better, ROLLOUTS);
        self.gained += gain;
        self.lessons += 1;
        self.useless += u32::from(gain <= 0.0);
        self.late += u32::from(index + LAST_MOVES >= turns.len() - 1);
    }
}

impl Options {
    fn cached<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        measure: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Some(folder) = &self.cache else { return measure() };
        if let Ok(bytes) = fs::read(folder.join(name)) {
            return Ok(serde_json::from_slice(&bytes)?);
        }
        let figures = measure()?;
        fs::create_dir_all(folder)?;
        fs::write(folder.join(name), serde_json::to_vec(&figures)?)?;
        Ok(figures)
    }

    fn baseline_gain(&self, player: &Player, seed: u64, turns: &[Turn]) -> Result<f64> {
        let Some(program) = &self.baseline else { return Ok(f64::NAN) };
        self.cached(&format!("{}-{seed}.json", player.name), || {
            let mut tally = Tally::default();
            let advice = advisers::decisive(program, &advisers::recorded(turns))?;
            advice.into_iter().for_each(|advice| tally.add(player, turns, advice));
            Ok(tally.gained)
        })
    }

    fn judge_profile(&self, player: &Player, profile: &Profile) -> Result<()> {
        let (usual, with): (f64, [f64; 5]) =
            self.cached(&format!("{}.json", player.name), || {
                let mean = |habit| judge::mean_score(player, habit, GAMES_FOR_A_MEAN);
                Ok((mean(None), HABITS.map(|habit| mean(Some(habit)))))
            })?;
        let truly = |name| HABITS.iter().position(|&it| it == name).map_or(usual, |at| with[at]);
        let first = profile.habits.first().map_or(usual, |advice| truly(advice.habit.name()));
        let best = with.into_iter().fold(usual, f64::max);
        let error = 100.0 * (f64::from(profile.mean_score) / usual - 1.0);
        print!("{:9} mean {usual:.0}, predicted {error:+.0}%;", player.name);
        match best > usual {
            true => {
                print!(" first habit {:.0}% of the best;", 100.0 * (first - usual) / (best - usual))
            }
            false => print!(" no habit helps;"),
        }
        print!(" said (true):");
        for advice in &profile.habits {
            let (name, said) = (advice.habit.name(), f64::from(advice.worth) / 1e3);
            print!(" {name} {said:.2} ({:.2})", truly(name) / usual);
        }
        println!();
        Ok(())
    }

    fn measure(&self, player: &Player, engine: &mut Engine) -> Result<()> {
        let play = |seed| {
            let mut turns = Vec::new();
            judge::game(player, None, seed, |turn| turns.push(turn));
            (seed, turns)
        };
        let games: Vec<(u64, Vec<Turn>)> = (self.seed..self.seed + self.games).map(play).collect();
        let (mut tally, mut baseline) = (Tally::default(), 0.0);
        for group in games.chunks(self.together.get()) {
            let recent: Vec<Played> =
                group.iter().map(|game| advisers::recorded(&game.1)).collect();
            let job = Job::new(Request::Profile { recent: recent.clone() });
            let Report::Profiled(Some(profile)) = finish(job, engine) else { bail!("no profile") };
            self.judge_profile(player, &profile)?;
            for ((seed, turns), game) in group.iter().zip(recent).filter(|_| !self.no_lessons) {
                let job = Job::review_for(&profile, game);
                let Report::Reviewed(review) = finish(job, engine) else { bail!("no review") };
                for lesson in review.lessons {
                    tally.add(player, turns, (lesson.move_index as usize, lesson.better as usize));
                    tally.claimed += f64::from(lesson.gain());
                    tally.explained += u32::from(lesson.reason().is_some());
                }
                baseline += self.baseline_gain(player, *seed, turns)?;
            }
        }
        let Tally { gained, claimed, lessons, useless, late, explained } = tally;
        if lessons > 0 {
            let [useless, late, explained] =
                [useless, late, explained].map(|it| 100 * it / lessons);
            let (ratio, games) = (gained / baseline, self.games as f64);
            let [gained, claimed, baseline] = [gained, claimed, baseline].map(|sum| sum / games);
            print!(
                "{:9} {lessons} lessons gain {gained:.0} a game (said {claimed:.0}),",
                player.name
            );
            print!(" {ratio:.2} times the baseline's {baseline:.0};");
            println!(" {useless}% useless, {late}% late, {explained}% with a reason");
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let (options, engine) = (Options::parse(), &mut Engine::new()?);
    let names = PLAYERS.map(|player| player.name);
    if let Some(name) = options.players.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no player {name}, only {}", names.join(", "));
    }
    let is_wanted =
        |name| options.players.is_empty() || options.players.iter().any(|it| it == name);
    PLAYERS.iter().filter(|it| is_wanted(it.name)).try_for_each(|it| options.measure(it, engine))
}
