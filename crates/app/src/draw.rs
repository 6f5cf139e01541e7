//! Pictures: functions from state and time to shapes.

pub(crate) mod animation;
pub(crate) mod board;
pub(crate) mod card;
pub(crate) mod chart;
pub(crate) mod confetti;
pub(crate) mod course;
pub(crate) mod medal;
mod qr;
pub(crate) mod scenery;
mod tile;

use crate::view::{Align, Color, Drawing, Rect, Shape};

/// Every picture is this wide, in its own units.
pub(crate) const WIDTH: f32 = 1000.0;

impl Drawing {
    pub(crate) fn blank(height: f32) -> Self {
        Self { width: WIDTH, height, shapes: alloc::vec::Vec::new() }
    }

    pub(crate) fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::Box { rect, radius, color });
    }

    pub(crate) fn dot(&mut self, (x, y): (f32, f32), radius: f32, color: Color) {
        self.fill(Rect::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius), radius, color);
    }

    pub(crate) fn line(&mut self, points: &[(f32, f32)], width: f32, color: Color) {
        self.shapes.push(Shape::Line { points: points.into(), width, color });
    }

    fn outline(&mut self, path: &'static str, rect: Rect, color: Color) {
        self.shapes.push(Shape::Outline { path, rect, color });
    }

    /// A line around a square, with a tile's corners.
    fn ring(&mut self, square: Rect, width: f32, color: Color) {
        // A quarter of a circle about its centre, which is turned for each corner.
        let mut arc = [(1.0, 0.0), (0.924, 0.383), (0.707, 0.707), (0.383, 0.924), (0.0, 1.0)];
        let ((x, y), radius) = (square.center(), square.width * tile::ROUNDING);
        let reach = square.width / 2.0 - radius;
        let mut points = alloc::vec::Vec::new();
        for (right, down) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)] {
            let (x, y) = (x + right * reach, y + down * reach);
            points.extend(arc.map(|(across, along)| (x + across * radius, y + along * radius)));
            arc = arc.map(|(across, along): (f32, f32)| (-along, across));
        }
        points.push(points[0]);
        self.shapes.push(Shape::Line { points, width, color });
    }

    /// Bold text in the middle of `rect`.
    pub(crate) fn label(&mut self, text: &str, rect: Rect, size: f32, color: Color) {
        let ((x, y), max_width) = (rect.center(), rect.width);
        self.shapes.push(Shape::Text {
            text: text.into(),
            x,
            y,
            size,
            max_width,
            align: Align::Center,
            bold: true,
            color,
        });
    }

    /// Another picture, with its top left corner at `x`, `y`.
    pub(crate) fn place(&mut self, other: Drawing, x: f32, y: f32, scale: f32) {
        let rect = Rect::new(x, y, other.width * scale, other.height * scale);
        self.shapes.push(Shape::Group { rect, scale, opacity: 1.0, shapes: other.shapes });
    }
}

/// How far `time` has come from `start` to `end`, from 0 to 1.
pub(crate) fn progress(time: f64, start: f64, end: f64) -> f32 {
    if time >= end { 1.0 } else { ((time - start) / (end - start)).max(0.0) as f32 }
}

/// Stretches the top of a scale from 0 to 1, where a few percent is a real loss but would be an
/// invisible length.
pub(crate) fn magnified(share: f32) -> f32 {
    share * share * share * share
}
