//! Medals. Each has as many stars as its rank, so that they differ in more than colour.

use tilewise_library::daily::Medal;

use crate::view::{Color, Drawing, Rect, Shape};

const STAR: [(i8, i8); 10] = [
    (0, -100),
    (26, -36),
    (95, -31),
    (43, 14),
    (59, 81),
    (0, 45),
    (-59, 81),
    (-43, 14),
    (-95, -31),
    (-26, -36),
];

/// Its fill, and the ink on it.
pub(crate) fn medal_colors(medal: Medal) -> (Color, Color) {
    (Color::rgb([0xdd9a62, 0xc5ccd4, 0xf5c932][medal as usize]), Color::rgb(0x3a2410))
}

impl Drawing {
    /// A disc that fills the square `rect`.
    pub(crate) fn medal(&mut self, medal: Medal, rect: Rect, (fill, ink): (Color, Color)) {
        self.fill(rect, rect.width, fill.shaded());
        self.fill(rect.scaled(0.86), rect.width, fill);
        let radius = rect.width * [0.25, 0.17, 0.125][medal as usize];
        self.stars(medal, rect.center(), radius, ink);
    }

    pub(crate) fn stars(&mut self, medal: Medal, (x, y): (f32, f32), radius: f32, color: Color) {
        let last = medal as u8;
        for star in 0..=last {
            self.star((x + radius * (2.0 * f32::from(star) - f32::from(last)), y), radius, color);
        }
    }

    pub(crate) fn star(&mut self, (x, y): (f32, f32), radius: f32, color: Color) {
        let unit = radius / 100.0;
        let point = |&(right, down)| (x + unit * f32::from(right), y + unit * f32::from(down));
        self.shapes.push(Shape::Polygon { points: STAR.iter().map(point).collect(), color });
    }
}
