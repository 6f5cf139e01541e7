//! The recipe for 4x4: lines of self-play on several threads.

mod checkpoint;
mod drills;
mod outlook;
mod pack;
mod starts;
mod student;

use std::io;
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use tilewise_engine::internals::STAGE_WIDTH;
use tilewise_rules::{Bitboard, Rules};

use crate::dealer::{Dealer, State};
use drills::drill;
use starts::Starts;
use student::Student;

const TIDY_LINE: usize = 512;
/// A messy board is soon either tidied or lost, so its line is shorter.
const MESSY_LINE: usize = 96;
/// So many of the lines are drills, and the shares below are of the others. Twice as many weaken whole games.
const DRILL_SHARE: f32 = 0.35;
/// A network that is drilled from its first move plays whole games a sixth worse.
const MOVES_BEFORE_DRILLS: u64 = 1_600_000_000;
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
    /// As long as a tidy line, but its positions are not kept.
    Drill,
}

/// Everything that training has learnt so far.
pub struct Run {
    student: Student,
    starts: RwLock<Starts>,
    moves: AtomicU64,
}

impl Run {
    pub fn new() -> io::Result<Self> {
        let starts = RwLock::new(Starts::new());
        Ok(Self { student: Student::new()?, starts, moves: AtomicU64::new(0) })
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
                let (mut dealer, progress) =
                    (Dealer::new(Rules::default(), seeds.u64(..)), &progress);
                scope.spawn(move || {
                    let (mut line, mut game) = (Vec::with_capacity(TIDY_LINE), dealer.opening());
                    while self.moves() < goal {
                        self.practise(&mut line, &mut game, &mut dealer);
                        self.moves.fetch_add(line.len() as u64, Relaxed);
                        progress(self.moves());
                    }
                });
            }
        });
    }

    /// Plays one line into `line` and learns from it. `game` is this thread's game in progress.
    fn practise(&self, line: &mut Vec<Bitboard>, game: &mut State, dealer: &mut Dealer) {
        let starts = || self.starts.read().expect("no trainer panics");
        let draw = dealer.rng.f32();
        if self.moves() >= MOVES_BEFORE_DRILLS && dealer.rng.f32() < DRILL_SHARE {
            let is_merging = dealer.rng.bool();
            let start = drill(is_merging, dealer);
            self.play(start, if is_merging { Kind::Messy } else { Kind::Drill }, line, dealer);
        } else if draw < MESSY_SHARE {
            let start = starts().messy(&self.student, dealer);
            self.play(start, Kind::Messy, line, dealer);
        } else if draw < MESSY_SHARE + RESTART_SHARE {
            let start = starts().tidy(dealer);
            self.play(start, Kind::Tidy, line, dealer);
        } else {
            match self.play(*game, Kind::Tidy, line, dealer) {
                Some(end) => *game = end,
                None if dealer.rng.f32() < RETRY_CHANCE => {}
                None => *game = dealer.opening(),
            }
        }
    }

    /// Gives the position at the end of the line, unless the game was lost.
    fn play(
        &self,
        mut state: State,
        kind: Kind,
        line: &mut Vec<Bitboard>,
        dealer: &mut Dealer,
    ) -> Option<State> {
        let length = if kind == Kind::Messy { MESSY_LINE } else { TIDY_LINE };
        line.clear();
        let next = loop {
            let after = match self.student.choose(state.board) {
                Some(choice) if line.len() < length => choice.after,
                next => break next,
            };
            line.push(after);
            let stage = state.total / STAGE_WIDTH;
            state = dealer.after(state, after);
            if kind == Kind::Tidy && state.total / STAGE_WIDTH > stage {
                self.starts.write().expect("no trainer panics").keep(state.board, &mut dealer.rng);
            }
        };
        self.student.learn(line, next);
        next.map(|_| state)
    }

    /// The mean score of games that are played without search, as a check on progress.
    pub fn mean_score(&self, games: u32) -> f64 {
        let (mut dealer, mut points) = (Dealer::new(Rules::default(), 0), 0.0);
        for _ in 0..games {
            let mut state = dealer.opening();
            while let Some(choice) = self.student.choose(state.board) {
                points += f64::from(choice.after.score() - state.board.score());
                state = dealer.after(state, choice.after);
            }
        }
        points / f64::from(games)
    }
}
