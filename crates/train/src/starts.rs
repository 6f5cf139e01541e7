//! Where training lines begin.
//!
//! Whole games spend most of their moves on easy boards and seldom reach the late ones. So lines
//! are short, and begin at positions that earlier lines passed through.

use fastrand::Rng;
use tilewise_engine::internals::{Bitboard, STAGE_WIDTH, STAGES, Slides};

use crate::game::{opening, spawn};
use crate::learner::Learner;

const KEPT_PER_STAGE: usize = 128;
/// Each further big tile makes a stage this much likelier to be practised.
const CROWDING_BIAS: f64 = 1.6;

pub(crate) struct Starts {
    stages: Vec<Vec<Bitboard>>,
    /// Each stage, as many times as it deserves.
    lottery: Vec<u8>,
}

impl Starts {
    pub(crate) fn new() -> Self {
        let tickets = |stage: u8| {
            // Beyond 32768 the same ranks come again, and few games get there.
            let share = if stage < 128 { 4.0 } else { 1.0 };
            (share * CROWDING_BIAS.powi(stage.count_ones() as i32)) as usize
        };
        let lottery = (0..=u8::MAX).flat_map(|stage| vec![stage; tickets(stage)]).collect();
        Self { stages: vec![Vec::new(); STAGES], lottery }
    }

    pub(crate) fn boards(&self) -> impl Iterator<Item = Bitboard> {
        self.stages.iter().flatten().copied()
    }

    pub(crate) fn keep(&mut self, board: Bitboard, rng: &mut Rng) {
        match self.stages.get_mut((board.total() / STAGE_WIDTH) as usize) {
            Some(kept) if kept.len() < KEPT_PER_STAGE => kept.push(board),
            Some(kept) => kept[rng.usize(..KEPT_PER_STAGE)] = board,
            None => {}
        }
    }

    pub(crate) fn tidy(&self, rng: &mut Rng) -> Bitboard {
        self.at(self.lottery[rng.usize(..self.lottery.len())].into(), rng)
    }

    /// A board such as people make: mostly early in the game, after a run of careless moves.
    pub(crate) fn messy(&self, learner: &Learner, rng: &mut Rng) -> Bitboard {
        let stages = 4 << rng.u32(..6);
        let mut board = self.at(rng.usize(..stages), rng);
        if rng.u8(..4) == 0 {
            let mut cells = board.cells();
            rng.shuffle(&mut cells);
            board = Bitboard::from_cells(cells);
        }
        let carelessness = rng.f32();
        for _ in 0..rng.u32(..100) {
            let after = if rng.f32() < carelessness {
                Slides::shared().all(board)[rng.usize(..4)]
            } else {
                learner.choose(board).map_or(board, |choice| choice.after)
            };
            let next = if after == board { board } else { spawn(after, rng) };
            if Slides::shared().all(next) == [next; 4] {
                break;
            }
            board = next;
        }
        board
    }

    /// A position of this stage, or a new game if no line has got so far.
    pub(crate) fn at(&self, stage: usize, rng: &mut Rng) -> Bitboard {
        rng.choice(&self.stages[stage]).copied().unwrap_or_else(|| opening(rng))
    }
}
