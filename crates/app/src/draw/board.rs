//! The board at rest, and the arrows that point across it.

use alloc::format;

use tilewise_rules::{Board, Direction, Size, face_value};

use super::WIDTH;
use crate::view::{Color, Drawing, Palette, Rect};

/// The gap between cells, as a share of a cell.
const GAP: f32 = 0.12;
/// The side of a tile that shows below its face, and the radius of its corners, in the same measure.
const THICKNESS: f32 = 0.055;
const ROUNDING: f32 = 0.13;

/// The length of a run of cells with a gap at either end, in cells.
fn span(cells: usize) -> f32 {
    cells as f32 * (1.0 + GAP) + GAP
}

/// Where a cell lies in the picture of a board with so many columns.
pub(crate) fn cell_rect(columns: usize, index: usize) -> Rect {
    let cell = WIDTH / span(columns);
    Rect::new(cell * span(index % columns), cell * span(index / columns), cell, cell)
}

/// A board's picture while it is being drawn.
pub(crate) struct Grid {
    pub drawing: Drawing,
    palette: &'static Palette,
    columns: usize,
}

impl Grid {
    pub(crate) fn empty(size: Size, palette: &'static Palette) -> Self {
        let cell = WIDTH / span(size.columns());
        let drawing = Drawing::blank(cell * span(size.rows()));
        let mut grid = Self { drawing, palette, columns: size.columns() };
        grid.drawing.fill(
            Rect::new(0.0, 0.0, WIDTH, grid.drawing.height),
            cell * (ROUNDING + 0.08),
            palette.board,
        );
        for index in 0..size.cells() {
            grid.drawing.fill(grid.rect(index), cell * ROUNDING, palette.cell);
        }
        grid
    }

    pub(crate) fn rect(&self, index: usize) -> Rect {
        cell_rect(self.columns, index)
    }

    pub(crate) fn tile(&mut self, exponent: u8, rect: Rect) {
        if exponent == 0 || rect.width <= 0.0 {
            return;
        }
        let (fill, ink) = self.palette.tile(exponent);
        let digits = format!("{}", face_value(exponent));
        let size = if digits.len() < 3 { 0.5 } else { 0.42 };
        let face = Rect { height: rect.height * (1.0 - THICKNESS), ..rect };
        self.drawing.fill(rect, rect.width * ROUNDING, fill.shaded());
        self.drawing.fill(face, rect.width * ROUNDING, fill);
        self.drawing.label(&digits, face.scaled(0.82), rect.width * size, ink);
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
        let (far, bend) = (cell, cell * 0.07);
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
