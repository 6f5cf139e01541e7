//! The course's pictures: the road, a mission's stars, and a move that breaks a habit.

use alloc::{format, vec::Vec};

use tilewise_course::{Fault, Habit, Home, Slip, chain_cells};
use tilewise_rules::{Board, Size, face_value};

use super::WIDTH;
use super::board::{mark_cells, mark_direction};
use crate::view::{Drawing, Palette, Rect};

const ROAD_HEIGHT: f32 = 380.0;
/// How far up each step stands.
const CLIMB: [f32; 8] = [0.0, 0.24, 0.12, 0.44, 0.34, 0.68, 0.58, 1.0];
const STONE: f32 = 92.0;

/// The tile that stands for a step, from 16 to 2048.
pub(crate) fn step_tile(habit: Habit) -> u8 {
    4 + habit as u8
}

/// The steps as tiles on a climbing path. One that is not passed is an empty cell with its number.
pub(crate) fn road(passed: [bool; 8], current: Option<Habit>, palette: &Palette) -> Drawing {
    let (mut drawing, margin) = (Drawing::blank(ROAD_HEIGHT), 0.7 * STONE);
    let place = |step: usize| {
        let x = margin + (WIDTH - 2.0 * margin) * step as f32 / 7.0;
        (x, ROAD_HEIGHT - margin - (ROAD_HEIGHT - 3.0 * margin) * CLIMB[step])
    };
    drawing.line(&Vec::from_iter((0..8).map(place)), 12.0, palette.well_pressed);
    for step in (1..8)
        .filter(|&step| passed[step - 1] && (passed[step] || current == Some(Habit::ALL[step])))
    {
        drawing.line(&[place(step - 1), place(step)], 12.0, palette.accent);
    }
    for (step, habit) in Habit::ALL.into_iter().enumerate() {
        let (x, y) = place(step);
        let stone = Rect::new(x - STONE / 2.0, y - STONE / 2.0, STONE, STONE);
        if current == Some(habit) {
            drawing.fill(stone.scaled(1.32), 0.3 * STONE, palette.accent);
            drawing.fill(stone.scaled(1.18), 0.25 * STONE, palette.ground);
        }
        let is_lit = passed[step] || current == Some(habit);
        let (fill, ink) =
            if is_lit { palette.tile(step_tile(habit)) } else { (palette.well, palette.muted) };
        drawing.fill(stone, 0.18 * STONE, fill);
        if passed[step] {
            drawing.line(
                &[(x - 22.0, y + 2.0), (x - 6.0, y + 18.0), (x + 23.0, y - 16.0)],
                10.0,
                ink,
            );
        } else {
            drawing.label(&format!("{}", step + 1), stone.scaled(0.8), 48.0, ink);
        }
    }
    let (x, y) = place(7);
    let summit = Rect::new(x - margin, y - 2.0 * margin, 2.0 * margin, margin);
    drawing.label(&format!("{}", face_value(Size::STANDARD.goal())), summit, 50.0, palette.ink);
    drawing
}

/// Three in a row, of which `lit` are bright, and the others are small as well as pale.
pub(crate) fn stars(lit: u8, palette: &Palette) -> Drawing {
    let mut drawing = Drawing::blank(96.0);
    for star in 0..3 {
        let center = (WIDTH / 2.0 + 110.0 * (f32::from(star) - 1.0), 52.0);
        let (radius, color) =
            if star < lit { (48.0, palette.sun) } else { (32.0, palette.well_pressed) };
        drawing.star(center, radius, color);
    }
    drawing
}

/// Rings what the habit is about.
pub(crate) fn mark_habit(
    drawing: &mut Drawing,
    board: &Board,
    habit: Habit,
    home: Home,
    palette: &Palette,
) {
    let cells = match habit {
        Habit::Corner | Habit::Recover => 1 << home.corner(Size::STANDARD),
        Habit::Chain => chain_cells(board, home),
        _ => 0,
    };
    mark_cells(drawing, Size::STANDARD, cells, palette);
}

/// On the board before the move: both directions, and the cell that the sentence speaks of.
pub(crate) fn mark_slip(drawing: &mut Drawing, slip: &Slip, palette: &Palette) {
    if let Fault::MissesFold { cell, .. } = slip.fault {
        mark_cells(drawing, Size::STANDARD, 1 << cell, palette);
    }
    mark_direction(drawing, Size::STANDARD, slip.played, palette.fault());
    mark_direction(drawing, Size::STANDARD, slip.better, palette.advice());
}
