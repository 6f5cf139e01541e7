//! Exact values on 2x4, solved as they are asked for.
//!
//! Each move adds 2 or 4 to the tile total, so no game skips two totals in a row. The data file has
//! the value of every reachable board at such pairs of totals, the *landings*, and a walk only has
//! to go as far as the next.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::book::Book;
use super::by_points::{Node, Values};

/// Solved boards that are kept from one search to the next, at up to 20 bytes each.
const MOST_KEPT: usize = 1_000_000;

/// Just under a power of two, a total takes many tiles and so has few boards.
pub fn is_landing(total: u32) -> bool {
    total % 64 >= 60
}

#[derive(Clone, Default)]
pub(crate) struct Exact {
    landings: Arc<Book>,
    /// By half the tile total. Small maps stay in the cache, and grow without a long pause.
    solved: Vec<FxHashMap<u32, f32>>,
    count: usize,
}

impl Exact {
    pub(crate) fn new(landings: Book) -> Self {
        Self { landings: Arc::new(landings), ..Self::default() }
    }

    /// To be called between searches: within one, forgetting would repeat work without end.
    pub(crate) fn tidy(&mut self) {
        if self.count > MOST_KEPT {
            (self.solved, self.count) = (Vec::new(), 0);
        }
    }
}

impl Values for Exact {
    const IS_EXACT: bool = true;

    #[inline(always)]
    fn known(&mut self, Node { after, total, .. }: Node) -> Option<f32> {
        let solved = self.solved.get(total as usize / 2).and_then(|map| map.get(&(after.0 as u32)));
        solved.copied().or_else(|| is_landing(total).then(|| self.landings.get(after))?)
    }

    fn keep(&mut self, Node { after, total, .. }: Node, points: f32) {
        let layer = total as usize / 2;
        if self.solved.len() <= layer {
            self.solved.resize_with(layer + 1, FxHashMap::default);
        }
        self.solved[layer].insert(after.0 as u32, points);
        self.count += 1;
    }
}
