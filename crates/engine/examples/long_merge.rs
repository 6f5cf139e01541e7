//! How often the engine makes the next largest tile from a crowded start. Most games end in the last
//! 2,048 of tile total before 32768, so that tells weights apart at a small part of the cost of whole games.
//!
//! Usage: `long_merge TRIES DEPTH|MILLISECONDSms [WEIGHTS] [START…]`

mod common;

use std::error::Error;

use tilewise_engine::{Engine, Limit};
use tilewise_rules::{Board, Game, Odds, Position, face_value};

/// The last 2,048 before 32768 and before 65536, and then the last 512 from a snake and from a block.
const STARTS: [&str; 5] = [
    "edcb001200000001",
    "fedc012b00000001",
    "edcb219a11000001",
    "edc2ba9112100001",
    "eda2cb9112100001",
];
const USAGE: &str = "usage: long_merge TRIES DEPTH|MILLISECONDSms [WEIGHTS] [START…]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [tries, limit, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let limit = match limit.strip_suffix("ms") {
        Some(ms) => Limit::ms(ms.parse()?),
        None => Limit::depth(limit.parse()?),
    };
    let (mut engine, mut starts, tries) = (Engine::built_in(), Vec::new(), tries.parse::<u64>()?);
    for argument in rest {
        match Board::from_code(argument) {
            Ok(start) => starts.push(start),
            Err(_) => engine = Engine::from_weights(&std::fs::read(argument)?)?,
        }
    }
    if starts.is_empty() {
        starts.extend(STARTS.iter().flat_map(|code| Board::from_code(code)));
    }
    for start in starts {
        let goal = start.top_exponent() + 1;
        let made = (0..tries).filter(|&seed| {
            let game = Game::from_position(Position::start(start), Odds::Classic, Some(seed));
            let game = common::play(game, usize::MAX, |board| {
                (board.top_exponent() < goal)
                    .then(|| engine.rate(board, Odds::Classic, limit, &common::cpu_ms).best)?
            });
            game.position().board.top_exponent() == goal
        });
        let share = made.count() as f64 / tries as f64;
        let error = (share * (1.0 - share) / tries as f64).sqrt();
        println!(
            "{} to {}: {:.1}% ± {:.1}",
            start.code(),
            face_value(goal),
            100.0 * share,
            100.0 * error
        );
    }
    Ok(())
}
