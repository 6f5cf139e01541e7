//! Where training lines begin.
//!
//! Whole games spend most of their moves on easy boards and seldom reach the late ones. So lines
//! are short, and begin at positions that earlier lines passed through.

use fastrand::Rng;
use tilewise_engine::internals::{STAGE_WIDTH, STAGES};
use tilewise_rules::{Bitboard, Slides};

use super::student::Student;
use crate::dealer::{Dealer, State};

const KEPT_PER_STAGE: usize = 128;
/// Each further big tile makes a stage this much likelier to be practised.
const CROWDING_BIAS: f64 = 1.6;

pub(super) struct Starts {
    stages: Vec<Vec<Bitboard>>,
    /// Each stage, as many times as it deserves.
    lottery: Vec<u8>,
}

impl Starts {
    pub(super) fn new() -> Self {
        let tickets = |stage: u8| {
            // Beyond 32768 the same ranks come again, and few games get there.
            let share = if stage < 128 { 4.0 } else { 1.0 };
            (share * CROWDING_BIAS.powi(stage.count_ones() as i32)) as usize
        };
        let lottery = (0..=u8::MAX).flat_map(|stage| vec![stage; tickets(stage)]).collect();
        Self { stages: vec![Vec::new(); STAGES], lottery }
    }

    pub(super) fn boards(&self) -> impl Iterator<Item = Bitboard> {
        self.stages.iter().flatten().copied()
    }

    pub(super) fn keep(&mut self, board: Bitboard, rng: &mut Rng) {
        match self.stages.get_mut((board.total() / STAGE_WIDTH) as usize) {
            Some(kept) if kept.len() < KEPT_PER_STAGE => kept.push(board),
            Some(kept) => kept[rng.usize(..KEPT_PER_STAGE)] = board,
            None => {}
        }
    }

    pub(super) fn tidy(&self, dealer: &mut Dealer) -> State {
        self.at(self.lottery[dealer.rng.usize(..self.lottery.len())].into(), dealer)
    }

    /// A board such as people make: mostly early in the game, after a run of careless moves.
    pub(super) fn messy(&self, student: &Student, dealer: &mut Dealer) -> State {
        let stages = 4 << dealer.rng.u32(..6);
        let mut state = self.at(dealer.rng.usize(..stages), dealer);
        if dealer.rng.u8(..4) == 0 {
            let mut cells = state.board.cells();
            dealer.rng.shuffle(&mut cells);
            state.board = Bitboard::from_cells(cells);
        }
        let carelessness = dealer.rng.f32();
        for _ in 0..dealer.rng.u32(..100) {
            let after = if dealer.rng.f32() < carelessness {
                Slides::shared().all(state.board)[dealer.rng.usize(..4)]
            } else {
                student.choose(state.board).map_or(state.board, |choice| choice.after)
            };
            let next = if after == state.board { state } else { dealer.after(state, after) };
            if Slides::shared().all(next.board) == [next.board; 4] {
                break;
            }
            state = next;
        }
        state
    }

    /// A position of this stage, or a new game if no line has got so far.
    pub(super) fn at(&self, stage: usize, dealer: &mut Dealer) -> State {
        dealer.rng.choice(&self.stages[stage]).map_or_else(|| dealer.opening(), |&it| it.into())
    }
}
