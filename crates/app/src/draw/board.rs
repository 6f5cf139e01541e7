//! The board at rest, and the arrows that point across it.

use alloc::format;

use tilewise_rules::{Board, Direction, Size, face_value};

use super::WIDTH;
use crate::view::{Color, Drawing, Palette, Rect};

/// The gap between cells, as a share of a cell.
const GAP: f32 = 0.12;

/// A board's picture while it is being drawn.
pub(crate) struct Grid {
    pub drawing: Drawing,
    palette: &'static Palette,
    columns: usize,
    cell: f32,
}

impl Grid {
    pub(crate) fn empty(size: Size, palette: &'static Palette) -> Self {
        let span = |cells: usize| cells as f32 * (1.0 + GAP) + GAP;
        let cell = WIDTH / span(size.columns());
        let drawing = Drawing::blank(cell * span(size.rows()));
        let mut grid = Self { drawing, palette, columns: size.columns(), cell };
        grid.drawing.fill(
            Rect::new(0.0, 0.0, WIDTH, grid.drawing.height),
            cell * 0.15,
            palette.board,
        );
        for index in 0..size.cells() {
            grid.drawing.fill(grid.rect(index), cell * 0.08, palette.cell);
        }
        grid
    }

    pub(crate) fn rect(&self, index: usize) -> Rect {
        let offset = |cells: usize| self.cell * (cells as f32 * (1.0 + GAP) + GAP);
        Rect::new(offset(index % self.columns), offset(index / self.columns), self.cell, self.cell)
    }

    pub(crate) fn tile(&mut self, exponent: u8, rect: Rect) {
        if exponent == 0 || rect.width <= 0.0 {
            return;
        }
        let (fill, ink) = self.palette.tile(exponent);
        let digits = format!("{}", face_value(exponent));
        let size = if digits.len() < 3 { 0.5 } else { 0.42 };
        self.drawing.fill(rect, rect.width * 0.08, fill);
        self.drawing.label(&digits, rect.scaled(0.82), rect.width * size, ink);
    }
}

pub(crate) fn still(board: &Board, palette: &'static Palette) -> Drawing {
    let mut grid = Grid::empty(board.size(), palette);
    for (index, &tile) in board.cells().iter().enumerate() {
        grid.tile(tile, grid.rect(index));
    }
    grid.drawing
}

/// A round badge at the edge that the tiles move towards, where it hides the fewest digits.
pub(crate) fn mark_direction(
    drawing: &mut Drawing,
    direction: Direction,
    color: Color,
    palette: &Palette,
) {
    const RADIUS: f32 = 70.0;
    let (dx, dy) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][direction as usize];
    let (half_width, half_height) = (drawing.width / 2.0, drawing.height / 2.0);
    let (x, y) =
        (half_width + dx * (half_width - RADIUS), half_height + dy * (half_height - RADIUS));
    drawing.dot((x, y), RADIUS, palette.ground);
    drawing.dot((x, y), RADIUS - 8.0, color);
    let at = |along: f32, across: f32| (x + dx * along - dy * across, y + dy * along + dx * across);
    drawing.line(&[at(-30.0, 0.0), at(30.0, 0.0)], 14.0, palette.ground);
    drawing.line(&[at(5.0, -27.0), at(32.0, 0.0), at(5.0, 27.0)], 14.0, palette.ground);
}
