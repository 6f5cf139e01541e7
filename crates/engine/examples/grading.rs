//! Checks the grades on 4x4 against rollouts, and compares the accuracy of several players.
//! docs/engine.md describes the method.

mod common;

use common::{cpu_ms, estimate, play, play_sloppily, review};
use fastrand::Rng;
use tilewise_engine::internals::{fit, glance};
use tilewise_engine::{Engine, Limit, Pace, Verdict};
use tilewise_rules::{Bitboard, Board, Direction, Game, Grade, Odds, Rules};

const FIRST_SEED: u64 = 7100;
const SLOPPY_GAMES: u64 = 30;
const SLOPPINESS: f32 = 0.25;
const ROLLOUT_MOVES: usize = 80;
/// Careful rollouts search the first moves, and any board of less health than this. Without that
/// they would measure the network's blind spots rather than the move.
const SEARCHED_MOVES: usize = 12;
const SEARCHED_BELOW: f32 = 0.8;

fn main() {
    let engine = &mut Engine::built_in();
    compare_with_rollouts(engine);
    compare_players(engine);
}

/// Plays without search, and at random for a share of the moves.
fn sloppy_game(engine: &mut Engine, rules: Rules, seed: u64, sloppiness: f32) -> Game {
    let player = |board| engine.rate_to_depth(board, rules.odds, 1).best;
    play_sloppily(Game::new(rules, seed), sloppiness, player)
}

/// The health after playing on from a slid board: 0 if the game was lost.
fn rollout(engine: &mut Engine, mut after: Bitboard, careful: bool, rng: &mut Rng) -> f32 {
    let mut health = 0.0;
    for moves in 0..ROLLOUT_MOVES {
        let place = after.gaps().nth(rng.usize(..after.gaps().count())).expect("it has slid");
        let board =
            after.with_tile(place, if rng.u32(..Odds::Classic.four_in()) == 0 { 2 } else { 1 });
        let slides = glance(engine, board);
        (after, health) = if careful && (moves < SEARCHED_MOVES || health < SEARCHED_BELOW) {
            let board = Board::from_cells(&board.cells()).expect("there are 16 cells");
            slides[engine.rate_to_depth(board, Odds::Classic, 3).best.unwrap_or(Direction::Up)
                as usize]
        } else {
            slides
                .into_iter()
                .fold(slides[0], |best, other| if other.1 > best.1 { other } else { best })
        };
        if health == 0.0 {
            break;
        }
    }
    health
}

/// The share of the expected further score that the played move loses, by rollouts.
///
/// Most moves plainly lose next to nothing, so effort grows in steps. Each takes new rollouts, so
/// that the luck which led to it does not count.
fn true_loss(engine: &mut Engine, board: &Board, verdict: &Verdict, rng: &mut Rng) -> f32 {
    let slides = glance(engine, fit(board).expect("sloppy games stay small"));
    let mut loss = |rollouts: usize, careful: bool| {
        let totals = slides.map(|(after, guess)| match guess > 0.0 {
            true => (0..rollouts).map(|_| rollout(engine, after, careful, rng)).sum(),
            false => 0.0,
        });
        let best = totals.into_iter().fold(0.0, f32::max);
        if best > 0.0 { 1.0 - totals[verdict.played as usize] / best } else { 0.0 }
    };
    if verdict.grade < Grade::Mistake {
        for (rollouts, settled_below) in [(24, 0.02), (150, 0.12)] {
            let found = loss(rollouts, false);
            if found < settled_below {
                return found;
            }
        }
    }
    loss(400, true)
}

fn compare_with_rollouts(engine: &mut Engine) {
    let rng = &mut Rng::with_seed(FIRST_SEED);
    let mut judged: Vec<(Grade, f32)> = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + SLOPPY_GAMES {
        let game = sloppy_game(engine, Rules::default(), seed, SLOPPINESS);
        let (transcript, review) =
            (game.transcript(), review(engine, Odds::Classic, &game.transcript()));
        for (before, verdict) in transcript.positions().zip(review.verdicts()) {
            if verdict.grade != Grade::Forced {
                judged.push((verdict.grade, true_loss(engine, &before.board, verdict, rng)));
            }
        }
    }
    let report = |claim: &str, among: fn(Grade, f32) -> bool, counted: fn(Grade, f32) -> bool| {
        let moves = judged.iter().filter(|&&(grade, loss)| among(grade, loss));
        let hits: Vec<f64> =
            moves.map(|&(grade, loss)| 100.0 * f64::from(counted(grade, loss))).collect();
        println!("{claim}: {}% of {}", estimate(&hits, 2), hits.len());
    };
    println!("{} unforced moves of {SLOPPY_GAMES} sloppy games", judged.len());
    report(
        "Lose over 20%, graded mistake or blunder",
        |_, loss| loss > 0.2,
        |grade, _| grade >= Grade::Mistake,
    );
    report(
        "Lose under 2%, graded mistake or blunder",
        |_, loss| loss < 0.02,
        |grade, _| grade >= Grade::Mistake,
    );
    report(
        "Graded mistake, lose under 2%",
        |grade, _| grade == Grade::Mistake,
        |_, loss| loss < 0.02,
    );
    report(
        "Graded blunder, lose under 2%",
        |grade, _| grade == Grade::Blunder,
        |_, loss| loss < 0.02,
    );
}

fn compare_players(engine: &mut Engine) {
    println!("\nAccuracy of random, sloppy and engine play (0.2 ms a move)");
    let rules = Rules::default();
    let mut accuracy = |games: u64, player: &dyn Fn(&mut Engine, u64) -> Game| {
        let of_seed = |seed| {
            let game = player(engine, seed);
            f64::from(review(engine, rules.odds, &game.transcript()).accuracy())
        };
        let samples: Vec<f64> = (FIRST_SEED..FIRST_SEED + games).map(of_seed).collect();
        format!("{} ({games} games)", estimate(&samples, 1))
    };
    let random = accuracy(20, &|engine, seed| sloppy_game(engine, rules, seed, 1.0));
    let sloppy = accuracy(20, &|engine, seed| sloppy_game(engine, rules, seed, SLOPPINESS));
    let own = accuracy(3, &|engine, seed| {
        let mut pace = Pace::new(0.2, Limit::ms(4.0));
        play(Game::new(rules, seed), usize::MAX, |board| {
            pace.choose(engine, board, rules.odds, &cpu_ms)
        })
    });
    println!("{random}  {sloppy}  {own}");
}
