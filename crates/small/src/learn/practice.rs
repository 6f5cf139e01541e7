//! Learning by self-play, where there are no exact values to learn from.
//!
//! The share that is learnt is the chance of outliving a clock that stops at random. Unlike points
//! it hardly depends on how large the big tiles are, so one crisis teaches for the next.

use super::learner::{Learner, Seen, Temper};
use super::play::{Dealer, State};
use crate::network::share;

pub(super) const TEMPER: Temper = Temper { bias: 1.0, damping: 0.1 };
/// The clock stops after this many moves on average.
const HORIZON: f32 = 150.0;
/// The share of a target that comes from later moves rather than from the next estimate.
const LAMBDA: f32 = 0.5;
/// Long enough for the outcome of a crisis to reach its start.
const LINE_MOVES: usize = 256;
const SPOILED_LINE_MOVES: usize = 24;

pub(super) struct Practice {
    dealer: Dealer,
    /// Where the game under way has got to.
    game: Option<State>,
    /// The slid boards of the latest line.
    line: Vec<(State, Seen)>,
    moves: u64,
    next_fresh_start: u64,
    all_moves: u64,
}

impl Practice {
    pub(super) fn new(dealer: Dealer, all_moves: u64) -> Self {
        let next_fresh_start = 1_000_000;
        Self { dealer, game: None, line: Vec::new(), moves: 0, next_fresh_start, all_moves }
    }

    /// Plays and learns from a stretch of a game and its side lines. Gives the number of moves.
    pub(super) fn step(&mut self, learner: &mut Learner) -> u64 {
        let before = self.moves;
        if (self.next_fresh_start..self.all_moves / 2).contains(&before) {
            self.next_fresh_start *= 3;
            learner.forget_errors();
        }
        let start = self.game.unwrap_or_else(|| self.dealer.opening());
        let end = self.play_line(learner, start, LINE_MOVES);
        // Games are lost in a few crises, so half of those are played again.
        self.game = end.or_else(|| self.dealer.rng.bool().then_some(start));
        if self.dealer.rng.bool()
            && let Some(&(after, _)) = self.dealer.rng.choice(&self.line)
        {
            let mut state = self.dealer.deal(after);
            for _ in 0..4 {
                state = self.spoiled(state);
                let Some(end) = self.play_line(learner, state, SPOILED_LINE_MOVES) else { break };
                state = end;
            }
        }
        self.moves - before
    }

    /// Reviews meet boards that good play never reaches.
    fn spoiled(&mut self, mut state: State) -> State {
        for _ in 0..self.dealer.rng.u32(1..=4) {
            let Some(slid) = self.dealer.any_move(state.board) else { break };
            state = self.dealer.deal(State { board: slid.after, ..state });
        }
        state
    }

    /// Plays without search, then learns from the last move back. `None` if the game was lost.
    fn play_line(&mut self, learner: &mut Learner, start: State, moves: usize) -> Option<State> {
        self.line.clear();
        let (mut state, earlier) = (start, |share: f32| share + (1.0 - share) / HORIZON);
        let (mut target, end) = loop {
            let Some((slid, seen, log_odds)) = learner.best_move(state) else { break (0.0, None) };
            if self.line.len() == moves {
                break (earlier(share(log_odds)), Some(state));
            }
            let after = State { board: slid.after, ..state };
            learner.expect_to_learn(&seen);
            self.line.push((after, seen));
            state = self.dealer.deal(after);
        };
        for (_, seen) in self.line.iter().rev() {
            let share = learner.learn(seen, target);
            target = earlier(share + LAMBDA * (target - share));
        }
        self.moves += self.line.len() as u64;
        end
    }
}
