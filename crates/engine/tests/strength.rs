//! Guards against a weaker engine. Fixed depths and seeds make these games the same every time.
//! Each bar lies two or three standard errors under what is scored, so that other weights of the same
//! strength pass too.

mod common;

use common::{engine, play};
use tilewise_rules::{Game, Odds, Position, Rules, Size};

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
fn a_block_is_played_through_whatever_its_order() {
    let engine = &mut engine();
    for start in ["edc2ba9112100001", "ebd2a9c112100001", "ed92cba112100001", "edc2a9b112100001"] {
        let made = (0..100).filter(|&seed| {
            let position = Position::start(start.parse().unwrap());
            let mut game = Game::from_position(position, Odds::Classic, Some(seed));
            while game.position().board.top_exponent() < 15 {
                let best = engine.rate_to_depth(game.position().board, Odds::Classic, 3).best;
                let Some(best) = best else { return false };
                game.play(best);
            }
            true
        });
        let made = made.count();
        assert!(made > 50, "{start}: {made} of 100");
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
