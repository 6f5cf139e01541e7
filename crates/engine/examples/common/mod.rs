//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

use cpu_time::ThreadTime;
use fastrand::Rng;
use tilewise_engine::{Engine, Review};
use tilewise_rules::{Board, Direction, Game, Odds, Rules, Size, Transcript};

/// This thread's processor time, which a busy machine does not inflate.
pub(crate) fn cpu_ms() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1e3
}

/// Plays until the game is over or has `max_moves` moves.
pub(crate) fn play(
    mut game: Game,
    max_moves: usize,
    mut player: impl FnMut(Board) -> Option<Direction>,
) -> Game {
    while game.position().moves < max_moves
        && let Some(direction) = player(game.position().board)
    {
        game.play(direction);
    }
    game
}

/// Plays at random for a share of the moves.
pub(crate) fn play_sloppily(
    game: Game,
    sloppiness: f32,
    mut player: impl FnMut(Board) -> Option<Direction>,
) -> Game {
    let mut rng = Rng::with_seed(game.seed().unwrap_or_default());
    play(game, usize::MAX, |board| {
        if rng.f32() >= sloppiness {
            return player(board);
        }
        let legal = Direction::ALL.into_iter().filter(|&way| board.slide(way).is_some());
        rng.choice(legal.collect::<Vec<_>>())
    })
}

pub(crate) fn review(engine: &mut Engine, odds: Odds, transcript: &Transcript) -> Review {
    let mut review = Review::new(odds, transcript);
    review.work(engine, &|| 0.0, f64::INFINITY);
    review
}

/// The first two arguments, such as `3x3 classic`, and the others.
pub(crate) fn arguments() -> (Rules, Vec<String>) {
    let mut words = std::env::args().skip(1);
    let size = words.next().and_then(|name| Size::from_name(&name)).expect("give a size");
    let odds = words.next().and_then(|name| Odds::from_name(&name)).expect("give the odds");
    (Rules { size, odds }, words.collect())
}

/// Prints for how many of the cases a claim holds.
pub(crate) fn report_share(claim: &str, cases: impl Iterator<Item = bool>) {
    let (hits, count) = cases.fold((0, 0), |(hits, count), hit| (hits + u32::from(hit), count + 1));
    let percent = 100.0 * f64::from(hits) / f64::from(count.max(1));
    println!("{claim}: {hits} of {count}, {percent:.2}%");
}

/// A mean and its standard error.
pub(crate) fn estimate(samples: &[f64], decimals: usize) -> String {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.decimals$} ± {:.decimals$}", (variance / count).sqrt())
}

/// The damage per move that must count as an accuracy of 50, for games of these mean damages to
/// average `accuracy`.
pub(crate) fn scale_for_accuracy(damages: &[f64], accuracy: f64) -> f64 {
    let mean_at = |scale: f64| {
        let each = damages.iter().map(|damage| 100.0 / (1.0 + damage / scale));
        each.sum::<f64>() / damages.len() as f64
    };
    let mut scales = (1..1000).map(|step| f64::from(step) * 1e-4);
    scales.find(|&scale| mean_at(scale) >= accuracy).unwrap_or(f64::NAN)
}
