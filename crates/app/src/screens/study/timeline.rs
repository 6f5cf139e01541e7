//! The whole game as a row of bars that can be pressed, each in the colour of its largest tile.

use alloc::{vec, vec::Vec};

use tilewise_words::say;

use super::act::Act;
use super::playback::Playback;
use super::stretches::{pressable, stretch};
use crate::context::Context;
use crate::draw::WIDTH;
use crate::element::Element;
use crate::view::{Drawing, Rect};
use crate::widgets::{caption, card, heading};

const BARS: usize = 24;
const HEIGHT: f32 = 230.0;
/// Above and below the bars, for the ends of the cursor.
const MARGIN: f32 = 16.0;
/// The colours of smaller tiles are lost on a card.
const PALEST_TILE: u8 = 3;

struct Bar {
    /// Milliseconds a move, or in a game without times, tiles on the board.
    value: f32,
    tile: u8,
    /// The index of the move that made a new largest tile, or else of the middle one.
    target: usize,
}

/// Empty for a game too short to need one.
pub(super) struct Timeline(Vec<Bar>);

impl Timeline {
    pub(super) fn new(playback: &Playback) -> Self {
        let moves = playback.end.moves;
        if moves < BARS {
            return Self(Vec::new());
        }
        let transcript = playback.transcript();
        let mut boards = transcript.positions().skip(1).map(|position| position.board);
        let bar = |index| {
            let range = stretch(index, BARS, moves);
            let (mut sum, mut count, mut tile) = (0.0, 0.0, PALEST_TILE);
            for (index, board) in range.clone().zip(&mut boards) {
                let value = match playback.is_timed() {
                    true => playback.time_of(index),
                    false => Some((board.size().cells() - board.empty_cells().count()) as u32),
                };
                value.into_iter().for_each(|it| (sum, count) = (sum + it as f32, count + 1.0));
                tile = tile.max(board.top_exponent());
            }
            let made = playback.milestones.iter().map(|&(_, moves)| moves - 1);
            let target = made.rev().find(|index| range.contains(index));
            let value = if count > 0.0 { sum / count } else { 0.0 };
            Bar { value, tile, target: target.unwrap_or(range.start + range.len() / 2) }
        };
        Self((0..BARS).map(bar).collect())
    }

    pub(super) fn target(&self, bar: usize) -> Option<usize> {
        Some(self.0.get(bar)?.target)
    }

    pub(super) fn card(&self, playback: &Playback, cx: &Context) -> Option<Element<Act>> {
        let (words, palette) = (cx.words, cx.palette);
        let highest = self.0.iter().map(|bar| bar.value).reduce(f32::max)?.max(1.0);
        let (mut drawing, step) = (Drawing::blank(HEIGHT), WIDTH / BARS as f32);
        for (index, bar) in self.0.iter().enumerate() {
            let height = ((HEIGHT - 2.0 * MARGIN) * bar.value / highest).max(8.0);
            let x = step * (index as f32 + 0.08);
            let rect = Rect::new(x, HEIGHT - MARGIN - height, step * 0.84, height);
            drawing.fill(rect, 4.0, palette.tile(bar.tile).0);
        }
        let x = 3.0 + (WIDTH - 6.0) * playback.cursor() as f32 / playback.end.moves as f32;
        drawing.line(&[(x, 3.0), (x, HEIGHT - 3.0)], 6.0, palette.ink);

        let title = say!(words, study.timeline, at = usize::from(playback.is_timed()));
        let targets: Vec<usize> = self.0.iter().map(|bar| bar.target).collect();
        let chart = pressable(("timeline", title), drawing, &targets, Act::Timeline, words);
        Some(card(vec![heading(title), chart, caption(say!(words, study.press_chart))]))
    }
}
