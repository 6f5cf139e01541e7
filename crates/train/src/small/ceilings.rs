//! What the shares that self-play has taught are worth in points.

use std::io;

use tilewise_engine::internals::small::{STAGES, last_total, share};
use tilewise_engine::{Engine, Rating};
use tilewise_rules::{Rules, Slid};

use super::file::pack;
use super::rounding::contents;
use super::student::Student;
use crate::dealer::{Dealer, State};

/// Play without search scores far less, and deeper play takes too long.
const DEPTH: u8 = 4;

/// Sets each stage's ceiling so that shares of it add up to what the network's games go on to score.
pub(super) fn measure(student: &mut Student, dealer: &mut Dealer, games: u64) -> io::Result<()> {
    // A search needs ceilings itself, so the first come from games without one.
    set_by_games(student, dealer, games, |student, state| {
        Some(student.best_move(state, |_| 0.0)?.0)
    });
    let (shape, odds) = (dealer.shape, dealer.odds);
    let file = pack(Rules { size: shape.size, odds }, &contents(student, 0.0), &[]);
    let mut engine = Engine::from_weights(&file).map_err(io::Error::other)?;
    set_by_games(student, dealer, games, |_, State { board, .. }| {
        let Rating { best, .. } = engine.rate_to_depth(board.board(shape.size), odds, DEPTH);
        shape.slides(board)[best? as usize]
    });
    Ok(())
}

fn set_by_games(
    student: &mut Student,
    dealer: &mut Dealer,
    games: u64,
    mut player: impl FnMut(&Student, State) -> Option<Slid>,
) {
    // One board that is taken to last to its stage's end settles the stages that no game reaches.
    let (last, cells) = (f64::from(last_total(dealer.shape.size)), dealer.shape.size.cells());
    let score_at_end = |stage| cells as f64 * last * (stage + 1) as f64 / STAGES as f64;
    let mut sums: [(f64, f64); STAGES] = std::array::from_fn(|stage| (score_at_end(stage), 1.0));
    for _ in 0..games {
        let (mut state, mut line) = (dealer.opening(), Vec::new());
        while let Some(slid) = player(student, state) {
            line.push((slid, student.see(slid.after, state.total)));
            state = dealer.after(state, slid.after);
        }
        let mut further = 0.0;
        for (slid, seen) in line.iter().rev() {
            let share = f64::from(share(student.log_odds(seen)));
            sums[seen.stage].0 += further + share * f64::from(slid.after.score());
            sums[seen.stage].1 += share;
            further += f64::from(slid.gained);
        }
    }
    for (stage, (points, shares)) in student.stages.iter_mut().zip(sums) {
        stage.ceiling = (points / shares) as f32;
    }
}
