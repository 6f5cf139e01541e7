//! What the search does and answers at fixed depths, on every size and odds. A change that is meant
//! to leave its behaviour alone leaves `signature.txt` alone; after any other, the test fails once
//! and writes the file again.

mod common;

use std::fmt::Write;
use std::fs;

use common::{engine, play};
use tilewise_rules::{Odds, Rules, Size};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/signature.txt");

/// The moves to play, and the depths to search at.
fn plan(size: Size) -> (usize, [u8; 3]) {
    match size.cells() {
        8 => (40, [1, 2, 3]),
        9 => (100, [1, 5, 12]),
        12 => (600, [1, 4, 8]),
        16 => (6000, [1, 3, 6]),
        _ => (300, [1, 2, 3]),
    }
}

fn signature() -> Result<String, std::fmt::Error> {
    let mut lines = String::new();
    for (size, odds) in Size::ALL.into_iter().flat_map(|size| Odds::ALL.map(|odds| (size, odds))) {
        let ((moves, depths), player) = (plan(size), &mut engine());
        let game =
            play(Rules { size, odds }, 1, moves, |it| player.rate_to_depth(it, odds, 1).best);
        for (depth, part) in depths.into_iter().zip([5, 7, 9]) {
            let board = game.position_at(game.last_move() * part / 10).unwrap().board;
            let engine = &mut engine();
            let rating = engine.rate_to_depth(board, odds, depth);
            let (slides, best) = (engine.slides(), rating.best.unwrap().name());
            write!(
                lines,
                "{} {} depth {depth}: {slides} slides, {best}",
                board.code(),
                odds.name()
            )?;
            for value in rating.values.into_iter().flatten() {
                write!(lines, " {value:.3e}")?;
            }
            writeln!(lines)?;
        }
    }
    Ok(lines)
}

#[test]
fn the_signature_is_unchanged() {
    let (recorded, found) = (fs::read_to_string(PATH).unwrap_or_default(), signature().unwrap());
    if recorded != found {
        fs::write(PATH, &found).unwrap();
    }
    assert_eq!(recorded, found);
}
