//! The evaluation for 5x5 and 6x6 against counting empty cells, under the same search and clock.

mod common;

use common::{cpu_ms, estimate, play};
use tilewise_engine::{Engine, Limit, Pace};
use tilewise_rules::{Board, Game, Odds, Position};

const FIRST_SEED: u64 = 8000;
const MS_PER_MOVE: f64 = 1.0;
/// Games on the large boards outlast any benchmark, so these begin where a long game would be:
/// with a chain of big tiles that leaves 15 cells free.
const CROWDED: [&str; 2] =
    ["kjihg bcdef 00000 00000 10001", "vutsrq klmnop jihgfe 000bcd 000000 100001"];
const MOVE_CAP: usize = 2000;

fn count_empty_cells(board: &Board) -> f32 {
    (board.empty_cells().count() + 1) as f32 / (board.size().cells() + 1) as f32
}

fn main() {
    let lines = Engine::built_in();
    let empties = lines.clone().with_heuristic(count_empty_cells);
    let mut players = [("lines", lines), ("empty cells", empties)];

    for code in CROWDED {
        let board: Board = code.parse().expect("the code is valid");
        for (name, engine) in &mut players {
            let start =
                |seed| Game::from_position(Position::start(board), Odds::Classic, Some(seed));
            let (ends, pace) = play_games(engine, 10, MOVE_CAP, start);
            let moves: Vec<f64> = ends.iter().map(|end| end.moves as f64).collect();
            let survivors = ends.iter().filter(|end| end.moves == MOVE_CAP).count();
            println!(
                "{} {name}: {survivors} of {} games last {MOVE_CAP} moves, mean {}, {pace:.2} ms a move",
                board.size().name(),
                ends.len(),
                estimate(&moves, 0)
            );
        }
    }
}

/// How the games ended, and the mean milliseconds a move.
fn play_games(
    engine: &mut Engine,
    games: u64,
    max_moves: usize,
    start: impl Fn(u64) -> Game,
) -> (Vec<Position>, f64) {
    let started = cpu_ms();
    let end_of = |seed| {
        let mut pace = Pace::new(MS_PER_MOVE, Limit::ms(20.0 * MS_PER_MOVE));
        *play(start(seed), max_moves, |board| pace.choose(engine, board, Odds::Classic, &cpu_ms))
            .position()
    };
    let ends: Vec<Position> = (FIRST_SEED..FIRST_SEED + games).map(end_of).collect();
    let moves: usize = ends.iter().map(|end| end.moves).sum();
    (ends, (cpu_ms() - started) / moves as f64)
}
