//! Sharing a game's thinking time among its moves.

use tilewise_rules::{Board, Direction, Odds, Rules, Size};

use crate::engine::Engine;
use crate::limit::{Clock, Limit};
use crate::search::Search;

/// A further move of depth takes about this many times as long as all before it.
const GROWTH: f64 = 2.5;
/// However safe a board looks, its search goes on until it has had this share of a move's time.
/// The network is least sure of boards that good play seldom meets, and those can look safe.
const LEAST_SHARE: f64 = 0.06;
/// A direction that is far ahead is still followed this far, in case it is a trap.
const CHECKED_DEPTH: u8 = 4;

/// A player that averages a given time per move, and spends most of it where games are lost.
///
/// What a further move of depth gains is in proportion to the risk in the position, and is nothing
/// once one direction is clearly best. So easy moves are made at once and their time is saved.
pub struct Pace {
    ms_per_move: f64,
    limit: Limit,
    saved_ms: f64,
}

impl Pace {
    /// `limit` holds for each move, however much time has been saved.
    pub fn new(ms_per_move: f64, limit: Limit) -> Self {
        Self { ms_per_move, limit, saved_ms: 0.0 }
    }

    /// The direction to play, or `None` on a dead board.
    pub fn choose(
        &mut self,
        engine: &mut Engine,
        board: Board,
        odds: Odds,
        clock: Clock,
    ) -> Option<Direction> {
        engine.prepare(Rules { size: board.size(), odds });
        let started = clock();
        self.saved_ms += self.ms_per_move;
        let ms = self.saved_ms.min(self.limit.ms.unwrap_or(f64::MAX));
        if let Some(model) = engine.small.iter_mut().find(|model| model.covers(&board, odds)) {
            let worth_ms = self.saved_ms * f64::from(model.stakes(&board)) / thrift(board.size());
            let ms = Some(ms.min(worth_ms));
            let best = engine.rate(board, odds, Limit { ms, ..self.limit }, clock).best;
            self.saved_ms -= clock() - started;
            return best;
        }
        let last_depth = Limit { ms: Some(ms), ..self.limit }.last_depth();
        let mut search = Search::new(board, odds, Limit { depth: Some(1), ms: Some(ms) });
        // Each direction's health at the last depth to which it was searched.
        let mut known = [None; 4];
        let mut depth = 1;
        loop {
            let rating = search.finish(engine, clock);
            let best = rating.best? as usize;
            let spent = clock() - started;
            let health = rating.health[best]?;
            let risk = (1.0 - health) * health + 1e-6;
            // A dropped direction comes back if the favourite turns out to be no better.
            known = std::array::from_fn(|way| rating.health[way].or(known[way]));
            let floor = health - risk * margin(depth);
            let dropped = known.map(|other| other.is_none_or(|other| other < floor));
            let is_forced = known.iter().flatten().count() == 1;
            let is_alone = dropped.into_iter().filter(|dropped| !dropped).count() == 1;
            let decided = is_forced || (is_alone && depth >= CHECKED_DEPTH);
            let worth_ms = (self.saved_ms * f64::from(risk) / thrift(board.size()))
                .max(self.ms_per_move * LEAST_SHARE)
                .min(ms / GROWTH);
            let out_of_time = rating.depth < depth || (depth > 1 && spent >= worth_ms);
            if decided || out_of_time || depth == last_depth {
                self.saved_ms -= spent;
                return rating.best;
            }
            search.extend(dropped);
            depth += 1;
        }
    }
}

/// How far behind the best, as a share of the risk, a direction may be and still get searched.
/// It is wide because the costly errors are moves that look far worse than they are.
fn margin(depth: u8) -> f32 {
    0.3 + 4.0 / f32::from(depth).powi(2)
}

/// A move may use the savings times its risk over this. At typical risks the savings then last for
/// thousands of moves, from one crisis to the next, or for dozens where games are short.
fn thrift(size: Size) -> f64 {
    if size.cells() < Size::STANDARD.cells() { 10.0 } else { 300.0 }
}
