//! Pictures, as the few shapes that both hosts can paint.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::Color;

/// Shapes in their own units, painted in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    /// Scaled to the height of `rect`, or further until it is as wide, and cut off at the sides and
    /// the top. This is how scenery fills whatever room there is.
    pub fn covering(mut self, rect: Rect) -> Shape {
        let scale = (rect.height / self.height).max(rect.width / self.width);
        let (width, height) = (rect.width / scale, rect.height / scale);
        let (left, top) = ((self.width - width) / 2.0, self.height - height);
        self.shapes.retain(|shape| match shape {
            Shape::Outline { rect, .. } => {
                (rect.center().0 - self.width / 2.0).abs() < (width + rect.width.abs()) / 2.0
            }
            _ => true,
        });
        let whole = Rect::new(-left, -top, self.width, self.height);
        let inner = Shape::Group { rect: whole, scale: 1.0, opacity: 1.0, shapes: self.shapes };
        Shape::Group { rect, scale, opacity: 1.0, shapes: alloc::vec![inner] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Shape {
    Box {
        #[serde(flatten)]
        rect: Rect,
        radius: f32,
        color: Color,
    },
    /// One line, centred on `y`. It shrinks until it fits `max_width`. A bold number is drawn in the
    /// game's own digits, which are the same on every host.
    Text {
        text: String,
        x: f32,
        y: f32,
        size: f32,
        max_width: f32,
        align: Align,
        bold: bool,
        color: Color,
    },
    /// Straight lines with round ends and corners.
    Line {
        points: Vec<(f32, f32)>,
        width: f32,
        color: Color,
    },
    Polygon {
        points: Vec<(f32, f32)>,
        color: Color,
    },
    /// A filled path of SVG's `M`, `L` and `C` on a grid of 100, stretched over `rect`. A negative
    /// width mirrors it.
    Outline {
        path: &'static str,
        #[serde(flatten)]
        rect: Rect,
        color: Color,
    },
    /// A picture that only the host has, by its name there.
    Image {
        #[serde(flatten)]
        rect: Rect,
        source: &'static str,
    },
    /// Shapes with an origin and a scale of their own, cut off outside `rect`.
    Group {
        #[serde(flatten)]
        rect: Rect,
        scale: f32,
        opacity: f32,
        shapes: Vec<Shape>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn center(&self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    /// Grown or shrunk about its centre.
    pub fn scaled(&self, factor: f32) -> Self {
        let (x, y) = self.center();
        let (width, height) = (self.width * factor, self.height * factor);
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }
}
