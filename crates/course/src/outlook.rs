//! What the habits say of each move on one board.

use tilewise_rules::{Board, Direction};

use crate::grid::{Grid, PATH};
use crate::{Habit, Home};

/// A 16. Until then the opening goes as it will.
const WORTH_A_CORNER: u8 = 4;
/// With this many empty cells a board is not crowded.
const ENOUGH_ROOM: u32 = 4;

/// ```
/// use tilewise_course::{Habit, Home, Outlook};
/// use tilewise_rules::Direction::*;
///
/// let outlook = Outlook::of(&"0000 1010 2100 7530".parse()?, Home::default()).unwrap();
/// assert!(outlook.breaks(Habit::Corner, Right));
/// assert!(outlook.breaks(Habit::Directions, Up));
/// # Ok::<(), tilewise_rules::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// By direction and habit; more is better. `None` where nothing moves.
    marks: [Option<[u32; 8]>; 4],
}

impl Outlook {
    /// `None` unless the board is 4x4, with tiles below 32768.
    pub fn of(board: &Board, home: Home) -> Option<Self> {
        let usual = Self::of_grid(Grid::of(board, home)?);
        Some(Self { marks: Direction::ALL.map(|it| usual.marks[home.usual(it) as usize]) })
    }

    /// In the default home.
    #[inline(always)]
    pub fn of_grid(before: Grid) -> Self {
        let is_lost = before.top() >= WORTH_A_CORNER && !before.is_cornered();
        let (afters, mut marks) = (before.slid(), [None; 4]);
        for (direction, after) in afters.into_iter().enumerate().filter(|it| it.1 != before) {
            let [_, right, down, left] = after.slid();
            let (soon, top) = ([after, right, down, left], after.top());
            let (two_jams, four_jams) = (after.jam(1).is_some(), after.jam(2).is_some());
            let is_last_cell = after.room() == 1;
            let recovery = || {
                let is_on_the_wall = PATH[..4].iter().any(|&cell| after.tile(cell) == top);
                2 * u32::from(is_on_the_wall) + u32::from(soon.iter().any(|it| it.is_cornered()))
            };
            let mut mark = [0; 8];
            let mut set = |habit: Habit, value: u32| mark[habit as usize] = value;
            set(Habit::Corner, (top < WORTH_A_CORNER || after.tile(PATH[0]) == top).into());
            set(Habit::Directions, (direction != Direction::Up as usize).into());
            set(Habit::Pairs, right.room().max(down.room()).min(ENOUGH_ROOM));
            set(Habit::Chain, after.chain().map(|tile| 1 << tile).sum());
            set(Habit::Trap, (!two_jams && !four_jams).into());
            set(Habit::Recover, if is_lost { recovery() } else { 0 });
            let safety = if two_jams { 0 } else { 2 - u32::from(four_jams) };
            set(Habit::Danger, if is_last_cell { safety } else { 2 });
            set(Habit::Fold, soon.iter().fold(0, |most, grid| most.max(grid.path())));
            marks[direction] = Some(mark);
        }
        Self { marks }
    }

    /// Each legal move's mark by `habit`, if it is no worse than `played` by any habit `above`.
    #[inline(always)]
    fn rivals(
        &self,
        habit: Habit,
        played: Direction,
        above: impl Iterator<Item = Habit> + Clone,
    ) -> [Option<u32>; 4] {
        let Some(own) = self.marks[played as usize] else { return [None; 4] };
        self.marks.map(|marks| {
            let is_rival = |marks: &[u32; 8]| {
                above.clone().all(|other| marks[other as usize] >= own[other as usize])
            };
            marks.filter(is_rival).map(|marks| marks[habit as usize])
        })
    }

    /// By direction, what a player who was about to play `played` may do to keep `habit`, without
    /// doing worse by the habits `above`.
    #[inline(always)]
    pub fn keeping(
        &self,
        habit: Habit,
        played: Direction,
        above: impl Iterator<Item = Habit> + Clone,
    ) -> [bool; 4] {
        let rivals = self.rivals(habit, played, above);
        let best = rivals.into_iter().max().flatten();
        rivals.map(|mark| mark.is_some() && mark == best)
    }

    /// Whether another move does better by `habit`, and no worse by any habit above it. So whoever
    /// follows some of the habits, whichever they are, is never said to break one of those.
    #[inline(always)]
    pub fn breaks(&self, habit: Habit, played: Direction) -> bool {
        self.broken(played).any(|broken| broken == habit)
    }

    /// The habits that the move [breaks](Self::breaks), the most pressing first.
    #[inline(always)]
    pub fn broken(&self, played: Direction) -> impl Iterator<Item = Habit> + use<> {
        // A bit for each habit, by rank. Rollouts spend much of their time here.
        let mut broken = 0_u32;
        if let Some(own) = &self.marks[played as usize] {
            for other in self.marks.iter().flatten() {
                let (mut better, mut worse) = (0, 1_u32 << 8);
                for rank in 0..8 {
                    let habit = Habit::BY_RANK[rank] as usize;
                    better |= u32::from(other[habit] > own[habit]) << rank;
                    worse |= u32::from(other[habit] < own[habit]) << rank;
                }
                broken |= better & ((1 << worse.trailing_zeros()) - 1);
            }
        }
        core::iter::from_fn(move || {
            let habit = *Habit::BY_RANK.get(broken.trailing_zeros() as usize)?;
            broken &= broken - 1;
            Some(habit)
        })
    }

    /// Whether the move kept the habit. `None` if the habit had no say in it.
    pub fn verdict(&self, habit: Habit, played: Direction) -> Option<bool> {
        let rivals = self.rivals(habit, played, habit.above());
        let own = rivals[played as usize]?;
        let mut marks = rivals.into_iter().flatten();
        marks.clone().any(|mark| mark != own).then(|| marks.all(|mark| mark <= own))
    }

    /// Of the `allowed` directions, the one that does best by all eight habits.
    pub fn best(&self, allowed: [bool; 4]) -> Option<Direction> {
        let ranked = |&direction: &Direction| {
            self.marks[direction as usize].map(|marks| Habit::BY_RANK.map(|it| marks[it as usize]))
        };
        let directions = Direction::ALL.into_iter().filter(|&it| allowed[it as usize]);
        directions.filter(|it| ranked(it).is_some()).max_by_key(ranked)
    }
}
