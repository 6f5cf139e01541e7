//! Drawings, for `hosts/shared/paint.ts`.

use tilewise_app::view::{Drawing, Rect, Shape};

use super::json::{Json, UNNAMED};

pub fn write_drawing<'a>(json: &'a mut Json, name: &str, drawing: &Drawing) -> &'a mut Json {
    json.object(name).number("width", drawing.width).number("height", drawing.height);
    json.array("shapes", &drawing.shapes, write_shape).end()
}

fn write_shape(json: &mut Json, shape: &Shape) {
    match shape {
        Shape::Box { rect, radius, color } => {
            write_rect(json.typed("box"), rect).number("radius", *radius).color("color", *color)
        }
        Shape::Text { text, x, y, size, max_width, align, bold, color } => {
            json.typed("text").text("text", text).number("x", *x).number("y", *y);
            json.number("size", *size).number("maxWidth", *max_width).flag("bold", *bold);
            json.text("align", ["left", "center", "right"][*align as usize]).color("color", *color)
        }
        Shape::Line { points, width, color } => {
            write_points(json.typed("line"), points).number("width", *width).color("color", *color)
        }
        Shape::Polygon { points, color } => {
            write_points(json.typed("polygon"), points).color("color", *color)
        }
        Shape::Image { rect, source } => {
            write_rect(json.typed("image"), rect).text("source", source)
        }
        Shape::Group { rect, scale, opacity, shapes } => {
            write_rect(json.typed("group"), rect).number("scale", *scale);
            json.number("opacity", *opacity).array("shapes", shapes, write_shape)
        }
    }
    .end();
}

fn write_rect<'a>(json: &'a mut Json, rect: &Rect) -> &'a mut Json {
    json.number("x", rect.x).number("y", rect.y);
    json.number("width", rect.width).number("height", rect.height)
}

fn write_points<'a>(json: &'a mut Json, points: &[(f32, f32)]) -> &'a mut Json {
    json.array("points", points, |json, &(x, y)| {
        json.object(UNNAMED).number("x", x).number("y", y).end();
    })
}
