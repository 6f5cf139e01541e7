//! Learning by self-play, where there are no exact values to learn from.
//!
//! The share that is learnt is the chance of outliving a clock that stops at random. Unlike points
//! it hardly depends on how large the big tiles are, so one crisis teaches for the next.

use tilewise_engine::internals::small::share;

use super::order::{BEFORE_4096, disorder};
use super::student::{Seen, Settings, Student};
use crate::dealer::{Dealer, State};

pub(super) const SETTINGS: Settings = Settings { bias: 2.0, damping: 0.05 };
/// The clock stops after this many moves on average.
const HORIZON: f32 = 200.0;
/// The share of a target that comes from later moves rather than from the next estimate.
const LAMBDA: f32 = 0.5;
/// Long enough for the outcome of a crisis to reach its start.
const LINE_MOVES: usize = 256;
const SPOILED_LINE_MOVES: usize = 24;
/// A lost crisis is played again from up to this many moves before its end.
const RETRY_MOVES: usize = 100;
const RETRIES_KEPT: usize = 2000;
/// The share of lines that play a lost crisis again.
const RETRIED: f32 = 0.3;
/// The share that get a side line.
const SPOILED: f32 = 0.4;
/// The share of games that begin late.
const BEGUN_LATE: f32 = 0.6;
/// The first moves of training are steered, by this many log-odds for each doubling of disorder.
const STEERING: f32 = 0.5;
const STEERED_MOVES: f32 = 28e6;

pub(super) struct Practice {
    dealer: Dealer,
    /// Where the game under way has got to.
    game: Option<State>,
    /// The slid boards of the latest line.
    line: Vec<(State, Seen)>,
    /// Slid boards from which games were soon lost.
    retries: Vec<State>,
    moves: u64,
    all_moves: u64,
    next_fresh_start: u64,
}

impl Practice {
    pub(super) fn new(dealer: Dealer, all_moves: u64) -> Self {
        let (line, retries, next_fresh_start) = (Vec::new(), Vec::new(), 1_000_000);
        Self { dealer, game: None, line, retries, moves: 0, all_moves, next_fresh_start }
    }

    /// Plays and learns from a line, and perhaps from a side line. Gives the number of moves.
    pub(super) fn step(&mut self, student: &mut Student) -> u64 {
        let before = self.moves;
        self.keep_to_schedule(student);
        let retry = self.dealer.rng.choice(&self.retries).copied();
        match retry.filter(|_| self.dealer.rng.f32() < RETRIED) {
            Some(after) => {
                let start = self.dealer.deal(after);
                self.play_line(student, start, RETRY_MOVES + 40);
            }
            None => self.carry_on(student),
        }
        if self.dealer.rng.f32() < SPOILED
            && let Some(&(after, _)) = self.dealer.rng.choice(&self.line)
        {
            let start = self.spoiled(after);
            self.play_line(student, start, SPOILED_LINE_MOVES);
        }
        self.moves - before
    }

    fn keep_to_schedule(&mut self, student: &mut Student) {
        let done = self.moves as f32 / self.all_moves as f32;
        if self.moves >= self.next_fresh_start && done < 0.7 {
            self.next_fresh_start += self.next_fresh_start / 2;
            student.learner.forget_errors();
        }
        // Temporal coherence alone leaves too much noise in the weights.
        student.learner.rate = (2.2 - 2.0 * done).min(1.0);
    }

    fn carry_on(&mut self, student: &mut Student) {
        let start = self.game.unwrap_or_else(|| self.beginning());
        self.game = self.play_line(student, start, LINE_MOVES);
        if self.game.is_some() {
            return;
        }
        let rng = &mut self.dealer.rng;
        self.game = rng.bool().then_some(start);
        let last_moves = &self.line[self.line.len().saturating_sub(RETRY_MOVES)..];
        self.retries.extend(rng.choice(last_moves).map(|&(after, _)| after));
        if self.retries.len() > RETRIES_KEPT {
            self.retries.swap_remove(rng.usize(..RETRIES_KEPT));
        }
    }

    /// Few games get as far as the hardest merge, so some begin there.
    fn beginning(&mut self) -> State {
        let rng = &mut self.dealer.rng;
        match rng.choice(BEFORE_4096).filter(|_| rng.f32() < BEGUN_LATE) {
            Some(late) => self.dealer.deal(late),
            None => self.dealer.opening(),
        }
    }

    /// Searches and reviews meet boards that good play never reaches.
    fn spoiled(&mut self, after: State) -> State {
        let mut state = self.dealer.deal(after);
        for _ in 0..self.dealer.rng.u32(1..=3) {
            let Some(slid) = self.dealer.any_move(state.board) else { break };
            state = self.dealer.after(state, slid.after);
        }
        state
    }

    /// Plays without search, then learns from the last move back. `None` if the game was lost.
    fn play_line(&mut self, student: &mut Student, start: State, moves: usize) -> Option<State> {
        self.line.clear();
        let (mut state, earlier) = (start, |share: f32| share + (1.0 - share) / HORIZON);
        let steering = STEERING * (1.0 - self.moves as f32 / STEERED_MOVES);
        let handicap = |view| if steering > 0.0 { steering * disorder(view) } else { 0.0 };
        let (mut target, end) = loop {
            let Some((slid, seen)) = student.best_move(state, handicap) else { break (0.0, None) };
            if self.line.len() == moves {
                break (earlier(share(student.log_odds(&seen))), Some(state));
            }
            let after = State { board: slid.after, ..state };
            student.expect_to_learn(&seen);
            self.line.push((after, seen));
            state = self.dealer.deal(after);
        };
        for (_, seen) in self.line.iter().rev() {
            let share = student.learn(seen, target);
            target = earlier(share + LAMBDA * (target - share));
        }
        self.moves += self.line.len() as u64;
        end
    }
}
