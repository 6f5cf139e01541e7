//! How a game stood, from its start to its end.

use tilewise_engine::{Limit, Worth};
use tilewise_jobs::coaching::Point;

use crate::board::bits::modelled;
use crate::job_context::JobContext;
use crate::lessons::by_engine::depths;
use crate::lessons::shortlist::Judge;
use crate::player::policy::Slid;
use crate::player::rollout::Games;
use crate::record::Record;

const EVEN_POINTS: usize = 40;
/// For each chance: the most games, and the most moves.
const EFFORT: (u32, u32) = (400, 50_000);
/// A tile whose chance never came to this was not at stake, and its line alone would lie flat.
const WITHIN_REACH: u16 = 200;

/// The moves that a chart shows, from 1: evenly spread, and on both sides of those that mattered.
fn charted(record: &Record, marked: impl Iterator<Item = usize>) -> Vec<usize> {
    let last = record.moves.len();
    let even = (0..=EVEN_POINTS).map(|point| (point * last / EVEN_POINTS).max(1));
    let marked = marked.chain(record.top_move()).flat_map(|at| [at, at + 1]);
    let mut moves: Vec<usize> = even.chain(marked).filter(|at| (1..=last).contains(at)).collect();
    moves.sort_unstable();
    moves.dedup();
    moves
}

/// The engine's health. `None` where its values only put the moves in order.
pub(super) async fn health(
    cx: &JobContext,
    record: &Record,
    marked: impl Iterator<Item = usize>,
) -> Option<Vec<Point>> {
    let mut chart = Vec::new();
    for index in charted(record, marked) {
        let board = record.board(index);
        let rating = cx.rate(board, record.odds, Limit::depth(depths(&board)[0] + 1)).await;
        if rating.best.is_some() && rating.worth == Worth::Order {
            return None;
        }
        let health = rating.best.and_then(|best| rating.health[best as usize]).unwrap_or(0.0);
        let chance = (health * 1e3).round() as u16;
        chart.push(Point { move_index: index as u32, tile: 0, chance });
    }
    Some(chart)
}

/// The player's chance of the next big tile.
pub(super) async fn chances(
    judge: &Judge<'_>,
    record: &Record,
    marked: impl Iterator<Item = usize>,
) -> Vec<Point> {
    let goal = record.top() + 1;
    let mut outlooks = Vec::new();
    for index in charted(record, marked) {
        // A point is taken just after the move before, so that a mistake shows apart from its luck.
        let made = record.moves[index - 1];
        let first = modelled(&made.board).and_then(|board| Slid::all(board)[made.played as usize]);
        let games = match first {
            Some(_) if record.board(index).is_over() => Games::default(),
            Some(first) => Games::towards(judge.cx, judge.policy, first, goal, EFFORT).await,
            None => continue,
        };
        outlooks.push((index, games));
    }
    let was_at_stake = outlooks.iter().any(|(_, games)| games.chance_of(goal) >= WITHIN_REACH);
    let point = |(index, games): &(usize, Games)| {
        let is_early = !was_at_stake && record.board(*index).top_exponent() < record.top();
        let tile = goal - u8::from(is_early);
        Point { move_index: *index as u32, tile, chance: games.chance_of(tile) }
    };
    outlooks.iter().map(point).collect()
}
