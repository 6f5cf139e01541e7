//! Rating a board smaller than 4x4, to a depth or against a clock.

use tilewise_rules::{Board, Size};
use tilewise_small::{Model, Pass, is_exact};

use crate::rating::{Clock, Limit, Rating};

#[derive(Clone)]
pub(crate) struct SmallSearch {
    limit: Limit,
    deadline: Option<f64>,
    /// The deepest finished pass.
    rating: Rating,
    pass: Option<Pass>,
    pub(crate) slides: u64,
}

impl SmallSearch {
    pub(crate) fn new(limit: Limit) -> Self {
        Self { limit, deadline: None, rating: Rating::default(), pass: None, slides: 0 }
    }

    /// `model` must cover the board, which must be the same in each call.
    pub(crate) fn work(
        &mut self,
        model: &mut Model,
        board: &Board,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Rating> {
        let (now, last_depth) = (clock(), self.limit.last_depth());
        let ms = self.limit.ms.filter(|_| !is_exact(board.size()));
        let deadline = *self.deadline.get_or_insert(ms.map_or(f64::MAX, |ms| now + ms.max(0.0)));
        let pause = deadline.min(now + slice_ms);
        while self.rating.depth < last_depth {
            // Against a clock it deepens step by step, so that there is always an answer.
            let depth = if ms.is_some() { self.rating.depth + 1 } else { last_depth };
            let pass = self.pass.get_or_insert_with(|| model.pass(board, depth));
            let values = pass.work(model, &|| clock() >= pause);
            self.slides += pass.take_slides();
            let Some(values) = values else {
                return (clock() >= deadline).then_some(self.rating);
            };
            let health = values.map(|points| Some(health(board.size(), points?)));
            let best = Rating::best_of(values);
            (self.rating, self.pass) =
                (Rating { best, values, health, depth, ..self.rating }, None);
            if ms.is_some() && clock() >= deadline {
                break;
            }
        }
        Some(self.rating)
    }
}

/// The chance of outliving a clock that stops at random after 300 moves on average, for a game that
/// expects these points and has about two crises ahead of it.
fn health(size: Size, points: f32) -> f32 {
    // Each new tile goes on to be merged about once for each cell.
    let moves = points / (2.2 * (size.cells() as f32 - 1.5));
    let outlived_by_clock = 1.0 / (1.0 + moves / 600.0);
    1.0 - outlived_by_clock * outlived_by_clock
}
