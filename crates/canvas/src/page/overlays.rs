//! What lies over a page: the dialog and the notices.

use alloc::vec::Vec;

use tilewise_app::view::{Kind, Rect, Widget};

use super::{Page, centred};
use crate::block::{Block, Role, bottom, inset};
use crate::scene::Pane;
use crate::style::{GAP, MARGIN, SHEET_RADIUS, WIDE_GAP};
use crate::widgets::Builder;

const MAX_DIALOG: f32 = 448.0;
const MAX_NOTICE: f32 = 512.0;

impl Page<'_> {
    /// A sheet at the foot of a phone, and a card in the middle of anything wider. It shuts out
    /// the page, and its end stays clear of the height that notices have `covered`.
    pub(super) fn dialog(&mut self, dialog: &Widget, covered: f32) {
        let (Kind::Dialog { title }, [close, rest @ ..]) = (&dialog.kind, &dialog.children[..])
        else {
            return;
        };
        let build = Builder { in_dialog: true, ..self.build };
        let (whole, mut clear) = (self.frame.whole, self.below_capsule());
        let mut scrim = Block::default();
        scrim.fill(whole, 0.0, build.palette.scrim.faded(self.entrance));
        scrim.target("", Role::Dismiss, whole);
        self.scene.layers.clear();
        self.scene.add(scrim, whole, None);

        let is_sheet = clear.width <= MAX_DIALOG + 2.0 * MARGIN;
        let width = if is_sheet { clear.width } else { MAX_DIALOG };
        let bar = build.title_bar(title, close, width - MARGIN - GAP);
        let above = GAP + bar.height + 4.0;
        let mut content = build.column(rest, width - 2.0 * MARGIN, WIDE_GAP);
        content.height += MARGIN;
        if is_sheet {
            content.height += covered;
        } else {
            clear.height -= covered + GAP;
        }
        let height = (above + content.height).min(clear.height);
        let y = clear.y + (clear.height - height) * if is_sheet { 1.0 } else { 0.45 };
        let y = y + 2.0 * WIDE_GAP * (1.0 - self.entrance);
        let rect = centred(Rect { y, height, ..clear }, width);

        let mut sheet = Block::default();
        // A sheet's lower corners lie off the screen.
        let ground = if is_sheet { Rect { height: whole.height, ..rect } } else { rect };
        sheet.fill(ground, SHEET_RADIUS, build.palette.surface);
        sheet.put(bar, rect.x + MARGIN, rect.y + GAP);
        self.scene.add(sheet, ground, None);
        let area = Rect { y: rect.y + above, height: height - above, ..rect };
        self.pane(Pane::Dialog, content, inset(rect, MARGIN), area, 1.0);
    }

    /// Each with its place at the foot of `room`, and the height that they cover.
    pub(super) fn notices(&self, notices: &[Widget], room: Rect) -> (Vec<(Block, Rect)>, f32) {
        let (mut placed, mut y) = (Vec::new(), bottom(room));
        for notice in notices.iter().rev() {
            let Kind::Notice { text, warning } = &notice.kind else { continue };
            let widest = room.width.min(MAX_NOTICE);
            let (block, width) = self.build.notice(text, *warning, &notice.children, widest);
            let place = centred(Rect { y: y - block.height, ..room }, width);
            y = place.y - 6.0;
            placed.push((block, place));
        }
        (placed, bottom(room) - y)
    }

    fn below_capsule(&self) -> Rect {
        let y = bottom(self.frame.capsule) + GAP;
        Rect { y, height: bottom(self.frame.safe) - y, ..self.frame.safe }
    }
}
