//! The steps from nothing to a data file.

use std::io;

use tilewise_rules::{Odds, Rules};

use super::learner::Learner;
use super::lessons::{self, Lessons};
use super::play::Dealer;
use super::practice::{self, Practice};
use super::{ceilings, rounding};
use crate::book::Book;
use crate::exact::Exact;
use crate::file::pack;
use crate::model::{is_exact, is_small};
use crate::shape::{Shape, total};
use crate::solution::Solution;
use crate::walk::{Walk, replies};

/// An entry takes about 4 bytes, so the book gets about half of a file.
const FILE_BYTES_PER_BOOK_ENTRY: usize = 8;
const MOVES_PER_CEILING_GAME: u64 = 4_000_000;

/// Is told the steps done and in all, and what they are.
type Progress<'a> = &'a dyn Fn(u64, u64, &'static str);

/// Learning takes one thread, so the same recipe gives the same bytes.
#[derive(Clone, Copy)]
pub struct Recipe {
    rules: Rules,
    /// To learn from. 2x4 is solved, and has no use for this or the seed.
    pub moves: u64,
    pub max_bytes: usize,
    pub seed: u64,
}

impl Recipe {
    /// That of the shipped file. `None` unless the board is small.
    pub fn of(rules: Rules) -> Option<Self> {
        let (moves, max_bytes) = match (Solution::is_possible(rules.size), rules.odds) {
            (true, _) => (25_000_000, 1_200_000),
            (false, Odds::Classic) => (600_000_000, 2_900_000),
            (false, _) => (60_000_000, 1_000_000),
        };
        is_small(rules.size).then_some(Self { rules, moves, max_bytes, seed: 0 })
    }

    /// `None` if no file fits.
    pub fn make(&self, progress: Progress) -> io::Result<Option<Vec<u8>>> {
        if is_exact(self.rules.size) {
            let file = pack(self.rules, &[], &Book::to_bytes(self.landings()));
            return Ok(Some(file).filter(|file| file.len() <= self.max_bytes));
        }
        let solution = Solution::new(self.rules, &|done, all| progress(done, all, "layers"));
        let (learner, book) = match solution {
            Some(solution) => (
                self.study(&solution, progress)?,
                lessons::book(&solution, self.max_bytes / FILE_BYTES_PER_BOOK_ENTRY),
            ),
            None => (self.practise(progress)?, Vec::new()),
        };
        Ok(rounding::fit(&learner, &Book::to_bytes(book), self.rules, self.max_bytes))
    }

    fn study(&self, solution: &Solution, progress: Progress) -> io::Result<Learner> {
        let mut learner = Learner::new(self.rules.size, lessons::TEMPER)?;
        let mut lessons = Lessons::new(&mut learner, solution, self.seed);
        self.repeat(progress, || lessons.step(&mut learner));
        Ok(learner)
    }

    fn practise(&self, progress: Progress) -> io::Result<Learner> {
        let mut learner = Learner::new(self.rules.size, practice::TEMPER)?;
        let mut dealer = Dealer::new(self.rules, self.seed);
        let mut practice = Practice::new(Dealer::new(self.rules, dealer.rng.u64(..)), self.moves);
        self.repeat(progress, || practice.step(&mut learner));
        ceilings::measure(&mut learner, &mut dealer, self.moves / MOVES_PER_CEILING_GAME + 10);
        Ok(learner)
    }

    fn repeat(&self, progress: Progress, mut step: impl FnMut() -> u64) {
        let mut moves = 0;
        while moves < self.moves {
            moves += step();
            progress(moves.min(self.moves), self.moves, "moves");
        }
    }

    fn landings(&self) -> Vec<(u64, f32)> {
        let shape = Shape::new(self.rules.size);
        let (mut exact, mut walk) = (Exact::default(), Walk::new(shape, self.rules.odds));
        let dealt = |board| shape.gaps(board).flat_map(move |gap| [board | gap, board | (gap * 2)]);
        for board in dealt(0).flat_map(dealt) {
            for (node, _) in replies(&shape, board, total(board), 0).into_iter().flatten() {
                walk.value(node, &mut exact, &|| false);
            }
        }
        exact.solved_landings()
    }
}
