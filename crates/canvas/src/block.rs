//! A laid-out piece of the screen: what to paint, and where it takes input.

use alloc::{string::String, vec::Vec};

use tilewise_app::view::{Align, Color, Icon, Rect, Shape};

use crate::text::Font;

/// A place that takes input.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// The widget's id.
    pub id: String,
    pub role: Role,
    pub rect: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Press,
    /// An option of a choice, or a cell of a table.
    Set(usize),
    Slide {
        value: usize,
        max: usize,
    },
    Edit,
    /// The page behind a dialog.
    Dismiss,
}

impl Target {
    /// Whether both are the same control, wherever it has moved and whatever it holds.
    pub(crate) fn is(&self, id: &str, role: Role) -> bool {
        let both_slide = matches!((self.role, role), (Role::Slide { .. }, Role::Slide { .. }));
        self.id == id && (self.role == role || both_slide)
    }
}

/// Its origin is its top left corner.
#[derive(Default)]
pub(crate) struct Block {
    pub(crate) height: f32,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) targets: Vec<Target>,
}

impl Block {
    pub(crate) fn new(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    pub(crate) fn put(&mut self, other: Self, x: f32, y: f32) {
        for mut shape in other.shapes {
            shift(&mut shape, x, y);
            self.shapes.push(shape);
        }
        for mut target in other.targets {
            (target.rect.x, target.rect.y) = (target.rect.x + x, target.rect.y + y);
            self.targets.push(target);
        }
    }

    /// Grows to hold `other` at its foot. An empty block takes no gap.
    pub(crate) fn stack(&mut self, other: Self, gap: f32) {
        if other.height > 0.0 {
            let y = if self.height > 0.0 { self.height + gap } else { 0.0 };
            self.height = y + other.height;
            self.put(other, 0.0, y);
        }
    }

    /// Adds `other`, whose coordinates are relative to `rect`, cut off outside it.
    pub(crate) fn put_clipped(&mut self, mut other: Self, rect: Rect, opacity: f32) {
        let mut shapes = core::mem::take(&mut other.shapes);
        shapes.retain(|shape| may_show(shape, rect.height));
        self.shapes.push(Shape::Group { rect, scale: 1.0, opacity, shapes });
        self.put(other, rect.x, rect.y);
    }

    pub(crate) fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::Box { rect, radius, color });
    }

    /// One line, centred on the height of `rect`, and shrunk if it is wider.
    pub(crate) fn write(&mut self, text: &str, rect: Rect, align: Align, font: Font, color: Color) {
        let Font { size, bold } = font;
        let x = rect.x + rect.width * [0.0, 0.5, 1.0][align as usize];
        let (y, max_width) = (rect.center().1, rect.width);
        if !text.is_empty() {
            let text = text.into();
            self.shapes.push(Shape::Text { text, x, y, size, max_width, align, bold, color });
        }
    }

    pub(crate) fn icon(&mut self, icon: Icon, center: (f32, f32), size: f32, color: Color) {
        let line = |stroke| Shape::Line { points: stroke, width: 2.0, color };
        let point = |(x, y)| (f32::from(x), f32::from(y));
        let shapes = icon.strokes().map(|stroke| line(stroke.map(point).collect())).collect();
        let rect = Rect::new(center.0 - size / 2.0, center.1 - size / 2.0, size, size);
        self.shapes.push(Shape::Group { rect, scale: size / 24.0, opacity: 1.0, shapes });
    }

    pub(crate) fn target(&mut self, id: &str, role: Role, rect: Rect) {
        self.targets.push(Target { id: id.into(), role, rect });
    }
}

/// Shrunk on every side; a negative `by` grows it.
pub(crate) fn inset(rect: Rect, by: f32) -> Rect {
    Rect::new(rect.x + by, rect.y + by, rect.width - 2.0 * by, rect.height - 2.0 * by)
}

pub(crate) fn right(rect: Rect) -> f32 {
    rect.x + rect.width
}

pub(crate) fn bottom(rect: Rect) -> f32 {
    rect.y + rect.height
}

fn shift(shape: &mut Shape, by_x: f32, by_y: f32) {
    let shift = |x: &mut f32, y: &mut f32| (*x, *y) = (*x + by_x, *y + by_y);
    match shape {
        Shape::Box { rect, .. }
        | Shape::Outline { rect, .. }
        | Shape::Image { rect, .. }
        | Shape::Group { rect, .. } => shift(&mut rect.x, &mut rect.y),
        Shape::Text { x, y, .. } => shift(x, y),
        Shape::Line { points, .. } | Shape::Polygon { points, .. } => {
            points.iter_mut().for_each(|(x, y)| shift(x, y));
        }
    }
}

/// What is scrolled out of sight need not cross the boundary.
fn may_show(shape: &Shape, height: f32) -> bool {
    match shape {
        Shape::Box { rect, .. }
        | Shape::Outline { rect, .. }
        | Shape::Image { rect, .. }
        | Shape::Group { rect, .. } => bottom(*rect) > 0.0 && rect.y < height,
        Shape::Text { y, size, .. } => y + size > 0.0 && y - size < height,
        Shape::Line { .. } | Shape::Polygon { .. } => true,
    }
}
