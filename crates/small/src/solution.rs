//! Solving a whole size: the judge of the engine, and the teacher of its 3x3 network.
//!
//! Every move adds 2 or 4 to the tile total, so slid boards fall into layers. They are listed going
//! up, and valued coming down.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use tilewise_rules::{Board, Rules, Size};

use crate::shape::{Packed, Shape, Slid, new_tiles, total};
use crate::tuples::last_total;

/// Neighbours in a layer lead to much the same boards, so each thread takes a run of them.
const RUN: usize = 4096;

/// The canonical slid boards of one tile total in rising order, and their further points.
#[derive(Default)]
struct Layer {
    boards: Vec<Packed>,
    points: Vec<f32>,
}

impl Layer {
    fn get(&self, board: Packed) -> Option<f32> {
        self.boards.binary_search(&board).ok().map(|index| self.points[index])
    }

    fn entries(&self) -> impl Iterator<Item = (Packed, f32)> {
        self.boards.iter().copied().zip(self.points.iter().copied())
    }
}

/// The further points of perfect play, for every board that a game can reach.
pub struct Solution {
    shape: Shape,
    tiles: [(u32, f64); 2],
    /// By half the tile total.
    layers: Vec<Layer>,
}

impl Solution {
    pub fn is_possible(size: Size) -> bool {
        size.cells() <= 9
    }

    /// Works on rayon's threads, and tells `progress` the layers done and in all. `None` at once
    /// unless the size [can be solved](Self::is_possible).
    pub fn new(rules: Rules, progress: &dyn Fn(u64, u64)) -> Option<Self> {
        let shape = Self::is_possible(rules.size).then(|| Shape::new(rules.size))?;
        let mut solution = Self { shape, tiles: new_tiles(rules.odds), layers: Vec::new() };
        let openings: Vec<_> = solution.openings().map(|(board, _)| board).collect();
        // Each layer is met twice.
        let (mut done, steps) = (0, u64::from(last_total(rules.size)));
        solution.layers = solution.solve_from(&openings, 0, &mut || {
            done += 1;
            progress(done.min(steps), steps);
        });
        Some(solution)
    }

    /// Slid boards, one for each set of symmetries.
    pub fn board_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.boards.len()).sum()
    }

    /// The mean score of perfect play.
    pub fn optimum(&self) -> f64 {
        let best = |board| self.best(board, |after| self.get(after, total(board)));
        self.openings().map(|(board, chance)| chance * best(board)).sum()
    }

    /// The further points of each legal direction. A board that no game reaches is solved afresh.
    /// `None` for another size, or over [`MAX_TOTAL`](crate::MAX_TOTAL).
    pub fn rate(&self, board: &Board) -> Option<[Option<f32>; 4]> {
        let board = self.shape.pack(board)?;
        let total = total(board);
        let fresh = self.solve_from(&[board], total as usize / 2, &mut || {});
        let points = |Slid { after, gained }| {
            let after = self.shape.canonical(after);
            Some(gained + self.get(after, total).or_else(|| fresh[0].get(after))?)
        };
        Some(self.shape.slides(board).map(|slid| slid.and_then(points)))
    }

    /// `after` must be canonical.
    pub(crate) fn get(&self, after: Packed, total: u32) -> Option<f32> {
        self.layers.get(total as usize / 2)?.get(after)
    }

    /// Each slid board with its tile total and its further points.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Packed, u32, f32)> {
        let layers = self.layers.iter().zip((0..).step_by(2));
        layers.flat_map(|(layer, total)| layer.entries().map(move |(at, v)| (at, total, v)))
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    pub(crate) fn openings(&self) -> impl Iterator<Item = (Packed, f64)> {
        self.dealt(0).flat_map(|(first, _, chance)| {
            self.dealt(first).map(move |(second, _, then)| (second, chance * then))
        })
    }

    /// Each board that a new tile can make, how many layers up it is, and its chance.
    #[inline(always)]
    pub(crate) fn dealt(&self, after: Packed) -> impl Iterator<Item = (Packed, usize, f64)> {
        let (gaps, tiles) = (self.shape.gaps(after), self.tiles);
        let each = 1.0 / gaps.count() as f64;
        gaps.flat_map(move |gap| {
            tiles.map(|(up, chance)| (after | (gap * u64::from(up)), up as usize, each * chance))
        })
    }

    #[inline(always)]
    fn afters(&self, board: Packed) -> impl Iterator<Item = Packed> {
        self.shape.slides(board).into_iter().flatten().map(|slid| self.shape.canonical(slid.after))
    }

    #[inline(always)]
    fn best(&self, board: Packed, further: impl Fn(Packed) -> Option<f32>) -> f64 {
        let points = |Slid { after, gained }| {
            let further = further(self.shape.canonical(after)).expect("it was listed going up");
            f64::from(gained) + f64::from(further)
        };
        self.shape.slides(board).into_iter().flatten().map(points).fold(0.0, f64::max)
    }

    /// The layers from `first` up, with what follows from `starts` and is not in the solution.
    fn solve_from(&self, starts: &[Packed], first: usize, step: &mut dyn FnMut()) -> Vec<Layer> {
        let known = |layer: usize, after| self.layers.get(first + layer)?.get(after);
        let mut layers: Vec<Layer> = Vec::new();
        for &start in starts {
            let layer = total(start) as usize / 2 - first;
            layers.resize_with(layers.len().max(layer + 1), Layer::default);
            layers[layer].boards.extend(self.afters(start));
        }

        let mut at = 0;
        while let Some(Layer { boards, .. }) = layers.get_mut(at) {
            boards.retain(|&after| known(at, after).is_none());
            if !boards.is_empty() {
                boards.par_sort_unstable();
                boards.dedup();
                boards.shrink_to_fit();
                let runs: Vec<_> = boards.par_chunks(RUN).map(|run| self.next(run)).collect();
                layers.resize_with(layers.len().max(at + 3), Layer::default);
                for (up, boards) in runs.into_iter().flat_map(|run| (1..).zip(run)) {
                    layers[at + up].boards.extend(boards);
                }
            }
            at += 1;
            step();
        }

        let mut above: [FxHashMap<Packed, f32>; 2] = Default::default();
        for (at, layer) in layers.iter_mut().enumerate().rev() {
            let expected = |&after: &Packed| {
                let term = |(board, up, chance): (Packed, usize, f64)| {
                    let further = |next| above[up - 1].get(&next).copied();
                    chance * self.best(board, |next| further(next).or_else(|| known(at + up, next)))
                };
                self.dealt(after).map(term).sum::<f64>() as f32
            };
            layer.points = layer.boards.par_iter().with_min_len(RUN / 8).map(expected).collect();
            above.swap(0, 1);
            above[0] = layer.entries().collect();
            step();
        }
        layers
    }

    /// The slid boards that follow these, one layer up and two.
    fn next(&self, boards: &[Packed]) -> [FxHashSet<Packed>; 2] {
        let mut next: [FxHashSet<Packed>; 2] = Default::default();
        for &after in boards {
            self.dealt(after).for_each(|(board, up, _)| {
                self.afters(board).for_each(|after| _ = next[up - 1].insert(after));
            });
        }
        next
    }
}
