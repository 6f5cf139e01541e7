//! Line charts.

use alloc::{format, vec::Vec};

use super::WIDTH;
use crate::view::{Align, Color, Drawing, Palette, Rect, Shape};

/// More points than this would add cost and no detail.
pub(crate) const MAX_POINTS: usize = 160;

const LEFT: f32 = 150.0;
const RIGHT: f32 = WIDTH - 16.0;
const TOP: f32 = 24.0;
const BOTTOM: f32 = 330.0;

/// Places on it run from 0 to 1, rightwards and upwards.
pub(crate) struct Chart {
    pub drawing: Drawing,
    palette: &'static Palette,
}

fn place((x, y): (f32, f32)) -> (f32, f32) {
    (LEFT + (RIGHT - LEFT) * x, BOTTOM - (BOTTOM - TOP) * y)
}

impl Chart {
    /// The place across the chart that lies at this share of the whole picture's width.
    pub(crate) fn across(share: f32) -> f32 {
        ((share * WIDTH - LEFT) / (RIGHT - LEFT)).clamp(0.0, 1.0)
    }

    /// `levels` name the bottom, middle and top; `ends` the left and right.
    pub(crate) fn new(levels: [&str; 3], ends: [&str; 2], palette: &'static Palette) -> Self {
        let mut chart = Self { drawing: Drawing::blank(400.0), palette };
        for (level, name) in levels.into_iter().enumerate() {
            let (_, y) = place((0.0, level as f32 / 2.0));
            chart.drawing.line(&[(LEFT, y), (RIGHT, y)], 3.0, palette.well_pressed);
            chart.name(name, LEFT - 18.0, y, Align::Right, LEFT - 18.0);
        }
        chart.name(ends[0], LEFT, 375.0, Align::Left, 400.0);
        chart.name(ends[1], RIGHT, 375.0, Align::Right, 400.0);
        chart
    }

    fn name(&mut self, text: &str, x: f32, y: f32, align: Align, max_width: f32) {
        let color = self.palette.muted;
        self.drawing.shapes.push(Shape::Text {
            text: text.into(),
            x,
            y,
            size: 38.0,
            max_width,
            align,
            bold: false,
            color,
        });
    }

    pub(crate) fn curve(&mut self, points: &[(f32, f32)]) {
        let mut points: Vec<_> = points.iter().copied().map(place).collect();
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        self.drawing.line(&points, 6.0, self.palette.accent);
        points.extend([(last.0, BOTTOM), (first.0, BOTTOM)]);
        self.drawing.shapes.push(Shape::Polygon { points, color: self.palette.accent.faded(0.14) });
    }

    pub(crate) fn dot(&mut self, point: (f32, f32), color: Color) {
        self.drawing.dot(place(point), 11.0, color);
    }

    pub(crate) fn numbered_dot(&mut self, point: (f32, f32), number: usize) {
        const RADIUS: f32 = 24.0;
        let (x, y) = place(point);
        let rect =
            Rect::new(x.min(WIDTH - RADIUS) - RADIUS, y - RADIUS, 2.0 * RADIUS, 2.0 * RADIUS);
        self.drawing.fill(rect, RADIUS, self.palette.danger);
        self.drawing.label(&format!("{number}"), rect, 34.0, self.palette.ground);
    }

    pub(crate) fn cursor(&mut self, x: f32) {
        self.drawing.line(&[place((x, 0.0)), place((x, 1.0))], 4.0, self.palette.ink);
    }
}
