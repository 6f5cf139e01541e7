//! A lesson turned or mirrored, so that it is solved again and not remembered.

use tilewise_jobs::coaching::Lesson;
use tilewise_rules::{Direction, Size};

#[derive(Clone, Copy)]
struct Symmetry {
    mirrors: bool,
    flips: bool,
    transposes: bool,
}

impl Symmetry {
    /// Any but the identity. Only a square can be transposed.
    fn numbered(number: usize, size: Size) -> Self {
        let count = if size.rows() == size.columns() { 7 } else { 3 };
        let bits = 1 + number % count;
        Self { mirrors: bits & 1 != 0, flips: bits & 2 != 0, transposes: bits & 4 != 0 }
    }

    fn cell(self, cell: usize, size: Size) -> usize {
        let (row, column) = (cell / size.columns(), cell % size.columns());
        let row = if self.flips { size.rows() - 1 - row } else { row };
        let column = if self.mirrors { size.columns() - 1 - column } else { column };
        if self.transposes { column * size.columns() + row } else { row * size.columns() + column }
    }

    fn direction(self, direction: Direction) -> Direction {
        let is_across = matches!(direction, Direction::Left | Direction::Right);
        let is_reversed = if is_across { self.mirrors } else { self.flips };
        let index = (direction as usize + 2 * usize::from(is_reversed)) % 4;
        Direction::ALL[if self.transposes { 3 - index } else { index }]
    }
}

/// Each `number` gives another way than the one before.
pub(crate) fn turned(lesson: &Lesson, number: usize) -> Lesson {
    let size = lesson.board.size();
    let symmetry = Symmetry::numbered(number, size);
    let mut turned = *lesson;
    (turned.played, turned.better) =
        (symmetry.direction(lesson.played), symmetry.direction(lesson.better));
    for (cell, &tile) in lesson.board.cells().iter().enumerate() {
        turned.board.set(symmetry.cell(cell, size), tile);
    }
    for direction in Direction::ALL {
        let mut choice = lesson.choices[direction];
        if let Some(reason) = choice.as_mut().and_then(|choice| choice.reason.as_mut()) {
            let marked = (0..size.cells()).filter(|cell| reason.cells >> cell & 1 == 1);
            reason.cells = marked.fold(0, |cells, cell| cells | 1 << symmetry.cell(cell, size));
        }
        turned.choices[symmetry.direction(direction)] = choice;
    }
    turned
}

#[cfg(test)]
mod tests {
    use tilewise_jobs::coaching::{Choice, Fact, Reason};
    use tilewise_rules::{Board, ByDirection, Odds};

    use super::*;

    fn lesson(board: Board) -> Lesson {
        let reason = Some(Reason { fact: Fact::Room, tile: 0, worse: 0, better: 1, cells: 0b10 });
        let choice = |to: Direction| Some(Choice { fine: false, cost: to as u32, reason });
        let (played, better, choices) =
            (Direction::Up, Direction::Right, ByDirection::from_fn(choice));
        Lesson {
            move_index: 0,
            board,
            odds: Odds::Classic,
            played,
            better,
            is_exception: false,
            choices,
        }
    }

    #[test]
    fn each_move_and_mark_goes_with_the_board() {
        for code in ["1903110222034415", "190311022203", "19031102"] {
            let original = lesson(code.parse().unwrap());
            for number in 0..14 {
                let shown = turned(&original, number);
                assert_ne!(shown.board, original.board);
                assert_ne!(shown.board, turned(&original, number + 1).board);
                assert_eq!([shown.gain(), shown.choices[shown.better].unwrap().cost], [0, 1]);
                for (direction, choice) in shown.choices.iter() {
                    let was = Direction::ALL[choice.unwrap().cost as usize];
                    let slid = original.board.slide(was).map(|it| lesson(it.board));
                    let wanted = slid.map(|it| turned(&it, number).board);
                    assert_eq!(shown.board.slide(direction).map(|it| it.board), wanted);
                }
                let marked = shown.reason().unwrap().cells.trailing_zeros();
                assert_eq!(shown.board.cells()[marked as usize], 9);
            }
        }
    }
}
