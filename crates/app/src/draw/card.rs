//! The picture that goes with whatever is shared, which is 5:4.

use alloc::string::String;

use tilewise_library::daily::Medal;
use tilewise_rules::Board;

use super::WIDTH;
use super::board::still;
use super::medal::medal_colors;
use crate::view::{Color, Drawing, Palette, Rect};

const HEIGHT: f32 = 800.0;
const BOARD: Rect = Rect::new(50.0, 130.0, 540.0, 540.0);
/// The icon's colours.
const GROUND: Color = Color::rgb(0x4a3f35);
const PALE: Color = Color::rgb(0xeee4da);
const GOLD: Color = Color::rgb(0xf5c932);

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
        card.fill(Rect::new(0.0, 0.0, WIDTH, HEIGHT), 0.0, GROUND);
        card.label(self.title, Rect::new(50.0, 0.0, 900.0, BOARD.y), 58.0, PALE);
        card.label(self.question, Rect::new(50.0, 670.0, 900.0, 130.0), 48.0, PALE);
        let board = still(self.board, palette);
        let scale = BOARD.width / WIDTH;
        let y = BOARD.center().1 - board.height * scale / 2.0;
        card.place(board, BOARD.x, y, scale);

        let mut y = 260.0;
        if let Some(medal) = self.medal {
            card.medal(medal, Rect::new(690.0, 160.0, 200.0, 200.0), medal_colors(medal));
            y += 120.0;
        }
        for (line, (size, color)) in
            self.lines.iter().zip([(44.0, PALE), (120.0, GOLD), (44.0, PALE)])
        {
            card.label(line, Rect::new(620.0, y, 340.0, size + 24.0), size, color);
            y += size + 24.0;
        }
        card
    }
}
