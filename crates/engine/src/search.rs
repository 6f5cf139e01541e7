//! Rating the four directions of a board of any size.

mod evaluator;
mod tree;

use tilewise_jobs::{Rating, Trust, Worth};
use tilewise_rules::{Board, Direction, Odds, Rules};

pub(crate) use evaluator::{Evaluator, Reply};
use tree::{Paused, Progress, Tree};

use crate::by_health::ByHealth;
use crate::engine::Engine;
use crate::limit::{Clock, Limit};
use crate::network::{fit, with_familiar_block};
use crate::small::{ByPoints, Source};

/// A search that is done in slices.
#[derive(Clone)]
pub struct Search {
    board: Board,
    odds: Odds,
    limit: Limit,
    /// `None` until the first slice.
    deadline: Option<f64>,
    /// Directions that are no longer searched or rated.
    dropped: [bool; 4],
    /// The deepest finished pass.
    rating: Rating,
    pass: Pass,
}

/// A look at every direction to one depth.
#[derive(Clone, Default)]
struct Pass {
    depth: u8,
    direction: usize,
    values: [Option<f32>; 4],
    trail: Vec<Progress>,
}

/// The time that a call may take, and the count of slides that it adds to.
pub(crate) struct Slice<'a> {
    pub(crate) clock: Clock<'a>,
    pub(crate) ms: f64,
    pub(crate) slides: &'a mut u64,
}

impl Search {
    pub fn new(board: Board, odds: Odds, limit: Limit) -> Self {
        let (dropped, rating, pass) = Default::default();
        Self { board, odds, limit, deadline: None, dropped, rating, pass }
    }

    /// Works for up to `slice_ms`, and gives the rating once the limit is reached. Each call makes
    /// some progress, however short its slice.
    pub fn work(&mut self, engine: &mut Engine, clock: Clock, slice_ms: f64) -> Option<Rating> {
        let (board, rules) = (self.board, Rules { size: self.board.size(), odds: self.odds });
        engine.prepare(rules);
        let Engine { network, grid, table, small, slides, .. } = engine;
        let (slice, worth) = (Slice { clock, ms: slice_ms, slides }, Trust::of(rules).worth);
        let small = small.iter_mut().find(|model| model.covers(&board, self.odds));
        let rating = match (small.map(|model| &mut model.source), network, fit(&board)) {
            (Some(Source::Exact(exact)), ..) => {
                self.deadline.is_none().then(|| exact.tidy());
                self.work_with(&mut ByPoints::new(rules.size, exact), slice)
            }
            (Some(Source::Learnt(learnt)), ..) => {
                self.work_with(&mut ByPoints::new(rules.size, learnt), slice)
            }
            (_, Some(model), Some(fitted)) => {
                let root = with_familiar_block(fitted);
                self.work_with(&mut ByHealth { model, root, table, rules }, slice)
            }
            _ => {
                return self
                    .work_with(&mut ByHealth { model: grid, root: board, table, rules }, slice);
            }
        };
        Some(Rating { worth, ..rating? })
    }

    pub(crate) fn finish(&mut self, engine: &mut Engine, clock: Clock) -> Rating {
        loop {
            if let Some(rating) = self.work(engine, clock, f64::INFINITY) {
                return rating;
            }
        }
    }

    /// Lets a finished search go one move deeper, by the same deadline.
    pub(crate) fn extend(&mut self, dropped: [bool; 4]) {
        self.limit.depth = Some(self.rating.depth + 1);
        self.dropped = dropped;
    }

    pub(crate) fn work_with<E: Evaluator>(
        &mut self,
        evaluator: &mut E,
        slice: Slice,
    ) -> Option<Rating> {
        let (clock, ms) = (slice.clock, self.limit.ms.filter(|_| !E::IS_EXACT));
        let now = clock();
        if self.deadline.is_none() {
            // Against a clock it deepens step by step, so that there is always an answer.
            self.pass.depth = if ms.is_some() { 1 } else { self.limit.last_depth() };
        }
        let deadline = *self.deadline.get_or_insert(ms.map_or(f64::MAX, |ms| now + ms.max(0.0)));
        let pause = deadline.min(now + slice.ms);
        let mut tree = Tree {
            evaluator,
            new_tiles: self.odds.new_tiles(),
            trail: std::mem::take(&mut self.pass.trail),
            is_late: &|| clock() >= pause,
            slides: 0,
            next_clock_reading: E::SLIDES_PER_CLOCK_READING,
        };
        let outcome = self.deepen(&mut tree, &|| clock() >= deadline);
        *slice.slides += tree.slides;
        self.pass.trail = tree.trail;
        (outcome.is_ok() || clock() >= deadline).then_some(self.rating)
    }

    fn deepen<E: Evaluator>(
        &mut self,
        tree: &mut Tree<E>,
        is_over: &dyn Fn() -> bool,
    ) -> Result<(), Paused> {
        while self.pass.depth <= self.limit.last_depth() {
            let pass = &mut self.pass;
            let replies = tree.evaluator.first_replies(&self.board, pass.depth);
            while let Some(reply) = replies.get(pass.direction) {
                if !self.dropped[pass.direction] {
                    pass.values[pass.direction] = tree.value(reply)?;
                }
                pass.direction += 1;
            }
            self.rating = self.rate(tree.evaluator);
            self.pass = Pass { depth: self.pass.depth + 1, ..Pass::default() };
            if self.pass.depth <= self.limit.last_depth() && is_over() {
                break;
            }
        }
        Ok(())
    }

    fn rate(&self, evaluator: &impl Evaluator) -> Rating {
        let figures = Direction::ALL.map(|direction| {
            let value = self.pass.values[direction as usize]?;
            Some(evaluator.figures(&self.board, self.board.slide(direction)?.gained as f32, value))
        });
        let (values, health) = (figures.map(|it| Some(it?.0)), figures.map(|it| Some(it?.1)));
        let (best, depth) = (Rating::best_of(values), self.pass.depth);
        Rating { best, values, health, depth, worth: Worth::Order }
    }
}
