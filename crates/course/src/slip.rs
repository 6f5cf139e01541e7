//! A move that broke a habit, and what is to be seen of it on the board.

use alloc::vec::Vec;

use tilewise_rules::{Board, Direction, Spawn};

use crate::grid::{Grid, PATH};
use crate::{Habit, Home, Outlook};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub habit: Habit,
    pub played: Direction,
    /// It keeps the habit, and every other as far as that allows.
    pub better: Direction,
    pub fault: Fault,
}

/// Tiles are exponents, and cells are those of the player's own board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The largest tile was in the corner.
    LeavesCorner {
        tile: u8,
    },
    /// The better move would have put it there.
    MissesCorner {
        tile: u8,
    },
    FourthDirection,
    /// The most empty cells that the next slide can leave, after each move.
    Crowds {
        played: u32,
        better: u32,
    },
    /// The chain after each move.
    ShortensChain {
        played: Vec<u8>,
        better: Vec<u8>,
    },
    /// This new tile would leave only the fourth direction.
    Traps(Spawn),
    /// After the better move the largest tile is in the home row.
    OffTheWall {
        tile: u8,
    },
    /// After the better move one more can bring the largest tile home.
    FarFromHome {
        tile: u8,
    },
    /// This new tile would end the game.
    Fatal(Spawn),
    /// The better move, and perhaps one more, would leave `tile` on `cell`.
    MissesFold {
        tile: u8,
        cell: usize,
        then: Option<Direction>,
    },
}

impl Slip {
    /// The most pressing of the `habits` that the move breaks, if any.
    pub fn of(board: &Board, home: Home, played: Direction, habits: &[Habit]) -> Option<Self> {
        let (outlook, before) = (Outlook::of(board, home)?, Grid::of(board, home)?);
        let habit = outlook.broken(played).find(|habit| habits.contains(habit))?;
        let better = outlook.best(outlook.keeping(habit, played, habit.above()))?;
        let afters = [played, better].map(|it| before.slid()[home.usual(it) as usize]);
        Some(Self { habit, played, better, fault: Fault::of(habit, before, afters, home)? })
    }

    /// The new tile that would punish the move.
    pub fn spawn(&self) -> Option<Spawn> {
        match self.fault {
            Fault::Traps(spawn) | Fault::Fatal(spawn) => Some(spawn),
            _ => None,
        }
    }
}

impl Fault {
    fn of(habit: Habit, before: Grid, [played, better]: [Grid; 2], home: Home) -> Option<Self> {
        let tile = better.top();
        let jam =
            |exponent| Some(Spawn { cell: home.turn_cell(played.jam(exponent)?) as u8, exponent });
        let room = |after: Grid| after.slid().into_iter().map(Grid::room).max().unwrap_or(0);
        let is_on_the_wall = |it: Grid| PATH[..4].iter().any(|&cell| it.tile(cell) == it.top());
        Some(match habit {
            Habit::Corner if before.is_cornered() && played.top() == before.top() => {
                Self::LeavesCorner { tile: before.top() }
            }
            Habit::Corner if better.is_cornered() => Self::MissesCorner { tile },
            // The other move only puts off making a tile that is worth a corner.
            Habit::Corner => return None,
            Habit::Directions => Self::FourthDirection,
            Habit::Pairs => Self::Crowds { played: room(played), better: room(better) },
            Habit::Chain => Self::ShortensChain {
                played: played.chain().collect(),
                better: better.chain().collect(),
            },
            Habit::Trap if played.room() > 1 => Self::Traps(jam(1).or(jam(2))?),
            Habit::Trap | Habit::Danger => Self::Fatal(jam(1).or(jam(2))?),
            Habit::Recover if is_on_the_wall(played) == is_on_the_wall(better) => {
                Self::FarFromHome { tile }
            }
            Habit::Recover => Self::OffTheWall { tile },
            Habit::Fold => {
                let ((worse, _), (best, then)) = (best_fold(played), best_fold(better));
                let cell = PATH[(worse.path() ^ best.path()).leading_zeros() as usize / 4];
                let then = then.filter(|_| better.tile(cell) != best.tile(cell));
                let then = then.map(|usual| home.direction(usual));
                Self::MissesFold { tile: best.tile(cell), cell: home.turn_cell(cell), then }
            }
        })
    }
}

/// The best that one more slide or none can make of the path, and that slide.
fn best_fold(after: Grid) -> (Grid, Option<Direction>) {
    let nexts = after.slid().into_iter().zip(Direction::ALL).skip(1);
    nexts.fold((after, None), |best, (next, direction)| match next.path() > best.0.path() {
        true => (next, Some(direction)),
        false => best,
    })
}

/// The cells of the chain, a bit for each in reading order.
pub fn chain_cells(board: &Board, home: Home) -> u64 {
    let links = Grid::of(board, home).map_or(0, |grid| grid.chain().count());
    PATH[..links].iter().map(|&cell| 1 << home.turn_cell(cell)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_is_said_to_reach_the_corner_unless_it_does() {
        let slip = |code: &str| {
            Slip::of(&code.parse().unwrap(), Home::default(), Direction::Right, &[Habit::Corner])
        };
        assert_eq!(slip("0000 0000 0101 1333"), None);
        assert_eq!(slip("0000 0000 0101 0500").unwrap().fault, Fault::MissesCorner { tile: 5 });
    }
}
