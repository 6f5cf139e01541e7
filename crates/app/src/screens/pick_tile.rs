//! The sheet that picks the tile for one cell.

use alloc::{format, vec::Vec};

use tilewise_rules::{Board, face_value};
use tilewise_words::say;

use crate::context::Context;
use crate::element::{Element, NoAction};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{button, even_row};

/// Empty, then 2 to 131072.
const TILES_OFFERED: u8 = 18;

pub(super) struct PickTile {
    pub board: Board,
    pub cell: usize,
}

impl Screen for PickTile {
    type Action = NoAction;
    const MANNER: Manner = Manner::sheet("tile-sheet");

    fn update(&mut self, action: NoAction, _: &mut Context) -> Option<Go> {
        match action {}
    }

    fn view(&self, cx: &Context) -> Layout<NoAction> {
        let tile = |exponent: u8| {
            let label = match exponent {
                0 => say!(cx.words, practice.empty).into(),
                _ => format!("{}", face_value(exponent)),
            };
            let tile = button(&format!("tile-{exponent}"), &label, Go::Return(exponent.into()));
            if self.board.cells()[self.cell] == exponent { tile.primary() } else { tile }
        };
        let row = |first: u8| even_row((first..first + 3).map(tile).collect());
        let title = cx.words.cell(self.board.size(), self.cell);
        let mut body: Vec<Element<NoAction>> = (0..TILES_OFFERED).step_by(3).map(row).collect();
        let mut others = self.board;
        others.set(self.cell, 0);
        body.extend(others.unmergeable_tile().map(|exponent| {
            button("large-tile", say!(cx.words, practice.large), Go::Return(exponent.into()))
        }));
        Layout::sheet(&title, body)
    }
}
