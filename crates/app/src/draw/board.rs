//! The board at rest, and the arrows that point across it.

use tilewise_rules::{Board, Direction, Size};

use super::WIDTH;
use super::tile::rounding;
use crate::view::{Color, Drawing, Palette, Rect};

/// The gap between cells, as a share of a cell.
const GAP: f32 = 0.1;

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
            cell * (rounding(palette) + GAP),
            palette.board,
        );
        for index in 0..size.cells() {
            grid.drawing.fill(grid.rect(index), cell * rounding(palette), palette.cell);
        }
        grid
    }

    pub(crate) fn rect(&self, index: usize) -> Rect {
        cell_rect(self.columns, index)
    }

    pub(crate) fn tile(&mut self, exponent: u8, rect: Rect) {
        if exponent > 0 && rect.width > 0.0 {
            self.drawing.tile(exponent, rect, self.palette);
        }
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

/// Lights the edge that the tiles move towards, with an arrow where a grid line meets it. Both keep
/// to the margins of the cells, where there are no digits.
pub(crate) fn mark_direction(
    drawing: &mut Drawing,
    size: Size,
    direction: Direction,
    (fill, ink): (Color, Color),
) {
    let cell = WIDTH / span(size.columns());
    let (width, height) = (WIDTH, cell * span(size.rows()));
    let (dx, dy) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][direction as usize];
    let within_edge = |depth: f32| {
        (width / 2.0 + dx * (width / 2.0 - depth), height / 2.0 + dy * (height / 2.0 - depth))
    };
    let (x, y) = within_edge(cell * GAP * 0.45);
    let (across, down) = (dy * (width - cell * 0.6) / 2.0, dx * (height - cell * 0.6) / 2.0);
    let bar = [(x - across, y - down), (x + across, y + down)];
    drawing.line(&bar, cell * GAP * 0.8, ink);
    drawing.line(&bar, cell * GAP * 0.55, fill);

    let radius = cell * 0.195;
    let grid_line = |cells: usize| cell * (span(cells / 2) - GAP / 2.0);
    let (x, y) = match within_edge(radius) {
        (_, y) if dx == 0.0 => (grid_line(size.columns()), y),
        (x, _) => (x, grid_line(size.rows())),
    };
    drawing.dot((x, y), radius, ink);
    drawing.dot((x, y), radius * 0.9, fill);
    let at = |along: f32, across: f32| {
        (x + (dx * along - dy * across) * radius, y + (dy * along + dx * across) * radius)
    };
    drawing.line(&[at(-0.45, 0.0), at(0.45, 0.0)], radius * 0.22, ink);
    drawing.line(&[at(0.07, -0.41), at(0.48, 0.0), at(0.07, 0.41)], radius * 0.22, ink);
}

/// Rings the cells whose bits are set. The ring lies in the gap, where it shows beside any tile.
pub(crate) fn mark_cells(drawing: &mut Drawing, size: Size, cells: u64, palette: &Palette) {
    for index in (0..size.cells()).filter(|index| cells >> index & 1 == 1) {
        let cell = cell_rect(size.columns(), index);
        drawing.ring(cell.scaled(1.0 + GAP), cell.width * GAP * 0.4, palette.ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Face, Name, Shape};

    /// The box that the painter keeps a text within: its width, and 0.76 of its size.
    fn text_box(shape: &Shape) -> Option<Rect> {
        let Shape::Text { x, y, size, max_width, .. } = *shape else { return None };
        Some(Rect::new(x - max_width / 2.0, y - 0.38 * size, max_width, 0.76 * size))
    }

    /// Discs that together cover a mark.
    fn discs(shape: &Shape) -> alloc::vec::Vec<((f32, f32), f32)> {
        match shape {
            Shape::Box { rect, radius, .. } => [(rect.center(), *radius)].into(),
            Shape::Line { points, width, .. } => {
                let along = |ends: &[(f32, f32)]| {
                    let ((x, y), (to_x, to_y)) = (ends[0], ends[1]);
                    let at = move |share: f32| (x + (to_x - x) * share, y + (to_y - y) * share);
                    (0..=100).map(move |step| (at(step as f32 / 100.0), width / 2.0))
                };
                points.windows(2).flat_map(along).collect()
            }
            other => panic!("{other:?} is no mark"),
        }
    }

    #[test]
    fn no_arrow_or_ring_touches_the_digits_of_any_tile() {
        const LABELLED: Palette = Palette {
            faces: &[Face { label: Some(Name("Moon")), picture: None }; 18],
            ..Palette::LIGHT
        };
        const PICTURED: Palette = Palette {
            faces: &[Face { label: None, picture: Some(Name("a")) }; 18],
            ..Palette::LIGHT
        };
        let palettes = [&Palette::LIGHT, &Palette::CLASSIC_LIGHT, &LABELLED, &PICTURED];
        for (size, palette) in Size::ALL.into_iter().flat_map(|it| palettes.map(|look| (it, look)))
        {
            let mut marks = Drawing::default();
            mark_cells(&mut marks, size, u64::MAX, palette);
            for direction in Direction::ALL {
                mark_direction(&mut marks, size, direction, palette.advice());
            }
            let mut grid = Grid::empty(size, palette);
            for (index, tile) in (0..size.cells()).flat_map(|at| [1, 7, 17].map(|it| (at, it))) {
                grid.tile(tile, grid.rect(index));
            }
            let texts: alloc::vec::Vec<_> =
                grid.drawing.shapes.iter().filter_map(text_box).collect();
            assert!(texts.len() >= 3 * size.cells());
            for ((x, y), radius) in marks.shapes.iter().flat_map(discs) {
                for text in &texts {
                    let across = x - x.clamp(text.x, text.x + text.width);
                    let down = y - y.clamp(text.y, text.y + text.height);
                    assert!(across * across + down * down > radius * radius, "{size:?} {text:?}");
                }
            }
        }
    }
}
