//! A training run: lines of self-play on several threads.

use std::io;
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use tilewise_engine::internals::{Bitboard, Networks, STAGE_WIDTH, STAGES};

use crate::game::{gained, opening, spawn};
use crate::learner::{Learner, untrained};
use crate::schedule;
use crate::starts::Starts;
use crate::table::Table;

/// Where a line begins.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Where the thread's game in progress has got to. Without whole games, the kept positions would
    /// all descend from the first minutes of training, with their bad arrangements of big tiles.
    Game,
    Restart,
    Crowded,
    Messy,
}

impl Kind {
    fn draw(networks: Networks, rng: &mut Rng) -> Self {
        match (networks, rng.u8(..100)) {
            (Networks::Roomy, ..30) | (Networks::Both, ..7) => Self::Messy,
            (Networks::Roomy, ..60) | (Networks::Both, ..8) => Self::Restart,
            (Networks::Roomy, _) | (Networks::Both, ..11) => Self::Game,
            (Networks::Both, _) => Self::Crowded,
        }
    }

    fn length(self) -> usize {
        match self {
            Self::Game | Self::Restart => 512,
            // One stage, and the long merge at its end.
            Self::Crowded => 144,
            // It is soon either tidied or lost.
            Self::Messy => 96,
        }
    }
}

/// A whole game that is lost takes its last line again this often, so that more games get far.
fn retry_chance(networks: Networks) -> f32 {
    if networks == Networks::Roomy { 0.6 } else { 0.85 }
}

/// Everything that training has learnt so far.
pub struct Run {
    pub(crate) table: Table,
    pub(crate) starts: RwLock<Starts>,
    pub(crate) moves: AtomicU64,
}

impl Run {
    pub fn new() -> io::Result<Self> {
        let starts = RwLock::new(Starts::new());
        Ok(Self { table: untrained()?, starts, moves: AtomicU64::new(0) })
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
                    let mut line = Vec::new();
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
        let learner = self.learner();
        let kind = Kind::draw(learner.networks, rng);
        let start = match kind {
            Kind::Game => *game,
            Kind::Restart => starts().tidy(rng),
            Kind::Crowded => starts().crowded(rng),
            Kind::Messy => starts().messy(learner, rng),
        };
        match self.play(start, kind, line, rng) {
            _ if kind != Kind::Game => {}
            Some(end) if end.total() < STAGES as u32 * STAGE_WIDTH => *game = end,
            None if rng.f32() < retry_chance(learner.networks) => {}
            _ => *game = opening(rng),
        }
    }

    fn learner(&self) -> Learner<'_> {
        Learner { entries: &self.table, networks: schedule::networks_in_training(self.moves()) }
    }

    /// The networks that a weights file would get now.
    pub(crate) fn player(&self) -> Learner<'_> {
        Learner { entries: &self.table, networks: schedule::networks_to_ship(self.moves()) }
    }

    /// Gives the board at the end of the line, unless the game was lost.
    fn play(
        &self,
        mut board: Bitboard,
        kind: Kind,
        line: &mut Vec<Bitboard>,
        rng: &mut Rng,
    ) -> Option<Bitboard> {
        let (learner, length) = (self.learner(), kind.length());
        let mut total = board.total();
        line.clear();
        let next = loop {
            let after = match learner.choose(board) {
                Some(choice) if line.len() < length => choice.after,
                next => break next,
            };
            line.push(after);
            board = spawn(after, rng);
            let dealt = 2 << ((board.0 ^ after.0).trailing_zeros() % 4);
            total += dealt;
            if kind != Kind::Messy && total % STAGE_WIDTH < dealt {
                self.starts.write().expect("no trainer panics").keep(board, rng);
            }
        };
        learner.learn(line, next, schedule::crowded_rate(self.moves()));
        next.map(|_| board)
    }

    /// The mean score of games that are played without search, as a check on progress.
    pub fn mean_score(&self, games: u32) -> f64 {
        let rng = &mut Rng::with_seed(0);
        let mut points = 0.0;
        for _ in 0..games {
            let mut board = opening(rng);
            while let Some(choice) = self.player().choose(board) {
                points += f64::from(gained(board, choice.after));
                board = spawn(choice.after, rng);
            }
        }
        points / f64::from(games)
    }
}
