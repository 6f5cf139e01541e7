//! The days on which the daily challenge was played, and how each went. They outlive their games.

use alloc::vec::Vec;

use crate::calendar::Day;
use crate::{Field, Line, Reader, Record, Scope};

/// Unbroken runs of days, as first and last, in order and never touching.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DaysPlayed(Vec<(usize, usize)>);

impl Field for DaysPlayed {
    fn write(&self, line: &mut Line) {
        self.0.write(line);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let runs: Vec<(usize, usize)> = words.read()?;
        runs.iter().all(|(first, last)| first <= last).then(|| Self::default().merge(Self(runs)))
    }
}

impl Record for DaysPlayed {
    const KEY: &str = "daily";
    const SCOPE: Scope = Scope::Player;
    type Name = ();

    fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|run| self.add(run));
        self
    }
}

impl DaysPlayed {
    pub(crate) fn add(&mut self, (mut first, mut last): (usize, usize)) {
        let place = self.0.partition_point(|run| run.1 + 1 < first);
        while self.0.get(place).is_some_and(|run| run.0 <= last + 1) {
            let run = self.0.remove(place);
            (first, last) = (first.min(run.0), last.max(run.1));
        }
        self.0.insert(place, (first, last));
    }

    pub fn contains(&self, day: Day) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&day.0))
    }

    pub fn begins_before(&self, day: Day) -> bool {
        self.0.first().is_some_and(|&(first, _)| first < day.0)
    }

    /// A streak lives until a whole day has been missed.
    pub fn streak(&self, today: Day) -> usize {
        let alive = self.0.iter().find(|(first, last)| (*first..=last + 1).contains(&today.0));
        alive.map_or(0, |(first, last)| today.0.min(*last) + 1 - first)
    }

    pub fn runs(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|(first, last)| last + 1 - first)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub score: u64,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Outcome {
    result: Option<DayResult>,
    /// Whether the first answer to the day's puzzle was right.
    puzzle: Option<bool>,
}

/// A year's results and puzzles, at about four characters a day so that they fit a chat message. A
/// day goes by its seed, as in 20261225, and the record by the first four digits of that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Year(Vec<(u32, Outcome)>);

/// Results and puzzles each have this many states, which share a number with the days skipped.
const STATES: (u32, u32) = (5, 3);

impl Field for Year {
    fn write(&self, line: &mut Line) {
        let mut previous = 0;
        let pack = |&(date, Outcome { result, puzzle }): &(u32, Outcome)| {
            let skipped = date - core::mem::replace(&mut previous, date);
            let result_state = result.map_or(0, |it| 1 + u32::from(it.assisted));
            let puzzle_state = puzzle.map_or(0, |is_right| 1 + u32::from(is_right));
            let states = (skipped * STATES.0 + result_state) * STATES.1 + puzzle_state;
            (states, result.map_or(0, |it| it.score))
        };
        line.packed(&self.0.iter().map(pack).collect::<Vec<_>>());
    }

    fn read(words: &mut Reader) -> Option<Self> {
        let (mut year, mut date) = (Self::default(), 0_u32);
        for (states, score) in words.packed::<Vec<(u32, u64)>>()? {
            let (result, puzzle) = (states / STATES.1 % STATES.0, states % STATES.1);
            date = Some(date + states / STATES.1 / STATES.0).filter(|&date| date < 10_000)?;
            *year.entry(date.into()) = Outcome {
                result: (result > 0).then_some(DayResult { score, assisted: result == 2 }),
                puzzle: (puzzle > 0).then_some(puzzle == 2),
            };
        }
        Some(year)
    }
}

impl Record for Year {
    const KEY: &str = "days/";
    const SCOPE: Scope = Scope::Player;
    type Name = u64;

    /// The better outcome of each day stands.
    fn merge(mut self, other: Self) -> Self {
        let merit = |result: Option<DayResult>| result.map(|it| (!it.assisted, it.score));
        for (date, theirs) in other.0 {
            let ours = self.entry(date.into());
            ours.puzzle = ours.puzzle.max(theirs.puzzle);
            if merit(theirs.result) > merit(ours.result) {
                ours.result = theirs.result;
            }
        }
        self
    }
}

impl Year {
    pub fn of(seed: u64) -> u64 {
        seed / 10_000
    }

    fn find(&self, seed: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(seed % 10_000), |entry| entry.0.into())
    }

    fn entry(&mut self, seed: u64) -> &mut Outcome {
        let place = self.find(seed).unwrap_or_else(|place| {
            self.0.insert(place, ((seed % 10_000) as u32, Outcome::default()));
            place
        });
        &mut self.0[place].1
    }

    pub fn result(&self, seed: u64) -> Option<DayResult> {
        self.0[self.find(seed).ok()?].1.result
    }

    /// Whether the first answer was right. `None` until there is one.
    pub fn puzzle(&self, seed: u64) -> Option<bool> {
        self.0[self.find(seed).ok()?].1.puzzle
    }

    /// Only a day's first result counts.
    pub fn fix_result(&mut self, seed: u64, result: DayResult) {
        self.entry(seed).result.get_or_insert(result);
    }

    /// Only the first answer counts.
    pub fn answer_puzzle(&mut self, seed: u64, is_right: bool) {
        self.entry(seed).puzzle.get_or_insert(is_right);
    }
}
