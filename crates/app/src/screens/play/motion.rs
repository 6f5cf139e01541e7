//! What moves on the play screen, and for how long.

use alloc::format;

use tilewise_library::Moved;
use tilewise_rules::Board;

use crate::context::{Context, earliest};
use crate::draw::animation::{Animation, Change, moving};
use crate::draw::confetti::Cheer;
use crate::draw::progress;
use crate::view::{Drawing, Gain};

/// After the last move, input is ignored for this long.
const GUARD_MS: f64 = 1000.0;
const GAIN_MS: f64 = 600.0;

#[derive(Default)]
pub(super) struct Motion {
    animation: Option<Animation>,
    /// Points, and when they were gained.
    pub gain: Option<(u64, f64)>,
    ended_at: Option<f64>,
    /// And when it began.
    cheer: Option<(Cheer, f64)>,
    /// How many merges in a row each took the tile that the last one made, and that tile's cell.
    chain: (u8, usize),
}

impl Motion {
    /// Shows a change that gains nothing.
    pub(super) fn change(&mut self, change: Change, now: f64, pace: f64) {
        (self.animation, self.gain, self.ended_at) =
            (Animation::new(change, now, pace), None, None);
        self.chain = (0, 0);
    }

    pub(super) fn slide(&mut self, moved: &Moved, now: f64, pace: f64) {
        self.animation = Animation::new(Change::Moved(moved.before.board, moved.step), now, pace);
        self.gain = (moved.gained > 0).then_some((moved.gained, now)).or(self.gain);
        self.ended_at = moved.is_last.then_some(now);
        let (links, last) = self.chain;
        self.chain = moved.largest_merge().map_or((0, 0), |(_, cell)| {
            let travels = moved.before.board.trace(moved.step.direction);
            let goes_on = travels.iter().any(|travel| (travel.from, travel.to) == (last, cell));
            (if goes_on { links + 1 } else { 1 }, cell)
        });
    }

    pub(super) fn chain(&self) -> u8 {
        self.chain.0
    }

    pub(super) fn celebrate(&mut self, cheer: Option<Cheer>, now: f64) {
        self.cheer = cheer.map(|cheer| (cheer, now)).or(self.cheer);
    }

    fn cheer_ends(&self, cx: &Context) -> Option<f64> {
        self.cheer.map(|(cheer, at)| at + cheer.duration_ms() * cx.pace)
    }

    /// While it lasts.
    pub(super) fn guard_ends(&self, cx: &Context) -> Option<f64> {
        self.ended_at.map(|ended| ended + GUARD_MS).filter(|&ends| cx.now() < ends)
    }

    pub(super) fn panel_opacity(&self, cx: &Context) -> f32 {
        let fade = |ended: f64| progress(cx.now(), ended, ended + GUARD_MS);
        self.ended_at.filter(|_| cx.pace > 0.0).map_or(1.0, fade)
    }

    pub(super) fn rising_gain(&self, cx: &Context) -> Option<Gain> {
        let ((points, at), duration) = (self.gain?, GAIN_MS * cx.pace);
        let progress = progress(cx.now(), at, at + duration);
        let gain = || Gain { text: format!("+{points}"), progress, duration_ms: duration as usize };
        (progress < 1.0).then(gain)
    }

    pub(super) fn drawing(&self, board: &Board, cx: &Context) -> Drawing {
        let mut drawing = moving(board, self.animation, cx.now(), cx.palette);
        if let Some(((cheer, at), end)) = self.cheer.zip(self.cheer_ends(cx))
            && cx.now() < end
        {
            cheer.draw(&mut drawing, board.size(), progress(cx.now(), at, end), cx.palette);
        }
        drawing
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        let guard_ends = self.guard_ends(cx);
        earliest(&[
            cx.frames_until(self.animation.map(|animation| animation.ends_at())),
            cx.frames_until(self.gain.map(|(_, at)| at + GAIN_MS * cx.pace)),
            cx.frames_until(self.cheer_ends(cx)),
            if cx.pace > 0.0 { cx.frames_until(guard_ends) } else { guard_ends },
        ])
    }

    /// Whether frames are still coming, and only the board changes between them.
    pub(super) fn moves_only_the_board(&self, cx: &Context) -> bool {
        self.ended_at.is_none() && self.wake_at(cx).is_some()
    }
}
