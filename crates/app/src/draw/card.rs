//! The picture on a shared card, which is 5:4.

use tilewise_rules::Board;

use super::WIDTH;
use super::board::still;
use crate::view::{Drawing, Palette, Rect};

pub(crate) fn share_card(board: &Board, headline: &str) -> Drawing {
    const HEIGHT: f32 = 800.0;
    const TOP: f32 = 170.0;
    const ROOM: f32 = 590.0;
    let palette = &Palette::LIGHT;
    let mut card = Drawing::blank(HEIGHT);
    card.fill(Rect::new(0.0, 0.0, WIDTH, HEIGHT), 0.0, palette.ground);
    card.label(headline, Rect::new(50.0, 0.0, WIDTH - 100.0, TOP + 10.0), 88.0, palette.ink);
    let board = still(board, palette);
    let scale = (ROOM / board.height).min(0.9);
    let y = TOP + (ROOM - board.height * scale) / 2.0;
    card.place(board, WIDTH * (1.0 - scale) / 2.0, y, scale);
    card
}
