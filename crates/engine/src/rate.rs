//! Rating a board of any size.

use tilewise_rules::{Board, Odds, Rules};

use crate::bitboard::Bitboard;
use crate::engine::Engine;
use crate::rating::{Clock, Limit, Rating};
use crate::search;
use crate::small_search::SmallSearch;
use crate::trust::{Trust, Worth};

/// A search that is done in slices.
#[derive(Clone)]
pub struct Search {
    board: Board,
    odds: Odds,
    small: SmallSearch,
    general: search::Search,
}

impl Search {
    pub fn new(board: Board, odds: Odds, limit: Limit) -> Self {
        let (small, general) = (SmallSearch::new(limit), search::Search::new(board, odds, limit));
        Self { board, odds, small, general }
    }

    /// Works for up to `slice_ms`, and gives the rating once the limit is reached. Each call makes
    /// some progress, however short its slice.
    pub fn work(&mut self, engine: &mut Engine, clock: Clock, slice_ms: f64) -> Option<Rating> {
        let rules = Rules { size: self.board.size(), odds: self.odds };
        engine.prepare(rules);
        let (rating, has_data) = match engine.small_model(&self.board, self.odds) {
            Some(model) => (self.small.work(model, &self.board, clock, slice_ms)?, true),
            None => (
                self.general.work(&mut engine.models, clock, slice_ms)?,
                engine.models.network.is_some() && Bitboard::fit(&self.board).is_some(),
            ),
        };
        engine.models.slides += std::mem::take(&mut self.small.slides);
        let worth = if has_data { Trust::of(rules).worth } else { Worth::Order };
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
