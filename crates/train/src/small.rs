//! The recipes for boards smaller than 4x4: the steps from nothing to a data file.

mod ceilings;
mod file;
mod lessons;
mod order;
mod practice;
mod rounding;
mod student;
mod visits;

use std::io;

use tilewise_engine::internals::small::{is_exact, is_landing, is_small};
use tilewise_rules::{Odds, Rules};

use file::{book_bytes, pack};
use lessons::Lessons;
use practice::Practice;
use student::Student;

use crate::dealer::Dealer;
use crate::solution::Solution;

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
        let solve = || Solution::new(self.rules, &|done, all| progress(done, all, "layers"));
        let solution = Solution::is_possible(self.rules.size).then(solve).transpose()?;
        let (student, book) = match solution {
            Some(solution) if is_exact(self.rules.size) => {
                let landings = solution.entries().filter(|&(_, total, _)| is_landing(total));
                let book = book_bytes(landings.map(|(after, _, points)| (after, points)).collect());
                return Ok(
                    Some(pack(self.rules, &[], &book)).filter(|it| it.len() <= self.max_bytes)
                );
            }
            Some(solution) => (
                self.study(&solution, progress)?,
                lessons::book(&solution, self.max_bytes / FILE_BYTES_PER_BOOK_ENTRY),
            ),
            None => (self.practise(progress)?, Vec::new()),
        };
        Ok(rounding::fit(&student, &book_bytes(book), self.rules, self.max_bytes))
    }

    fn study(&self, solution: &Solution, progress: Progress) -> io::Result<Student> {
        let mut student = Student::new(self.rules.size, lessons::SETTINGS)?;
        let mut lessons = Lessons::new(&mut student, solution, self.seed);
        self.repeat(progress, || lessons.step(&student));
        Ok(student)
    }

    fn practise(&self, progress: Progress) -> io::Result<Student> {
        let mut student = Student::new(self.rules.size, practice::SETTINGS)?;
        let mut dealer = Dealer::new(self.rules, self.seed);
        let mut practice = Practice::new(Dealer::new(self.rules, dealer.rng.u64(..)), self.moves);
        self.repeat(progress, || practice.step(&mut student));
        ceilings::measure(&mut student, &mut dealer, self.moves / MOVES_PER_CEILING_GAME + 10)?;
        Ok(student)
    }

    fn repeat(&self, progress: Progress, mut step: impl FnMut() -> u64) {
        let mut moves = 0;
        while moves < self.moves {
            moves += step();
            progress(moves.min(self.moves), self.moves, "moves");
        }
    }
}
