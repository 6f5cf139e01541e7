//! A lesson's board, and what its moves make of it.

use tilewise_jobs::coaching::Lesson;
use tilewise_rules::{Board, Direction};

use crate::draw::board::{mark_cells, mark_direction, still};
use crate::view::{Drawing, Palette};

fn cells_concerned(lesson: &Lesson, direction: Direction) -> u64 {
    lesson.choices[direction].and_then(|choice| choice.reason).map_or(0, |reason| reason.cells)
}

/// Before the move, with the one that was played and the better one.
pub(crate) fn position(lesson: &Lesson, palette: &'static Palette) -> Drawing {
    let (mut drawing, size) = (still(&lesson.board, palette), lesson.board.size());
    mark_cells(&mut drawing, size, cells_concerned(lesson, lesson.played), palette);
    mark_direction(&mut drawing, size, lesson.played, palette.fault());
    mark_direction(&mut drawing, size, lesson.better, palette.advice());
    drawing
}

/// The board after a slide and before the new tile, and where the tiles concerned have gone.
pub(crate) fn after(lesson: &Lesson, direction: Direction) -> (Board, u64) {
    let board = lesson.board.slide(direction).map_or(lesson.board, |slide| slide.board);
    let against = if direction == lesson.better { lesson.played } else { direction };
    let (concerned, travels) = (cells_concerned(lesson, against), lesson.board.trace(direction));
    let moved = travels.iter().filter(|travel| concerned >> travel.from & 1 == 1);
    (board, moved.fold(0, |cells, travel| cells | 1 << travel.to))
}
