//! Rating a board of any size.

use tilewise_rules::{Board, Odds, Rules};

use crate::engine::Engine;
use crate::rating::{Clock, Limit, Rating};
use crate::search;
use crate::trust::{Trust, Worth};

/// A search that is done in slices.
#[derive(Clone)]
pub struct Search {
    rules: Rules,
    general: search::Search,
}

impl Search {
    pub fn new(board: Board, odds: Odds, limit: Limit) -> Self {
        let rules = Rules { size: board.size(), odds };
        Self { rules, general: search::Search::new(board, odds, limit) }
    }

    /// Works for up to `slice_ms`, and gives the rating once the limit is reached. Each call makes
    /// some progress, however short its slice.
    pub fn work(&mut self, engine: &mut Engine, clock: Clock, slice_ms: f64) -> Option<Rating> {
        engine.prepare(self.rules);
        let rating = self.general.work(&mut engine.models, clock, slice_ms)?;
        let worth = engine.needs(self.rules).map_or(Trust::of(self.rules).worth, |_| Worth::Order);
        Some(Rating { worth, ..rating })
    }
}

impl Engine {
    /// A whole [`Search`] in one call.
    pub fn rate(&mut self, board: Board, odds: Odds, limit: Limit, clock: Clock) -> Rating {
        let mut search = Search::new(board, odds, limit);
        loop {
            if let Some(rating) = search.work(self, clock, f64::INFINITY) {
                return rating;
            }
        }
    }

    /// The same on every device, whatever was searched before.
    pub fn rate_to_depth(&mut self, board: Board, odds: Odds, depth: u8) -> Rating {
        self.rate(board, odds, Limit::depth(depth), &|| 0.0)
    }
}
