//! What the shares that self-play has taught are worth in points.

use super::learner::Learner;
use super::play::{Dealer, State};
use super::rounding::contents;
use crate::book::Book;
use crate::learnt::Learnt;
use crate::network::{Network, share, tile_score};
use crate::shape::Slid;
use crate::tuples::{STAGES, last_total};
use crate::walk::{Walk, replies};

/// Play without search scores far less, and deeper play takes too long.
const REACH: u8 = 3;

/// Sets each stage's ceiling so that shares of it add up to what the network's games go on to score.
pub(super) fn measure(learner: &mut Learner, dealer: &mut Dealer, games: u64) {
    // A search needs ceilings itself, so the first come from games without one.
    set_by_games(learner, dealer, games, |learner, state| {
        Some(learner.best_move(state, |_| 0.0)?.0)
    });
    let shape = dealer.shape;
    let network = Network::from_bytes(&shape, contents(learner, 0.0));
    let (mut values, mut walk) =
        (Learnt::new(network, Book::default()), Walk::new(shape, dealer.odds));
    set_by_games(learner, dealer, games, |_, State { board, total }| {
        let slides = shape.slides(board).into_iter().flatten();
        let moves = slides.zip(replies(&shape, board, total, REACH).into_iter().flatten());
        let valued = moves.filter_map(|(slid, (node, gained))| {
            Some((slid, gained + walk.value(node, &mut values, &|| false)?))
        });
        valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(slid, _)| slid)
    });
}

fn set_by_games(
    learner: &mut Learner,
    dealer: &mut Dealer,
    games: u64,
    mut player: impl FnMut(&Learner, State) -> Option<Slid>,
) {
    // One board that is taken to last to its stage's end settles the stages that no game reaches.
    let (last, cells) = (f64::from(last_total(dealer.shape.size)), dealer.shape.size.cells());
    let score_at_end = |stage| cells as f64 * last * (stage + 1) as f64 / STAGES as f64;
    let mut sums: [(f64, f64); STAGES] = std::array::from_fn(|stage| (score_at_end(stage), 1.0));
    for _ in 0..games {
        let (mut state, mut line) = (dealer.opening(), Vec::new());
        while let Some(slid) = player(learner, state) {
            line.push((slid, learner.see(slid.after, state.total)));
            state = dealer.deal(State { board: slid.after, ..state });
        }
        let mut further = 0.0;
        for (slid, seen) in line.iter().rev() {
            let share = f64::from(share(learner.log_odds(seen)));
            sums[seen.stage].0 += further + share * f64::from(tile_score(slid.after));
            sums[seen.stage].1 += share;
            further += f64::from(slid.gained);
        }
    }
    for (stage, (points, shares)) in learner.stages.iter_mut().zip(sums) {
        stage.ceiling = (points / shares) as f32;
    }
}
