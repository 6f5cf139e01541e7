//! What stands above the board: how far the game has climbed towards its goal.
//!
//! It is a long scroll, of which a narrow window shows only the middle: see [`Drawing::covering`].

use alloc::{format, vec::Vec};

use tilewise_rules::face_value;

use crate::view::{Color, Drawing, Palette, Rect, Scenery, Shape};

const WIDTH: f32 = 7200.0;
const HEIGHT: f32 = 600.0;
const MIDDLE: f32 = WIDTH / 2.0;

const PEAK: &str =
    "M0 100L13 78L18 75L27 45L31 49L41 14L44 16L50 0L55 9L60 34L64 30L73 62L79 65L88 86L100 100";
const SHADE: &str =
    "M50 0L55 9L60 34L64 30L73 62L79 65L88 86L100 100L61 100L52 74L56 56L48 32L52 20";
/// From the summit down, and from back to front: the place from the middle, the height, and the
/// width, which is negative for a peak that faces the other way.
const PEAKS: [(i16, i16, i16); 9] = [
    (90, 480, 940),
    (-170, 400, -840),
    (300, 335, 760),
    (-310, 290, -760),
    (0, 250, 720),
    (250, 190, -700),
    (-220, 160, 700),
    (70, 112, -760),
    (-330, 78, 820),
];
/// Lower copies of the range continue it to either side: their places, and their heights in percent.
const RANGES: [(i16, u8); 7] =
    [(-2700, 55), (2700, 60), (-1800, 72), (1800, 52), (-900, 62), (900, 74), (0, 100)];
/// So many peaks are clear of the mist from the start.
const FOOTHILLS: usize = 3;

/// `top` and `goal` are exponents.
pub(crate) fn scenery(top: u8, goal: u8, palette: &Palette) -> Drawing {
    let mut drawing = Drawing { width: WIDTH, height: HEIGHT, shapes: Vec::new() };
    match palette.scenery {
        Scenery::Mountains => mountains(&mut drawing, top, goal, palette),
        Scenery::Steps => steps(&mut drawing, top, goal, palette),
        Scenery::Picture { source, width, height } => {
            (drawing.width, drawing.height) = (width.into(), height.into());
            let rect = Rect::new(0.0, 0.0, drawing.width, drawing.height);
            drawing.shapes.push(Shape::Image { rect, source: source.0 });
        }
    }
    drawing
}

fn mountains(drawing: &mut Drawing, top: u8, goal: u8, palette: &Palette) {
    let to_go = usize::from(goal.saturating_sub(top));
    drawing.dot((MIDDLE + 255.0, 120.0 + 14.0 * to_go as f32), 105.0, palette.sun);
    let night = Color::rgb(0x06102c);
    let mist = palette.tile(if palette.dark { 3 } else { 6 }).0;
    for (rank, (place, height, width)) in PEAKS.into_iter().enumerate() {
        // The colours are those of a 4x4 board's climb, whatever the goal.
        let fill = |below: usize| palette.tile((11 - rank - below) as u8).0;
        let is_clear = rank >= to_go || rank >= PEAKS.len() - FOOTHILLS;
        let haze = palette.ground.mixed(mist, if palette.dark { 30 } else { 14 } + 4 * rank as u32);
        let color = if is_clear { fill(0) } else { haze };
        for (offset, percent) in RANGES {
            let x = MIDDLE + f32::from(if offset == 0 { place } else { offset - place });
            let sized = |share: f32, width: f32| {
                let height = f32::from(height) * f32::from(percent) / 100.0 * share;
                Rect::new(x - width / 2.0, HEIGHT - height, width, height)
            };
            let whole = sized(1.0, width.into());
            drawing.outline(PEAK, whole, color);
            // The summit, once it is reached, catches the light.
            let face = match is_clear && (rank, offset) == (0, 0) && !palette.dark {
                true => palette.tile(11).1,
                false => color.mixed(night, if is_clear { 15 } else { 6 }),
            };
            drawing.outline(SHADE, whole, face);
            if is_clear && offset == 0 && rank < PEAKS.len() - FOOTHILLS {
                drawing.outline(PEAK, sized(0.62, whole.width * -0.85), color.mixed(fill(1), 70));
            }
        }
    }
    if let Some(&(place, height, _)) = PEAKS.get(to_go).filter(|_| top > 2) {
        flag(drawing, (MIDDLE + f32::from(place), HEIGHT - f32::from(height)), top, palette);
    }
}

/// It marks the highest peak that has been reached.
fn flag(drawing: &mut Drawing, (x, y): (f32, f32), tile: u8, palette: &Palette) {
    let digits = format!("{}", face_value(tile));
    let width = 34.0 + 26.0 * digits.len() as f32;
    // It flies towards the middle, so that a narrow window shows it whole.
    let cloth = Rect::new(if x > MIDDLE { x - width } else { x }, y - 100.0, width, 58.0);
    drawing.line(&[(x, y + 4.0), (x, cloth.y + 3.0)], 7.0, palette.ink);
    drawing.fill(cloth, 10.0, palette.ink);
    drawing.label(&digits, cloth.scaled(0.8), 46.0, palette.ground);
}

/// The last seven tiles up to the goal, or up to the largest if that is more.
fn steps(drawing: &mut Drawing, top: u8, goal: u8, palette: &Palette) {
    for step in 0..7u8 {
        let tile = (goal.max(top) + step).saturating_sub(6).max(1);
        let (x, height) =
            (MIDDLE - 346.0 + 100.0 * f32::from(step), 110.0 + 62.0 * f32::from(step));
        let (fill, ink) =
            if tile <= top { palette.tile(tile) } else { (palette.well, palette.muted) };
        let column = Rect::new(x, HEIGHT - height, 92.0, height);
        drawing.fill(column, 14.0, fill);
        let head = Rect { height: 84.0, ..column }.scaled(0.82);
        drawing.label(&format!("{}", face_value(tile)), head, 40.0, ink);
    }
}
