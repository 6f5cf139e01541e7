//! The dialog that lies over a page.

use tilewise_app::view::{Kind, Rect, View};

use super::{Page, centred};
use crate::block::{Block, Role, bottom, inset};
use crate::scene::Pane;
use crate::style::{GAP, MARGIN, SHEET_RADIUS, TIGHT, WIDE_GAP};
use crate::widgets::Builder;

const MAX_DIALOG: f32 = 448.0;

impl Page<'_> {
    /// A sheet at the foot of a phone, and a card in the middle of anything wider. It shuts out
    /// the page, and shows any notices at its foot.
    pub(super) fn dialog(&mut self, view: &View) {
        let Some(dialog) = &view.dialog else { return };
        let (Kind::Dialog { title }, [close, rest @ ..]) = (&dialog.kind, &dialog.children[..])
        else {
            return;
        };
        let build = Builder { is_compact: true, ..self.build };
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
        let notices = build.column(&view.notices, width - 2.0 * MARGIN, TIGHT);
        let below = if notices.height > 0.0 { notices.height + WIDE_GAP } else { 0.0 };
        if !is_sheet {
            clear.height -= GAP;
        }
        let height = (above + content.height + below).min(clear.height);
        let y = clear.y + (clear.height - height) * if is_sheet { 1.0 } else { 0.45 };
        let y = y + 2.0 * WIDE_GAP * (1.0 - self.entrance);
        let rect = centred(Rect { y, height, ..clear }, width);

        let mut sheet = Block::default();
        // A sheet's lower corners lie off the screen.
        let ground = if is_sheet { Rect { height: whole.height, ..rect } } else { rect };
        sheet.fill(ground, SHEET_RADIUS, build.palette.surface);
        sheet.put(bar, rect.x + MARGIN, rect.y + GAP);
        sheet.put(notices, rect.x + MARGIN, bottom(rect) - below + TIGHT);
        self.scene.add(sheet, ground, None);
        let area = Rect { y: rect.y + above, height: height - above - below, ..rect };
        self.pane(Pane::Dialog, content, inset(rect, MARGIN), area);
    }

    fn below_capsule(&self) -> Rect {
        let y = bottom(self.frame.capsule) + GAP;
        Rect { y, height: bottom(self.frame.safe) - y, ..self.frame.safe }
    }
}
