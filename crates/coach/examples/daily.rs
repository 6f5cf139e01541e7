//! Measures how well a daily task tells players apart. See `docs/playing.md`.

mod simulation;

use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;
use tilewise_engine::Engine;
use tilewise_rules::{Direction, Game, Odds, Position, Rules};

use simulation::grid::Grid;
use simulation::judge::{choose, mean_score};
use simulation::players::{Player, everyone};

const GOLD: u64 = 9000;
const GAMES_FOR_A_MEAN: u32 = 500;

#[derive(Parser)]
struct Task {
    #[arg(long, default_value = "even")]
    odds: String,
    /// The result is the score at this move, if the game lasts so long
    #[arg(long, default_value_t = usize::MAX)]
    moves: usize,
    /// Large tiles that start in the bottom row
    #[arg(long, default_value_t = 0)]
    crowd: u8,
    #[arg(long, default_value_t = 200)]
    days: u64,
    /// How many moves the engine looks ahead
    #[arg(long, default_value_t = 2)]
    depth: u8,
}

impl Task {
    /// Every player gets the same tiles. Play stops early once the score is above `enough`.
    fn play(
        &self,
        (odds, day): (Odds, u64),
        enough: u64,
        mut choose: impl FnMut(&Position) -> Option<Direction>,
    ) -> Position {
        let seed = 20_270_000 + 100 * (1 + day / 28) + 1 + day % 28;
        let mut start = *Game::new(Rules { odds, ..Rules::default() }, seed).position();
        (0..self.crowd).for_each(|at| start.board.set(12 + usize::from(at), 14 - at));
        let mut game = Game::from_position(start, odds, Some(seed));
        while game.position().moves < self.moves && game.position().score <= enough {
            let Some(direction) = choose(game.position()) else { break };
            game.play(direction);
        }
        *game.position()
    }

    fn results(&self, odds: Odds, place: usize, player: &Player) -> Vec<Position> {
        let mut random = Rng::with_seed(place as u64);
        let mut play = |day| {
            let mut previous = 0;
            self.play((odds, day), u64::MAX, |position| {
                let grid = Grid(position.board.cells().try_into().ok()?);
                previous = choose(player, None, (grid, previous), &mut random)?.0;
                Some(Direction::ALL[previous])
            })
        };
        (0..self.days).map(&mut play).collect()
    }
}

fn percent(days: impl ExactSizeIterator<Item = bool>) -> f64 {
    let count = days.len() as f64;
    100.0 * days.filter(|&is_so| is_so).count() as f64 / count
}

fn wins(one: &[Position], other: &[Position]) -> f64 {
    percent(one.iter().zip(other).map(|(one, other)| one.score > other.score))
}

fn golds(results: &[Position]) -> f64 {
    percent(results.iter().map(|end| end.score >= GOLD))
}

fn main() -> Result<()> {
    let task = Task::parse();
    let odds = Odds::from_name(&task.odds).context("the odds are classic, third or even")?;
    let measure = |(place, player)| {
        (player, mean_score(player, None, GAMES_FOR_A_MEAN), task.results(odds, place, player))
    };
    let players: Vec<(&Player, f64, Vec<Position>)> = everyone().enumerate().map(measure).collect();

    let mut engine = Engine::built_in();
    let play = |day| {
        let best = players.iter().map(|player| player.2[day as usize].score).fold(GOLD, u64::max);
        task.play((odds, day), best, |position| {
            engine.rate_to_depth(position.board, odds, task.depth).best
        })
    };
    let engines: Vec<Position> = (0..task.days).map(play).collect();

    println!("player     usual mean  median moves  gold  beaten by the engine");
    for (player, mean, results) in &players {
        let mut moves: Vec<usize> = results.iter().map(|end| end.moves).collect();
        moves.sort_unstable();
        let (name, median, beaten) = (player.name, moves[moves.len() / 2], wins(&engines, results));
        println!("{name:10} {mean:10.0} {median:13} {:4.0}% {beaten:6.1}%", golds(results));
    }
    println!("the engine wins gold on {:.1}% of days", golds(&engines));

    let mut pairs = Vec::new();
    for (better, mean, results) in &players {
        let weaker = players.iter().filter(|other| 2.0 * other.1 <= *mean);
        pairs.extend(weaker.map(|other| (wins(results, &other.2), better.name, other.0.name)));
    }
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let failing = pairs.iter().filter(|pair| pair.0 < 75.0).count();
    println!("of {} pairs whose means differ twofold, {failing} are under 75%", pairs.len());
    for (wins, better, weaker) in pairs.iter().take(4) {
        println!("  {better} beats {weaker} on {wins:.1}% of days");
    }
    Ok(())
}
