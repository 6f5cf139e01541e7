//! The moves of an attempt, and what each gave away.

use alloc::vec::Vec;

use tilewise_jobs::Chances;
use tilewise_library::{NotedChoice, NotedMove};
use tilewise_rules::{Board, ByDirection, Direction, Odds, Transcript};

/// In permille. A move that gives away less is as good, for a person.
const FINE: u64 = 10;
/// And one that gives away less than this makes no puzzle.
const COSTLY: u64 = 50;
const MOST_NOTED: usize = 3;

pub(super) struct Entry {
    pub board: Board,
    pub played: Direction,
    pub chances: Option<Chances>,
}

pub(super) struct Ledger {
    pub moves: Vec<Entry>,
}

impl Ledger {
    pub(super) fn new(transcript: &Transcript) -> Self {
        let moves = transcript.positions().zip(&transcript.steps);
        Self {
            moves: moves
                .map(|(it, step)| Entry { board: it.board, played: step.direction, chances: None })
                .collect(),
        }
    }

    /// Takes the chances of each move in turn. An estimate never replaces what is exact.
    pub(super) fn enter(&mut self, all: impl Iterator<Item = Option<Chances>>) {
        for (entry, chances) in self.moves.iter_mut().zip(all) {
            let chances = chances.filter(|it| it.kept(entry.played).is_some());
            entry.chances = entry.chances.filter(|it| it.is_exact).or(chances).or(entry.chances);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.moves.iter().all(|entry| entry.chances.is_some())
    }

    fn kept(&self, index: usize) -> f32 {
        let Entry { played, chances, .. } = self.moves[index];
        chances.and_then(|it| it.kept(played)).unwrap_or(1.0)
    }

    /// In permille of the chance that there was.
    pub(super) fn given_away(&self, index: usize) -> u64 {
        permille_lost(self.kept(index))
    }

    /// After each move, the share of the chance that none so far has given away. Luck has no part in it.
    pub(super) fn kept_so_far(&self) -> impl Iterator<Item = f32> {
        (0..self.moves.len()).scan(1.0, |kept, index| {
            *kept *= self.kept(index);
            Some(*kept)
        })
    }

    /// The costliest moves, by how much of the whole chance each gave away.
    pub(super) fn worst(&self) -> Vec<usize> {
        let before: Vec<f32> = [1.0].into_iter().chain(self.kept_so_far()).collect();
        let mut worst = Vec::new();
        for _ in 0..MOST_NOTED {
            let costly = (0..self.moves.len())
                .filter(|it| self.given_away(*it) >= COSTLY && !worst.contains(it));
            worst.extend(costly.max_by_key(|&at| ((before[at] - before[at + 1]) * 1e6) as u32));
        }
        worst
    }

    pub(super) fn noted(&self, index: usize, goal: u8, odds: Odds) -> Option<NotedMove> {
        let Entry { board, played, chances } = self.moves[index];
        let (chances, move_index, basis) = (chances?, index as u32, NotedMove::OF_THE_GOAL);
        let choices = ByDirection::from_fn(|direction| {
            board.slide(direction)?;
            let cost = permille_lost(chances.kept(direction).unwrap_or(0.0));
            Some(NotedChoice { fine: cost < FINE, cost: cost as u32, chance: 0, reason: None })
        });
        Some(NotedMove {
            move_index,
            board,
            odds,
            played,
            better: chances.best()?,
            goal,
            choices,
            basis,
        })
    }
}

fn permille_lost(kept: f32) -> u64 {
    ((1.0 - kept) * 1e3 + 0.5) as u64
}
