//! Each habit in a few moves: first broken, and then kept, from the same board.

use alloc::vec::Vec;

use tilewise_rules::{Bitboard, Board, Direction, Spawn, Step};

use crate::{Grid, Habit, Home};

/// A board in the default home, the wrong way and the right one. A move is its direction's initial,
/// and the cell of the new 2 in hex. Where no new tile matters, a dot leaves it out.
const SCRIPTS: [[&str; 3]; 8] = [
    ["0000000002206530", "rc", "l3d0"],
    ["0000100032207654", "uc", "r0r1d0"],
    ["1201312143127654", "l.", "r.d."],
    ["0000000030408765", "l.", "r."],
    ["0000010030207654", "dbuc", "l3"],
    ["0310076500000000", "lcd.", "d0l."],
    ["3023234534529876", "l3", "r0d."],
    ["000000000660a987", "l.", "r.d.l.l.l."],
];

pub struct Demonstration {
    pub start: Board,
    /// A step whose spawn has the exponent 0 has no new tile.
    pub wrong: Vec<Step>,
    pub right: Vec<Step>,
}

impl Demonstration {
    pub fn of(habit: Habit, home: Home) -> Self {
        let [start, wrong, right] = SCRIPTS[habit as usize];
        let start = start.bytes().rev().fold(0, |bits, digit| bits << 4 | u64::from(hex(digit)));
        let step = |&[initial, cell]: &[u8; 2]| {
            let usual = b"urdl".iter().position(|&it| it == initial).unwrap_or(0);
            let (exponent, cell) = (u8::from(cell != b'.'), home.turn_cell(hex(cell).into()) as u8);
            Step {
                direction: home.direction(Direction::ALL[usual]),
                spawn: Spawn { cell, exponent },
            }
        };
        let steps = |script: &str| script.as_bytes().as_chunks().0.iter().map(step).collect();
        Self { start: Grid(Bitboard(start)).board(home), wrong: steps(wrong), right: steps(right) }
    }

    /// The board that one of the steps leads to.
    pub fn after(board: &Board, step: Step) -> Board {
        let slid = board.slide(step.direction).map_or(*board, |slide| slide.board);
        slid.with_spawn(step.spawn).unwrap_or(slid)
    }
}

fn hex(digit: u8) -> u8 {
    char::from(digit).to_digit(16).unwrap_or(0) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outlook;

    #[test]
    fn every_step_is_legal_and_only_the_wrong_way_breaks_a_habit() {
        for (habit, home) in
            Habit::ALL.into_iter().flat_map(|it| Home::all().map(|home| (it, home)))
        {
            let Demonstration { start, wrong, right } = Demonstration::of(habit, home);
            assert!(
                Outlook::of(&start, home).unwrap().breaks(habit, wrong[0].direction),
                "{habit:?}"
            );
            for (steps, is_right) in [(wrong, false), (right, true)] {
                steps.into_iter().fold(start, |board, step| {
                    let slid = board.slide(step.direction).expect("the move is legal").board;
                    assert!(step.spawn.exponent == 0 || slid.with_spawn(step.spawn).is_some());
                    let mut broken = Outlook::of(&board, home).unwrap().broken(step.direction);
                    assert!(!is_right || broken.all(|it| it > habit), "{habit:?} {step:?}");
                    Demonstration::after(&board, step)
                });
            }
        }
    }
}
