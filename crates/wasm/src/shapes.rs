//! Drawings, for `hosts/shared/paint.ts`.

use tilewise_app::view::{Drawing, Rect, Shape};

use crate::json::Json;

pub fn write_drawing(json: &mut Json, drawing: &Drawing) {
    json.open().number(drawing.width).number(drawing.height);
    write_shapes(json, &drawing.shapes);
    json.close();
}

fn write_shapes(json: &mut Json, shapes: &[Shape]) {
    json.open();
    for shape in shapes {
        match shape {
            Shape::Box { rect, radius, color } => {
                write_rect(json.tagged("box"), rect).number(*radius).color(*color);
            }
            Shape::Text { text, x, y, size, max_width, align, bold, color } => {
                json.tagged("text")
                    .text(text)
                    .number(*x)
                    .number(*y)
                    .number(*size)
                    .number(*max_width);
                json.text(["left", "center", "right"][*align as usize]).flag(*bold).color(*color);
            }
            Shape::Line { points, width, color } => {
                write_points(json.tagged("line"), points).number(*width).color(*color);
            }
            Shape::Polygon { points, color } => {
                write_points(json.tagged("polygon"), points).color(*color);
            }
            Shape::Group { rect, scale, opacity, shapes } => {
                write_rect(json.tagged("group"), rect).number(*scale).number(*opacity);
                write_shapes(json, shapes);
            }
        }
        json.close();
    }
    json.close();
}

fn write_rect<'a>(json: &'a mut Json, rect: &Rect) -> &'a mut Json {
    json.number(rect.x).number(rect.y).number(rect.width).number(rect.height)
}

fn write_points<'a>(json: &'a mut Json, points: &[(f32, f32)]) -> &'a mut Json {
    json.open();
    for &(x, y) in points {
        json.open().number(x).number(y).close();
    }
    json.close()
}
