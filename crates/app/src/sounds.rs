//! The game's sounds. All notes are of one pentatonic scale, so any that overlap agree.

use alloc::vec::Vec;

use tilewise_library::Preferences;

use crate::context::Context;
use crate::{Effect, Tone};

#[derive(Clone, Copy)]
pub(crate) enum Sound {
    Slide,
    /// The largest tile that it made.
    Merge(u8),
    /// The same, and how many merges in a row led to it.
    Chain(u8, u8),
    /// A new largest tile.
    Milestone(u8),
    /// The goal, a record or a medal.
    Triumph,
    /// A move that is taken back in a mission.
    Slip,
    End,
}

/// From middle C, since a phone's speaker gives little below it.
fn pitch(step: usize) -> usize {
    [262, 294, 330, 392, 440][step % 5] << (step / 5)
}

fn step_of(tile: u8) -> usize {
    usize::from(tile.min(17) - 1)
}

impl Sound {
    fn tones(self) -> Vec<Tone> {
        let (first, steps, gap_ms, length_ms, volume): (_, &[usize], _, _, _) = match self {
            Self::Slide => (0, &[0], 0, 60, 7),
            Self::Merge(tile) => (step_of(tile), &[0], 0, 220, 18),
            Self::Chain(tile, links) => {
                let links = links.min(4).min(tile);
                (step_of(tile + 1 - links), &[0, 1, 2, 3][..links.into()], 45, 200, 16)
            }
            Self::Milestone(tile) => (step_of(tile.min(13)), &[0, 2, 5], 80, 340, 16),
            Self::Triumph => (5, &[0, 2, 3, 5, 7], 100, 520, 15),
            Self::Slip => (0, &[2, 0], 110, 160, 12),
            Self::End => (0, &[5, 3, 2, 0], 170, 560, 15),
        };
        let tone = |(place, step)| Tone {
            hertz: pitch(first + step),
            delay_ms: place * gap_ms,
            length_ms,
            volume,
        };
        steps.iter().enumerate().map(tone).collect()
    }

    /// Unless sound is off.
    pub(crate) fn play(self, preferences: &Preferences, cx: &mut Context) {
        if preferences.get().sound {
            cx.ask(Effect::Sound(self.tones()));
        }
    }
}
