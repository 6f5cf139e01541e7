//! How often a player keeps each habit, and whether that is enough.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tilewise_rules::{Board, Direction, Transcript};

use crate::{Habit, Home, Outlook};

/// By habit: how many opportunities show whether it is kept, and how many of them may be missed.
/// A player who forgets a habit one time in ten passes, and one who does not know it seldom does.
const TESTS: [(u32, u32); 8] =
    [(200, 2), (200, 4), (50, 6), (100, 12), (15, 3), (5, 1), (20, 2), (100, 15)];

/// About five games of a player who reaches 1024.
pub const LATEST_MOVES: usize = 3500;

/// Of the moves in which a habit had a say, how many went against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub offences: u32,
    pub opportunities: u32,
}

impl Rate {
    pub fn kept(self) -> u32 {
        self.opportunities.saturating_sub(self.offences)
    }

    /// Whether more were missed than the habit's test allows.
    pub fn falls_short(self, habit: Habit) -> bool {
        let Rate { offences, opportunities } = habit.test();
        let seen = self.opportunities.max(opportunities);
        u64::from(self.offences) * u64::from(opportunities) > u64::from(offences) * u64::from(seen)
    }

    /// Whether there were enough opportunities, and few enough were missed.
    pub fn passes(self, habit: Habit) -> bool {
        self.opportunities >= habit.test().opportunities && !self.falls_short(habit)
    }
}

impl Habit {
    /// The worst rate that passes.
    pub const fn test(self) -> Rate {
        Rate { opportunities: TESTS[self as usize].0, offences: TESTS[self as usize].1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rates([Rate; 8]);

impl Rates {
    /// Over a whole game.
    pub fn of(game: &Transcript, home: Home) -> Self {
        let mut rates = Self::default();
        for (position, step) in game.positions().zip(&game.steps) {
            rates.add(&position.board, step.direction, home);
        }
        rates
    }

    /// As the player keeps each habit now: over as many of its latest opportunities as its test
    /// has. `games` are newest first.
    pub fn latest(games: &[Transcript], home: Home) -> Self {
        let (mut rates, mut moves) = (Self::default(), 0);
        for game in games {
            let boards: Vec<Board> = game.positions().map(|position| position.board).collect();
            for (board, step) in boards.iter().zip(&game.steps).rev().take(LATEST_MOVES - moves) {
                moves += 1;
                let Some(outlook) = Outlook::of(board, home) else { continue };
                for habit in Habit::ALL {
                    if rates[habit].opportunities < habit.test().opportunities {
                        rates.count(habit, outlook.verdict(habit, step.direction));
                    }
                }
            }
        }
        rates
    }

    /// `board` is the one before the move.
    pub fn add(&mut self, board: &Board, played: Direction, home: Home) {
        let Some(outlook) = Outlook::of(board, home) else { return };
        Habit::ALL.into_iter().for_each(|habit| self.count(habit, outlook.verdict(habit, played)));
    }

    fn count(&mut self, habit: Habit, verdict: Option<bool>) {
        self[habit].opportunities += u32::from(verdict.is_some());
        self[habit].offences += u32::from(verdict == Some(false));
    }
}

impl Index<Habit> for Rates {
    type Output = Rate;

    fn index(&self, habit: Habit) -> &Rate {
        &self.0[habit as usize]
    }
}

impl IndexMut<Habit> for Rates {
    fn index_mut(&mut self, habit: Habit) -> &mut Rate {
        &mut self.0[habit as usize]
    }
}
