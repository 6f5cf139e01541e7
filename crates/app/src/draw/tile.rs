//! One tile, in any theme.

use alloc::format;

use tilewise_rules::face_value;

use crate::view::{Drawing, Face, Name, Palette, Rect, Shape, TileColors, TileStyle};

/// The radius of a tile's corners, as a share of its side.
pub(super) const ROUNDING: f32 = 0.2;
/// The side of a raised tile that shows below its face, in the same measure.
const THICKNESS: f32 = 0.055;
/// The mountain stops growing at 2048, and stars take over.
const SUMMIT: u8 = 11;

/// It follows the tile's lower corners, and hides the foot of the mountain.
const RIDGE: &str =
    "M0 80L16 74L34 81L58 76L76 82L100 73L100 80C100 91 91 100 80 100L20 100C9 100 0 91 0 80";
const MOUNTAIN: &str = "M1 100L1 78L19 46L28 56L56 0L70 34L77 28L99 70L99 100";

pub(super) fn rounding(palette: &Palette) -> f32 {
    if palette.tile_style == TileStyle::Raised { 0.13 } else { ROUNDING }
}

impl Drawing {
    /// `rect` is a square.
    pub(crate) fn tile(&mut self, exponent: u8, rect: Rect, palette: &Palette) {
        let (colors, side) = (palette.tile_colors(exponent), rect.width);
        let radius = side * rounding(palette);
        let mut middle = 0.5;
        match palette.tile_style {
            TileStyle::Flat => self.fill(rect, radius, colors.fill),
            TileStyle::Raised => {
                self.fill(rect, radius, colors.fill.shaded());
                self.fill(Rect { height: side * (1.0 - THICKNESS), ..rect }, radius, colors.fill);
                middle -= THICKNESS / 2.0;
            }
            TileStyle::Ridged => {
                self.fill(rect, radius, colors.fill);
                self.landscape(exponent, rect, colors);
                middle = 0.48;
            }
        }

        let digits = format!("{}", face_value(exponent));
        let write = |drawing: &mut Self, text: &str, (y, width, size): (f32, f32, f32)| {
            let line = Rect::new(
                rect.center().0 - side * width / 2.0,
                rect.y + side * y,
                side * width,
                0.0,
            );
            drawing.label(text, line, side * size, colors.ink);
        };
        match palette.face(exponent) {
            Face { picture: Some(Name(source)), label } => {
                let picture = Rect { y: rect.y + side * 0.07, ..rect.scaled(0.62) };
                self.shapes.push(Shape::Image { rect: picture, source });
                write(self, label.map_or(&digits, |label| label.0), (0.785, 0.66, 0.17));
            }
            Face { label: Some(Name(label)), .. } => {
                write(self, &digits, (0.22, 0.6, 0.15));
                write(self, label, (0.52, 0.86, 0.3));
            }
            _ => write(self, &digits, (middle, 0.8, if digits.len() < 3 { 0.48 } else { 0.42 })),
        }
    }

    fn landscape(&mut self, exponent: u8, rect: Rect, colors: TileColors) {
        let side = rect.width;
        if exponent > 1 {
            let height = side * (0.08 + 0.056 * f32::from(exponent.min(SUMMIT)));
            let mountain = Rect { y: rect.y + side * 0.83 - height, height, ..rect };
            self.outline(MOUNTAIN, mountain, colors.peak());
        }
        self.outline(RIDGE, rect, colors.ridge);
        let stars = exponent.saturating_sub(SUMMIT).min(7);
        for star in 0..stars {
            let across = 0.5 + 0.1 * (f32::from(star) - f32::from(stars - 1) / 2.0);
            self.dot((rect.x + side * across, rect.y + side * 0.09), side * 0.032, colors.ink);
        }
    }
}
