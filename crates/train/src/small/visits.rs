//! How likely a game is to meet each board.

use rustc_hash::FxHashMap;
use tilewise_rules::Bitboard;

use crate::solution::Solution;

/// Boards that are less likely than this are not played on from.
const RAREST: f32 = 1e-7;
/// How much the game after the largest tile counts, which perfect play seldom makes. People
/// review their best games.
const PAST_THE_TOP: f32 = 0.3;
/// A move that loses this share counts as half a contender.
const CLOSE: f32 = 0.03;

pub(super) struct Visit {
    pub(super) after: Bitboard,
    pub(super) points: f32,
    /// That the game, if it gets this far, has this slid board among its choices.
    pub(super) chance: f32,
    /// The same, counting only choices that are nearly the best.
    pub(super) contends: f32,
    chosen: f32,
}

/// `liking` is how readily the player makes a move, from its share of the best move's points.
pub(super) fn visits(solution: &Solution, liking: impl Fn(f32) -> f32) -> Vec<Visit> {
    let shape = solution.shape();
    // The chance of each position at this tile total, and at the next two.
    let mut layers: [FxHashMap<Bitboard, f32>; 3] = Default::default();
    for (board, chance) in solution.openings() {
        let layer = &mut layers[board.total() as usize / 2 - 2];
        *layer.entry(shape.canonical(board)).or_default() += chance as f32;
    }
    let mut visits = Vec::new();
    for total in (4..).step_by(2) {
        let alive: f32 = layers.iter().flat_map(|layer| layer.values()).sum();
        if alive == 0.0 {
            break;
        }
        let weight =
            if total <= 1 << (shape.size.cells() + 1) { 1.0 } else { PAST_THE_TOP } / alive;
        let mut afters: FxHashMap<Bitboard, Visit> = FxHashMap::default();
        for (board, chance) in std::mem::take(&mut layers[0]) {
            let mut moves = Vec::with_capacity(4);
            for slid in shape.slides(board).into_iter().flatten() {
                let after = shape.canonical(slid.after);
                let visit = afters.entry(after).or_insert_with(|| {
                    let points = solution.get(after, total).expect("games reach it");
                    Visit { after, points, chance: 0.0, contends: 0.0, chosen: 0.0 }
                });
                moves.push((after, slid.gained + visit.points + 1.0));
            }
            let best = moves.iter().map(|&(_, points)| points).fold(0.0, f32::max);
            let likings: f32 = moves.iter().map(|&(_, points)| liking(points / best)).sum();
            for (after, points) in moves {
                afters.entry(after).and_modify(|visit| {
                    let behind = (1.0 - points / best) / CLOSE;
                    visit.chance += chance * weight;
                    visit.contends += chance * weight / (1.0 + behind * behind);
                    visit.chosen += chance * liking(points / best) / likings;
                });
            }
        }
        layers.rotate_left(1);
        for visit in afters.values().filter(|visit| visit.chosen * weight >= RAREST) {
            for (board, up, chance) in solution.dealt(visit.after) {
                let position = layers[up - 1].entry(shape.canonical(board));
                *position.or_default() += visit.chosen * chance as f32;
            }
        }
        visits.extend(afters.into_values());
    }
    visits
}
