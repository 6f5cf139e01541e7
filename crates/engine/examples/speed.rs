//! Start-up, slides a second, and the time that a review takes.

mod common;

use common::{cpu_ms, estimate, play};
use tilewise_engine::{Engine, Progress, Review};
use tilewise_rules::{Game, Odds, Rules, Transcript};

const RUNS: u64 = 5;
const DEPTH: u8 = 6;
const MOVES: usize = 600;

fn main() {
    let started = cpu_ms();
    let mut fresh = Engine::built_in();
    fresh.prepare(Rules::default());
    println!("Loading the weights: {:.0} ms", cpu_ms() - started);

    let game = |engine: &mut Engine, seed, moves, depth| {
        let start = Game::new(Rules::default(), seed);
        play(start, moves, |board| engine.rate_to_depth(board, Odds::Classic, depth).best)
    };
    // The rate alone would reward a search that repeats its work.
    let rate_and_time = |seed| {
        let (mut engine, started) = (fresh.clone(), cpu_ms());
        game(&mut engine, seed, MOVES, DEPTH);
        let ms = cpu_ms() - started;
        (engine.slides() as f64 / ms / 1e3, ms / MOVES as f64)
    };
    let (rates, times): (Vec<f64>, Vec<f64>) = (1..=RUNS).map(rate_and_time).unzip();
    let (rate, time) = (estimate(&rates, 1), estimate(&times, 2));
    println!("Search at depth {DEPTH}: {rate} million slides a second, {time} ms a move");

    for moves in [1000, 10_000] {
        let games = (1..).map(|seed| game(&mut fresh.clone(), seed, moves, 1).transcript());
        let long_enough = games.filter(|game| game.steps.len() == moves).take(RUNS as usize);
        let times: Vec<f64> = long_enough.map(|game| first_pass_ms(fresh.clone(), &game)).collect();
        println!("First pass of a review of {moves} moves: {} ms", estimate(&times, 0));
    }
}

fn first_pass_ms(mut engine: Engine, game: &Transcript) -> f64 {
    let (mut review, started) = (Review::new(Odds::Classic, game), cpu_ms());
    while matches!(review.work(&mut engine, &cpu_ms, 4.0), Progress::Grading { .. }) {}
    cpu_ms() - started
}
