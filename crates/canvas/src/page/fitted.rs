//! A page that takes swipes, and so must fit its window.
//!
//! The sky takes the spare height, so the board lies low, under the thumb. All that speaks stands at
//! the foot of the sky, and the board shrinks before anything is covered.

use tilewise_app::view::{Kind, Rect, View};

use super::{MIN_COLUMN, Page, centred, fit};
use crate::block::{Block, bottom};
use crate::style::{GAP, TIGHT, VOICE};

const MAX_BOARD: f32 = 608.0;
/// Of the scenery, whose sun would leave a narrower view.
const LEAST_ASPECT: f32 = 1.32;

impl Page<'_> {
    pub(super) fn fitted_upright(&mut self, view: &View, room: Rect) {
        let whole = self.frame.whole;
        let tallest = (0.55 * whole.height).max(400.0);
        // A board has a margin of its own, which may lie in the page's.
        let widest = (room.width + 2.0 * GAP).min(MAX_BOARD);
        let natural = view.stage.as_ref().map(|it| fit(it, widest, tallest)).unwrap_or_default();
        let column =
            centred(room, (natural.width - 2.0 * GAP).max(MIN_COLUMN + 48.0).min(room.width));

        let (top, header) = self.header(&view.header, column);
        let (voice, body) = (self.voice(view, column.width), self.tools(view, column.width));
        let sky_top = top + header.height;
        let kept = voice.height.max(if view.scenery.is_some() { VOICE } else { 0.0 });
        let free = bottom(room) - sky_top - kept - body.height - 3.0 * TIGHT;
        let size = view.stage.as_ref().map(|it| fit(it, natural.width, free)).unwrap_or_default();
        // Without scenery, the spare height is shared above and below.
        let rise = if view.scenery.is_some() { 0.0 } else { (free - size.height).max(0.0) / 2.0 };
        let body_top = bottom(room) - body.height - rise;
        let y = body_top - TIGHT - size.height;
        let stage = centred(Rect { y, height: size.height, ..column }, size.width);

        self.scenery(view, Rect::new(0.0, sky_top, whole.width, y - TIGHT - sky_top));
        self.place(header, Rect { y: top, ..column });
        let voice_top = y - TIGHT - voice.height;
        self.place(voice, Rect { y: voice_top, ..column });
        self.place_stage(view, stage);
        self.place(body, Rect { y: body_top, ..column });
    }

    pub(super) fn fitted_beside(&mut self, view: &View, stage: Rect, side: Rect) {
        let side = Rect { y: stage.y.min(side.center().1 - 220.0).max(side.y), ..side };
        let foot = 2.0 * stage.center().1 - side.y;
        let (highest, header) = self.header(&view.header, side);
        let (voice, body) = (self.voice(view, side.width), self.tools(view, side.width));
        let top = side.y.max(highest);
        let (sky_top, body_top) = (top + header.height, foot - body.height);
        self.scenery(view, Rect { y: sky_top, height: body_top - TIGHT - sky_top, ..side });
        self.place(header, Rect { y: top, ..side });
        let voice_top = body_top - TIGHT - voice.height;
        self.place(voice, Rect { y: voice_top, ..side });
        self.place_stage(view, stage);
        self.place(body, Rect { y: body_top, ..side });
    }

    fn voice(&self, view: &View, width: f32) -> Block {
        let mut voice = self.build.column(view.panel.as_slice(), width, TIGHT);
        voice.stack(self.notices(view, width), TIGHT);
        voice
    }

    fn tools(&self, view: &View, width: f32) -> Block {
        self.build.column(&view.body, width, if view.scenery.is_some() { TIGHT } else { GAP })
    }

    fn scenery(&mut self, view: &View, sky: Rect) {
        let height = sky.height.min(sky.width / LEAST_ASPECT);
        let sky = Rect { y: bottom(sky) - height, height, ..sky };
        if let Some(Kind::Picture { drawing, .. }) = view.scenery.as_ref().map(|it| &it.kind)
            && height > 0.0
        {
            self.scene.shapes.push(drawing.clone().covering(sky));
        }
    }
}
