//! Perfect play, worked out for every board that a game can reach.
//!
//! Every move adds 2 or 4 to the tile total, so slid boards fall into layers. They are listed going
//! up, and valued coming down. Only three layers are in hand at a time.

mod batch;
mod layer;
mod numbering;

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use tilewise_rules::{Bitboard, Odds, Shape};

use batch::Batch;
pub(crate) use layer::Layer;
pub(crate) use numbering::Numbering;

/// Neighbours in a layer lead to much the same boards, so each thread takes a run of them.
const RUN_WORDS: usize = 512;
const LISTED: &str = "it was listed going up";

/// How far a solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// So many layers and boards have been found so far.
    Listing {
        layers: usize,
        boards: u64,
    },
    Valuing {
        done: u64,
        boards: u64,
    },
}

/// Where layers wait between the two passes, and stay afterwards.
pub(crate) trait Shelf {
    /// Takes a layer without its values, and later with them. `at` rises the first time.
    fn put(&mut self, at: usize, layer: Arc<Layer>) -> io::Result<()>;
    /// The layer as it was first put, for it to be valued.
    fn take(&mut self, at: usize, numbering: &Numbering) -> io::Result<Layer>;
}

/// A shelf in memory.
#[derive(Default)]
pub(crate) struct Layers(BTreeMap<usize, Arc<Layer>>);

impl Layers {
    pub(crate) fn get(&self, at: usize) -> Option<&Arc<Layer>> {
        self.0.get(&at)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &Layer)> {
        self.0.iter().map(|(&at, layer)| (at, &**layer))
    }
}

impl Shelf for Layers {
    fn put(&mut self, at: usize, layer: Arc<Layer>) -> io::Result<()> {
        self.0.insert(at, layer);
        Ok(())
    }

    fn take(&mut self, at: usize, _: &Numbering) -> io::Result<Layer> {
        Ok(self.0.remove(&at).and_then(Arc::into_inner).unwrap_or_default())
    }
}

/// Gives a layer that has been solved before.
pub(crate) type Known<'a> = &'a dyn Fn(usize) -> io::Result<Arc<Layer>>;

pub(crate) struct Solver<A> {
    pub(crate) numbering: Numbering,
    pub(crate) shape: Shape,
    pub(crate) odds: Odds,
    pub(crate) aim: A,
}

/// What is played for.
pub(crate) trait Aim: Sync {
    /// The board after each direction, or the board itself if that is not allowed.
    fn afters(&self, board: Bitboard) -> [Bitboard; 4];
    /// What such a move gains at once, and the slid board from which play goes on, if it does.
    fn outcome(&self, board: Bitboard, after: Bitboard) -> (f32, Option<Bitboard>);
}

impl<A: Aim> Solver<A> {
    /// Each board that a new tile can make, how many layers up it is, and its chance.
    #[inline(always)]
    pub(crate) fn dealt(
        &self,
        after: Bitboard,
    ) -> impl Iterator<Item = (Bitboard, usize, f64)> + use<A> {
        let (gaps, tiles) = (self.shape.gaps(after), self.odds.new_tiles());
        let each = 1.0 / gaps.count() as f64;
        gaps.flat_map(move |place| {
            tiles.map(|(up, chance)| (after.with_tile(place, up), up.into(), each * chance))
        })
    }

    /// The boards on which a game may begin, with their chances.
    pub(crate) fn openings(&self, empty: Bitboard) -> impl Iterator<Item = (Bitboard, f64)> {
        self.dealt(empty).flat_map(|(first, _, chance)| {
            self.dealt(first).map(move |(second, _, then)| (second, chance * then))
        })
    }

    /// Solves what follows from `starts` and is not `known`, on rayon's threads.
    pub(crate) fn solve(
        &self,
        starts: &[Bitboard],
        known: Known,
        shelf: &mut impl Shelf,
        progress: &dyn Fn(Stage),
    ) -> io::Result<()> {
        let (layers, boards) = self.list(starts, known, shelf, progress)?;
        let (mut above, mut done) = (<[Arc<Layer>; 2]>::default(), 0);
        for at in layers.rev() {
            let mut layer = shelf.take(at, &self.numbering)?;
            layer.values = self.value(&layer, at, &above, &[known(at + 1)?, known(at + 2)?]);
            done += layer.len() as u64;
            above.swap(0, 1);
            above[0] = Arc::new(layer);
            shelf.put(at, above[0].clone())?;
            progress(Stage::Valuing { done, boards });
        }
        Ok(())
    }

    /// The value of each legal direction. What is not `known` is solved afresh.
    pub(crate) fn rate(&self, board: Bitboard, known: Known) -> io::Result<[Option<f32>; 4]> {
        let (at, mut fresh) = (self.numbering.layer_of(board), Layers::default());
        let (solved, outcomes) = (known(at)?, self.outcomes(board));
        let mut nexts = outcomes.into_iter().filter_map(|it| it?.1);
        if nexts.any(|after| solved.get(&self.numbering, after).is_none()) {
            self.solve(&[board], known, &mut fresh, &|_| {})?;
        }
        let further = |after| {
            let found = solved.get(&self.numbering, after);
            found.or_else(|| fresh.get(at)?.get(&self.numbering, after)).expect(LISTED)
        };
        Ok(outcomes.map(|it| it.map(|(gained, next)| gained + next.map_or(0.0, further))))
    }

    /// Of each direction that is allowed, as [`Aim::outcome`].
    pub(crate) fn outcomes(&self, board: Bitboard) -> [Option<(f32, Option<Bitboard>)>; 4] {
        self.aim.afters(board).map(|after| (after != board).then(|| self.aim.outcome(board, after)))
    }

    /// Gives the layers that it found, and the count of their boards.
    fn list(
        &self,
        starts: &[Bitboard],
        known: Known,
        shelf: &mut impl Shelf,
        progress: &dyn Fn(Stage),
    ) -> io::Result<(Range<usize>, u64)> {
        let layer_of = |&board: &Bitboard| self.numbering.layer_of(board);
        let first = starts.iter().map(layer_of).min().unwrap_or(0);
        let mut last = starts.iter().map(layer_of).max().unwrap_or(0);
        let mut ahead = [self.marks(first), self.marks(first + 1)];
        let (mut at, mut boards) = (first, 0);
        while at <= last {
            let outcomes =
                starts.iter().filter(|it| layer_of(it) == at).flat_map(|&it| self.outcomes(it));
            let number = |after| self.numbering.number(&ahead[0].0, after);
            outcomes.filter_map(|it| it?.1).for_each(|after| mark(&ahead[0].1, number(after)));
            ahead.swap(0, 1);
            let marked = std::mem::replace(&mut ahead[1], self.marks(at + 2)).1;
            let mut words: Vec<u64> = marked.into_iter().map(AtomicU64::into_inner).collect();
            words.iter_mut().zip(&known(at)?.words).for_each(|(word, solved)| *word &= !solved);
            if words.iter().any(|&word| word != 0) {
                last = last.max(at + 2);
            } else {
                words = Vec::new();
            }
            let layer = Layer::new(&self.numbering, at, words, Vec::new());
            runs(&layer).into_par_iter().for_each_init(Batch::new, |batch, run| {
                let mut boards = layer.boards(&self.numbering, run);
                while batch.refill(&mut boards, &self.shape) {
                    for (exponent, (order, words)) in (1..).zip(&ahead) {
                        batch.expand(exponent, &self.aim, |after| {
                            self.numbering.number(order, after)
                        });
                        batch.numbers().for_each(|number| mark(words, number));
                    }
                }
            });
            boards += layer.len() as u64;
            shelf.put(at, Arc::new(layer))?;
            at += 1;
            progress(Stage::Listing { layers: at - first, boards });
        }
        Ok((first..at, boards))
    }

    fn marks(&self, at: usize) -> Marks {
        let order = self.numbering.order(at);
        let words = vec![0; order.count.div_ceil(64)];
        (order, words.into_iter().map(AtomicU64::new).collect())
    }

    fn value(
        &self,
        layer: &Layer,
        at: usize,
        above: &[Arc<Layer>; 2],
        known: &[Arc<Layer>; 2],
    ) -> Vec<f32> {
        let mut values = vec![0.0; layer.len()];
        let (mut rest, orders) = (&mut values[..], [1, 2].map(|up| self.numbering.order(at + up)));
        let with_values = |run| (rest.split_off_mut(..layer.len_of(&run)).unwrap_or_default(), run);
        let runs: Vec<_> = runs(layer).into_iter().map(with_values).collect();
        runs.into_par_iter().for_each_init(Batch::new, |batch, (values, run)| {
            let (mut boards, mut values) = (layer.boards(&self.numbering, run), values.iter_mut());
            while batch.refill(&mut boards, &self.shape) {
                for (up, (exponent, chance)) in self.odds.new_tiles().into_iter().enumerate() {
                    let (order, fresh, solved) = (&orders[up], &*above[up], &*known[up]);
                    batch.expand(exponent, &self.aim, |after| self.numbering.number(order, after));
                    batch.add(chance, |it| {
                        fresh.value(it).or_else(|| solved.value(it)).expect(LISTED)
                    });
                }
                batch.means().zip(&mut values).for_each(|(mean, value)| *value = mean);
            }
        });
        values
    }
}

/// A layer while it is listed.
type Marks = (numbering::Order, Vec<AtomicU64>);

#[inline(always)]
fn mark(words: &[AtomicU64], number: usize) {
    let (word, bit) = (&words[number / 64], 1 << (number % 64));
    // Most are marked already, and a load is far cheaper than a locked write.
    if word.load(Relaxed) & bit == 0 {
        word.fetch_or(bit, Relaxed);
    }
}

fn runs(layer: &Layer) -> Vec<Range<usize>> {
    let end = layer.words.len();
    (0..end).step_by(RUN_WORDS).map(|first| first..end.min(first + RUN_WORDS)).collect()
}
