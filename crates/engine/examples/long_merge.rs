//! How often the engine gets through the last 2,048 of tile total before 32768, and before 65536.
//! Most games end there, so this tells weights apart at a small part of the cost of whole games.
//!
//! Usage: `long_merge TRIES DEPTH [WEIGHTS]`

use std::error::Error;

use fastrand::Rng;
use tilewise_engine::Engine;
use tilewise_rules::{Board, Odds, Spawn, face_value};

const STARTS: [(&str, u8); 2] = [("edcb 0012 0000 0001", 15), ("fedc 012b 0000 0001", 16)];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (tries, depth, mut engine): (u64, u8, _) = match &arguments[..] {
        [tries, depth] => (tries.parse()?, depth.parse()?, Engine::built_in()),
        [tries, depth, path] => {
            (tries.parse()?, depth.parse()?, Engine::from_weights(&std::fs::read(path)?)?)
        }
        _ => return Err("usage: long_merge TRIES DEPTH [WEIGHTS]".into()),
    };
    for (start, goal) in STARTS {
        let start = start.parse()?;
        let made = (0..tries).filter(|&seed| reaches(&mut engine, start, goal, depth, seed));
        let share = made.count() as f64 / tries as f64;
        let error = (share * (1.0 - share) / tries as f64).sqrt();
        println!("{}: {:.1}% ± {:.1}", face_value(goal), 100.0 * share, 100.0 * error);
    }
    Ok(())
}

fn reaches(engine: &mut Engine, mut board: Board, goal: u8, depth: u8, seed: u64) -> bool {
    let rng = &mut Rng::with_seed(seed);
    while board.top_exponent() < goal {
        let best = engine.rate_to_depth(board, Odds::Classic, depth).best;
        let Some(slide) = best.and_then(|direction| board.slide(direction)) else { return false };
        let empty: Vec<usize> = slide.board.empty_cells().collect();
        let exponent = if rng.u32(..Odds::Classic.four_in()) == 0 { 2 } else { 1 };
        let spawn = Spawn { cell: empty[rng.usize(..empty.len())] as u8, exponent };
        board = slide.board.with_spawn(spawn).expect("the cell is empty");
    }
    true
}
