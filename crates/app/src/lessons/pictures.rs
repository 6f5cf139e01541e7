//! A lesson's board, and what its moves make of it.

use alloc::{format, string::String, vec::Vec};

use tilewise_jobs::coaching::Lesson;
use tilewise_rules::{Board, Direction, face_value};
use tilewise_words::{Words, say};

use crate::context::Context;
use crate::draw::WIDTH;
use crate::draw::board::{mark_cells, mark_direction, still};
use crate::element::Element;
use crate::view::{Drawing, Palette, Rect};
use crate::widgets::picture;

/// Of a picture's width: a lone board's, and each of a pair's.
const LONE: f32 = 0.64;
const PAIRED: f32 = 0.48;
const CAPTION_HEIGHT: f32 = 80.0;

fn cells_concerned(lesson: &Lesson, direction: Direction) -> u64 {
    lesson.choices[direction].and_then(|choice| choice.reason).map_or(0, |reason| reason.cells)
}

/// Before the move, with the one that was played.
pub(crate) fn position(lesson: &Lesson, shows_better: bool, palette: &'static Palette) -> Drawing {
    let (mut drawing, size) = (still(&lesson.board, palette), lesson.board.size());
    mark_cells(&mut drawing, size, cells_concerned(lesson, lesson.played), palette);
    mark_direction(&mut drawing, size, lesson.played, palette.fault());
    if shows_better {
        mark_direction(&mut drawing, size, lesson.better, palette.advice());
    }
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

fn in_words(title: &str, board: &Board, words: Words) -> String {
    let cell = |&tile: &u8| match tile {
        0 => say!(words, common.empty_cell).into(),
        _ => format!("{}", face_value(tile)),
    };
    let row = |cells: &[u8]| cells.iter().map(cell).collect::<Vec<String>>().join(", ");
    let rows: Vec<String> = board.cells().chunks(board.size().columns()).map(row).collect();
    words.sentences(title, &rows.join("; "))
}

pub(crate) fn position_picture<A>(
    id: &str,
    lesson: &Lesson,
    shows_better: bool,
    cx: &Context,
) -> Element<A> {
    let board = position(lesson, shows_better, cx.palette);
    let mut drawing = Drawing::blank(board.height * LONE);
    drawing.place(board, WIDTH * (1.0 - LONE) / 2.0, 0.0, LONE);
    picture(id, &in_words(say!(cx.words, lessons.before), &lesson.board, cx.words), drawing)
}

/// The played move and the better one, side by side.
pub(crate) fn outcomes<A>(id: &str, lesson: &Lesson, cx: &Context) -> Element<A> {
    let (words, palette, mut label) = (cx.words, cx.palette, Vec::new());
    let mut drawing = Drawing::blank(0.0);
    let (played, better) = (words.direction(lesson.played), words.direction(lesson.better));
    for (x, direction, title, ink) in [
        (0.0, lesson.played, say!(words, lessons.yours, direction = played), palette.danger),
        (
            1.0 - PAIRED,
            lesson.better,
            say!(words, lessons.better, direction = better),
            palette.accent,
        ),
    ] {
        let (board, cells) = after(lesson, direction);
        let mut outcome = still(&board, palette);
        mark_cells(&mut outcome, board.size(), cells, palette);
        drawing.height = CAPTION_HEIGHT + outcome.height * PAIRED;
        drawing.label(&title, Rect::new(x * WIDTH, 0.0, PAIRED * WIDTH, CAPTION_HEIGHT), 44.0, ink);
        drawing.place(outcome, x * WIDTH, CAPTION_HEIGHT, PAIRED);
        label.push(in_words(&title, &board, words));
    }
    picture(id, &words.sentences(&label[0], &label[1]), drawing)
}
