//! Learning from exact values, most often on the boards that games meet most often.

use fastrand::Rng;
use tilewise_engine::internals::small::stage;
use tilewise_rules::Bitboard;

use super::student::{Seen, Settings, Student};
use super::visits::{Visit, visits};
use crate::solution::Solution;

pub(super) const SETTINGS: Settings = Settings { bias: 0.0, damping: 0.02 };
/// The logistic function never quite reaches 1, so a ceiling lies above its stage's best board.
const HEADROOM: f32 = 1.005;
/// Boards with this chance of being met, or more.
const IN_EVERY_ROUND: f32 = 1e-3;
/// Boards whose weights are fetched from memory together.
const BATCH: usize = 32;

pub(super) struct Lessons {
    /// A slid board, the share that it should get, and its chance of being in a round.
    boards: Vec<(Bitboard, f32, f32)>,
    /// What is left of this round, in random order.
    round: Vec<(Bitboard, f32)>,
    rng: Rng,
}

impl Lessons {
    /// Also sets the student's ceilings.
    pub(super) fn new(student: &mut Student, solution: &Solution, seed: u64) -> Self {
        let size = solution.shape().size;
        for (after, total, points) in solution.entries() {
            let ceiling = &mut student.stages[stage(size, total)].ceiling;
            *ceiling = ceiling.max(HEADROOM * (points + after.score() as f32));
        }
        let lesson = |Visit { after, points, chance, .. }| {
            let room = student.stages[stage(size, after.total())].room(after);
            // The root gives rare boards more than their due, as searches and reviews meet them.
            (after, points / room, (chance / IN_EVERY_ROUND).sqrt())
        };
        let careless = |share| match share {
            1.0 => 1.0,
            0.99.. => 0.3,
            _ => 0.02 * (0.1 + share),
        };
        let boards = visits(solution, careless).into_iter().map(lesson).collect();
        Self { boards, round: Vec::new(), rng: Rng::with_seed(seed) }
    }

    /// Learns some boards, and says how many.
    pub(super) fn step(&mut self, student: &Student) -> u64 {
        if self.round.is_empty() {
            let drawn = self.boards.iter().filter(|(_, _, chance)| self.rng.f32() < *chance);
            self.round.extend(drawn.map(|&(after, share, _)| (after, share)));
            self.rng.shuffle(&mut self.round);
        }
        let first = self.round.len().saturating_sub(BATCH);
        let mut seen = [Seen::default(); BATCH];
        for (seen, &(after, _)) in seen.iter_mut().zip(&self.round[first..]) {
            *seen = student.see(after, after.total());
            student.expect_to_learn(seen);
        }
        let batch = self.round.drain(first..).zip(&seen);
        let count = batch.len() as u64;
        batch.for_each(|((_, share), seen)| _ = student.learn(seen, share));
        count
    }
}

/// Exact values for the boards that near-perfect play most often has to tell apart.
pub(super) fn book(solution: &Solution, count: usize) -> Vec<(Bitboard, f32)> {
    let nearly_perfect = |share| match share {
        1.0 => 1.0,
        0.998.. => 0.1,
        _ => 0.0,
    };
    let mut visits = visits(solution, nearly_perfect);
    visits.sort_by(|a, b| b.contends.total_cmp(&a.contends));
    // Thirteen bits are within a point.
    let rounded = |points: f32| f32::from_bits((points.to_bits() + (1 << 10)) >> 11 << 11);
    visits.iter().take(count).map(|visit| (visit.after, rounded(visit.points))).collect()
}
