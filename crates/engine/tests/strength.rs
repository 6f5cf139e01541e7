//! Guards against a weaker engine. Fixed depths and seeds make these games the same every time.
//! Each bar lies two or three standard errors under what is scored, so that other weights of the same
//! strength pass too.

mod common;

use common::{engine, play};
use tilewise_rules::{Odds, Rules, Size};

fn mean_score(size: &str, odds: Odds, depth: u8, games: u64) -> u64 {
    let (engine, rules) = (&mut engine(), Rules { size: Size::from_name(size).unwrap(), odds });
    let score = |seed| {
        let game =
            play(rules, seed, usize::MAX, |board| engine.rate_to_depth(board, odds, depth).best);
        game.position().score
    };
    (1..=games).map(score).sum::<u64>() / games
}

#[test]
fn the_network_is_strong() {
    for (odds, depth, games, bar) in [
        (Odds::Classic, 1, 600, 245_000),
        (Odds::Classic, 2, 20, 310_000),
        (Odds::Even, 1, 50, 33_000),
    ] {
        let score = mean_score("4x4", odds, depth, games);
        assert!(score > bar, "{odds:?} at depth {depth}: {score}");
    }
}

#[test]
fn other_sizes_are_played_well() {
    for (size, depth, games, bar) in
        [("3x3", 3, 50, 4500), ("3x4", 1, 200, 28_000), ("5x5", 1, 6, 200_000)]
    {
        let score = mean_score(size, Odds::Classic, depth, games);
        assert!(score > bar, "{size}: {score}");
    }
}
