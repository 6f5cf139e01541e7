//! The board at rest, and the arrows that point across it.

use alloc::format;

use tilewise_rules::{Board, Direction, Size, face_value};

use super::WIDTH;
use crate::view::{Color, Drawing, Palette, Rect};

/// The gap between cells, as a share of a cell.
const GAP: f32 = 0.12;

/// The length of a run of cells with a gap at either end, in cells.
fn span(cells: usize) -> f32 {
    cells as f32 * (1.0 + GAP) + GAP
}

/// A board's picture while it is being drawn.
pub(crate) struct Grid {
    pub drawing: Drawing,
    palette: &'static Palette,
    columns: usize,
    cell: f32,
}

impl Grid {
    pub(crate) fn empty(size: Size, palette: &'static Palette) -> Self {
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
        let offset = |cells: usize| self.cell * span(cells);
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

impl Palette {
    /// The fill and ink of the arrow that is advised.
    pub(crate) fn advice(&self) -> (Color, Color) {
        (self.accent, self.ground)
    }

    /// Of an arrow that was wrong: hollow, so that it differs in more than colour.
    pub(crate) fn fault(&self) -> (Color, Color) {
        (self.ground, self.danger)
    }
}

/// A round badge at the edge that the tiles move towards. It sits on a grid line, where it hides
/// no digits.
pub(crate) fn mark_direction(
    drawing: &mut Drawing,
    size: Size,
    direction: Direction,
    (fill, ink): (Color, Color),
) {
    let cell = WIDTH / span(size.columns());
    let radius = (cell * 0.33).min(76.0);
    let (dx, dy) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][direction as usize];
    let place = |heading: f32, cells: usize| match heading {
        0.0 => cell * (span(cells / 2) - GAP / 2.0),
        _ => (cell * span(cells) + heading * (cell * span(cells) - 2.0 * radius)) / 2.0,
    };
    let (x, y) = (place(dx, size.columns()), place(dy, size.rows()));
    drawing.dot((x, y), radius, ink);
    drawing.dot((x, y), radius * 0.89, fill);
    let at = |along: f32, across: f32| {
        (x + (dx * along - dy * across) * radius, y + (dy * along + dx * across) * radius)
    };
    drawing.line(&[at(-0.43, 0.0), at(0.43, 0.0)], radius * 0.2, ink);
    drawing.line(&[at(0.07, -0.39), at(0.46, 0.0), at(0.07, 0.39)], radius * 0.2, ink);
}

/// Rings the cells whose bits are set.
pub(crate) fn mark_cells(drawing: &mut Drawing, size: Size, cells: u64, palette: &Palette) {
    let cell = WIDTH / span(size.columns());
    for index in (0..size.cells()).filter(|index| cells >> index & 1 == 1) {
        let (x, y) = (cell * span(index % size.columns()), cell * span(index / size.columns()));
        let (far, bend) = (cell, cell * 0.05);
        let corners = [
            (bend, 0.0),
            (far - bend, 0.0),
            (far, bend),
            (far, far - bend),
            (far - bend, far),
            (bend, far),
            (0.0, far - bend),
            (0.0, bend),
            (bend, 0.0),
        ];
        drawing.line(&corners.map(|(right, down)| (x + right, y + down)), cell * 0.07, palette.ink);
    }
}
