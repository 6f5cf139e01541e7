//! Each habit's rate over time, from a sample of the player's games.

use alloc::vec::Vec;

use tilewise_jobs::coaching::{Habit, Played, Rate};
use tilewise_library::{Summary, Wait};

use crate::coach_memory::{CoachMemory, played};

/// Bounds the work, however long the history.
const MOST_MOVES: usize = 40_000;
/// Shorter games hold too few choices to say anything.
const LEAST_MOVES: usize = 30;
/// Games are pooled into this many points at most, since one game's rate is mostly chance.
const MOST_POINTS: usize = 10;

#[derive(Default)]
pub(super) struct Trends {
    /// Of the sampled games, oldest first.
    pub dates: Vec<u64>,
    pub rates: Vec<[Rate; 5]>,
}

impl Trends {
    /// `games` are newest first. The sample is spread evenly over them, and holds the newest.
    pub(super) fn sample(games: &[Summary], memory: &CoachMemory) -> Wait<(Self, Vec<Played>)> {
        let is_fit = |game: &&Summary| (LEAST_MOVES..MOST_MOVES).contains(&game.position.moves);
        let moves: usize = games.iter().filter(is_fit).map(|game| game.position.moves).sum();
        let sampled: Vec<Summary> =
            games.iter().filter(is_fit).step_by(moves / MOST_MOVES + 1).copied().collect();
        let whole = memory.whole(&sampled)?;
        let (dates, games) =
            whole.iter().rev().map(|it| (it.summary.meta.updated, played(it))).unzip();
        Ok((Self { dates, rates: Vec::new() }, games))
    }

    /// How often the habit was kept to, in permille, oldest first.
    pub(super) fn of(&self, habit: Habit) -> Vec<u16> {
        let pooled = |games: &[[Rate; 5]]| {
            let rates = games.iter().map(|rates| rates[habit as usize]);
            let offences = rates.clone().map(|rate| rate.offences).sum();
            Rate { offences, opportunities: rates.map(|rate| rate.opportunities).sum() }.kept()
        };
        let pools = self.rates.rchunks(self.rates.len().div_ceil(MOST_POINTS).max(1));
        pools.rev().filter_map(pooled).collect()
    }
}
