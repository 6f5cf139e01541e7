//! The picture that goes with whatever is shared, which is 5:4.

use alloc::string::String;

use tilewise_library::daily::Medal;
use tilewise_rules::Board;

use super::WIDTH;
use super::board::still;
use super::medal::medal_colors;
use super::scenery::scenery;
use crate::view::{Drawing, Palette, Rect};

const HEIGHT: f32 = 800.0;
const BOARD: Rect = Rect::new(36.0, 290.0, 480.0, 480.0);
const SKY: Rect = Rect::new(0.0, 0.0, WIDTH, 280.0);
/// In the sky, where there is room for it.
pub(crate) const CODE: Rect = Rect::new(720.0, 16.0, 264.0, 264.0);
const SIDE: Rect = Rect::new(550.0, 305.0, 410.0, 70.0);

pub(crate) struct Card<'a> {
    pub title: &'a str,
    pub board: &'a Board,
    /// Beside the board: a figure between two short lines.
    pub lines: [String; 3],
    pub medal: Option<Medal>,
    pub question: &'a str,
}

impl Card<'_> {
    pub(crate) fn drawing(&self, palette: &'static Palette) -> Drawing {
        let mut card = Drawing::blank(HEIGHT);
        card.fill(Rect::new(0.0, 0.0, WIDTH, HEIGHT), 0.0, palette.ground);
        let sky = scenery(self.board.top_exponent(), self.board.size().goal(), palette);
        card.shapes.push(sky.covering(SKY));
        let board = still(self.board, palette);
        let scale = BOARD.width / WIDTH;
        let y = BOARD.center().1 - board.height * scale / 2.0;
        card.place(board, BOARD.x, y, scale);

        card.label(self.title, SIDE, 46.0, palette.accent);
        let mut y = 420.0;
        if let Some(medal) = self.medal {
            let disc = Rect::new(SIDE.center().0 - 45.0, 375.0, 90.0, 90.0);
            card.medal(medal, disc, medal_colors(medal));
            y += 50.0;
        }
        let looks = [(36.0, palette.muted), (120.0, palette.ink), (36.0, palette.muted)];
        for (line, (size, color)) in self.lines.iter().zip(looks) {
            card.label(line, Rect { y, height: size + 8.0, ..SIDE }, size, color);
            y += size + 8.0;
        }
        let button = Rect { y: 695.0, height: 64.0, ..SIDE };
        card.fill(button, 22.0, palette.button);
        card.label(self.question, button.scaled(0.9), 32.0, palette.on_button);
        card
    }
}
