//! Rating the four directions of a position.

mod model;
mod table;
mod tree;

use tilewise_rules::{Board, Direction, Odds, Rules};

pub use model::one_move_earlier;
pub(crate) use model::{Model, Spawns};
pub(crate) use table::Table;
use tree::{Paused, Progress, Tree};

use crate::bitboard::Bitboard;
use crate::grid::Grid;
use crate::network::Network;
use crate::rating::{Clock, Limit, Rating};

/// The evaluations that a search can use, and its memory of earlier searches.
#[derive(Clone)]
pub(crate) struct Models {
    /// Without it, 4x4 is searched like any other grid.
    pub(crate) network: Option<Network>,
    pub(crate) grid: Grid,
    pub(crate) table: Table,
    pub(crate) slides: u64,
}

/// A search that is done in slices.
#[derive(Clone)]
pub(crate) struct Search {
    board: Board,
    odds: Odds,
    limit: Limit,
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
    health: [Option<f32>; 4],
    trail: Vec<Progress>,
}

impl Search {
    pub(crate) fn new(board: Board, odds: Odds, limit: Limit) -> Self {
        // Against a clock it deepens step by step, so that there is always an answer.
        let depth = if limit.ms.is_some() { 1 } else { limit.last_depth() };
        let pass = Pass { depth, ..Pass::default() };
        Self {
            board,
            odds,
            limit,
            deadline: None,
            dropped: [false; 4],
            rating: Rating::default(),
            pass,
        }
    }

    /// Works for up to `slice_ms`, and gives the rating once the limit is reached. Each call makes
    /// some progress, however short its slice.
    pub(crate) fn work(
        &mut self,
        models: &mut Models,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Rating> {
        let Models { network, grid, table, slides } = models;
        match Bitboard::fit(&self.board).zip(network.as_mut()) {
            Some((root, network)) => self.work_with(network, root, table, slides, clock, slice_ms),
            None => self.work_with(grid, self.board, table, slides, clock, slice_ms),
        }
    }

    pub(crate) fn finish(&mut self, models: &mut Models, clock: Clock) -> Rating {
        loop {
            if let Some(rating) = self.work(models, clock, f64::INFINITY) {
                return rating;
            }
        }
    }

    /// Lets a finished search go one move deeper, by the same deadline.
    pub(crate) fn extend(&mut self, dropped: [bool; 4]) {
        self.limit.depth = Some(self.rating.depth + 1);
        self.dropped = dropped;
    }

    fn work_with<M: Model>(
        &mut self,
        model: &mut M,
        root: M::Board,
        table: &mut Table,
        slides: &mut u64,
        clock: Clock,
        slice_ms: f64,
    ) -> Option<Rating> {
        let now = clock();
        let deadline =
            *self.deadline.get_or_insert(self.limit.ms.map_or(f64::MAX, |ms| now + ms.max(0.0)));
        let pause = deadline.min(now + slice_ms);
        let rules = Rules { size: self.board.size(), odds: self.odds };
        let afters = model.slides(&root);
        let mut trail = std::mem::take(&mut self.pass.trail);
        let mut tree = Tree {
            model,
            table,
            rules,
            trail: &mut trail,
            is_late: &|| clock() >= pause,
            slides: *slides,
            next_clock_reading: *slides + M::SLIDES_PER_CLOCK_READING,
        };
        let outcome = self.deepen(&mut tree, afters);
        *slides = tree.slides;
        self.pass.trail = trail;
        (outcome.is_ok() || clock() >= deadline).then_some(self.rating)
    }

    fn deepen<M: Model>(
        &mut self,
        tree: &mut Tree<M>,
        afters: [(M::Board, f32); 4],
    ) -> Result<(), Paused> {
        while self.pass.depth <= self.limit.last_depth() {
            let pass = &mut self.pass;
            while pass.direction < 4 {
                let (after, guess) = &afters[pass.direction];
                if *guess > 0.0 && !self.dropped[pass.direction] {
                    let health =
                        if pass.depth == 1 { *guess } else { tree.expect(after, pass.depth - 1)? };
                    pass.health[pass.direction] = Some(health);
                }
                pass.direction += 1;
            }
            self.rating = self.rate(tree.model.points_at_full_health(&self.board, self.odds));
            self.pass = Pass { depth: self.pass.depth + 1, ..Pass::default() };
        }
        Ok(())
    }

    fn rate(&self, points_at_full_health: f32) -> Rating {
        let Pass { depth, health, .. } = self.pass;
        let values = Direction::ALL.map(|direction| {
            // Even a fatal move scores its own merges.
            let gained = self.board.slide(direction)?.gained as f32;
            Some(gained.max(health[direction as usize]? * points_at_full_health))
        });
        let health = std::array::from_fn(|direction| values[direction].and(health[direction]));
        let best = Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, values[direction as usize]?)))
            .reduce(|best, other| if other.1 > best.1 { other } else { best });
        Rating {
            best: best.map(|(direction, _)| direction),
            values,
            health,
            depth,
            ..Rating::default()
        }
    }
}
