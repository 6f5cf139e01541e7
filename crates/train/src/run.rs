//! A training run: lines of self-play on several threads.

use std::io;
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use tilewise_engine::internals::{Bitboard, STAGE_WIDTH};

use crate::game::{gained, opening, spawn};
use crate::learner::Learner;
use crate::starts::Starts;

const TIDY_LINE: usize = 512;
/// A messy board is soon either tidied or lost, so its line is shorter.
const MESSY_LINE: usize = 96;
const MESSY_SHARE: f32 = 0.3;
/// The other lines carry on a whole game. Without those, the kept positions would all descend from
/// the first minutes of training, and keep the bad arrangements of big tiles that were made then.
const RESTART_SHARE: f32 = 0.3;
/// A whole game that is lost takes its last line again this often, so that more games get far.
const RETRY_CHANCE: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tidy,
    Messy,
}

/// Everything that training has learnt so far.
pub struct Run {
    pub(crate) learner: Learner,
    pub(crate) starts: RwLock<Starts>,
    pub(crate) moves: AtomicU64,
}

impl Run {
    pub fn new() -> io::Result<Self> {
        let starts = RwLock::new(Starts::new());
        Ok(Self { learner: Learner::new()?, starts, moves: AtomicU64::new(0) })
    }

    /// How many moves have been learnt from.
    pub fn moves(&self) -> u64 {
        self.moves.load(Relaxed)
    }

    /// Trains until [`Self::moves`] reaches `goal`, telling `progress` of the count as it grows.
    /// On one thread the result depends only on the seed and the goals.
    pub fn train(&self, goal: u64, threads: usize, seed: u64, progress: impl Fn(u64) + Sync) {
        let mut seeds = Rng::with_seed(seed ^ self.moves().rotate_left(24));
        std::thread::scope(|scope| {
            for _ in 0..threads {
                let (mut rng, progress) = (seeds.fork(), &progress);
                scope.spawn(move || {
                    let mut line = Vec::with_capacity(TIDY_LINE);
                    let mut game = opening(&mut rng);
                    while self.moves() < goal {
                        self.practise(&mut line, &mut game, &mut rng);
                        self.moves.fetch_add(line.len() as u64, Relaxed);
                        progress(self.moves());
                    }
                });
            }
        });
    }

    /// Plays one line into `line` and learns from it. `game` is this thread's game in progress.
    fn practise(&self, line: &mut Vec<Bitboard>, game: &mut Bitboard, rng: &mut Rng) {
        let starts = || self.starts.read().expect("no trainer panics");
        let draw = rng.f32();
        if draw < MESSY_SHARE {
            let start = starts().messy(&self.learner, rng);
            self.play(start, Kind::Messy, line, rng);
        } else if draw < MESSY_SHARE + RESTART_SHARE {
            let start = starts().tidy(rng);
            self.play(start, Kind::Tidy, line, rng);
        } else {
            match self.play(*game, Kind::Tidy, line, rng) {
                Some(end) => *game = end,
                None if rng.f32() < RETRY_CHANCE => {}
                None => *game = opening(rng),
            }
        }
    }

    /// Gives the board at the end of the line, unless the game was lost.
    fn play(
        &self,
        mut board: Bitboard,
        kind: Kind,
        line: &mut Vec<Bitboard>,
        rng: &mut Rng,
    ) -> Option<Bitboard> {
        let length = if kind == Kind::Messy { MESSY_LINE } else { TIDY_LINE };
        let mut total = board.total();
        line.clear();
        let next = loop {
            let after = match self.learner.choose(board) {
                Some(choice) if line.len() < length => choice.after,
                next => break next,
            };
            line.push(after);
            board = spawn(after, rng);
            let dealt = 2 << ((board.0 ^ after.0).trailing_zeros() % 4);
            total += dealt;
            if kind == Kind::Tidy && total % STAGE_WIDTH < dealt {
                self.starts.write().expect("no trainer panics").keep(board, rng);
            }
        };
        self.learner.learn(line, next);
        next.map(|_| board)
    }

    /// The mean score of games that are played without search, as a check on progress.
    pub fn mean_score(&self, games: u32) -> f64 {
        let rng = &mut Rng::with_seed(0);
        let mut points = 0.0;
        for _ in 0..games {
            let mut board = opening(rng);
            while let Some(choice) = self.learner.choose(board) {
                points += f64::from(gained(board, choice.after));
                board = spawn(choice.after, rng);
            }
        }
        points / f64::from(games)
    }
}
