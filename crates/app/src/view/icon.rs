//! Icons, as strokes 2 units wide on a grid of 24.

use alloc::string::String;
use core::fmt::Write;

use serde::Serialize;

/// A host sees it as an SVG path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "String"))]
#[serde(into = "String")]
pub enum Icon {
    Up,
    Right,
    Down,
    Left,
    Menu,
    Close,
    Undo,
    Redo,
    Hint,
    Sound,
    Muted,
    Calendar,
    Check,
    Cap,
    Grid,
    Clock,
    Bars,
    Share,
    Box,
    People,
    Picture,
    Sliders,
    Question,
    Play,
    Pause,
    Previous,
    Next,
    Plus,
    Home,
    Again,
}

impl Icon {
    pub fn strokes(self) -> impl Iterator<Item = impl Iterator<Item = (u8, u8)>> {
        // Pairs of x and y; a lone 0 lifts the pen.
        #[rustfmt::skip]
        let path: &[u8] = match self {
            Self::Up => &[12,19, 12,5, 0, 6,11, 12,5, 18,11],
            Self::Right => &[5,12, 19,12, 0, 13,6, 19,12, 13,18],
            Self::Down => &[12,5, 12,19, 0, 6,13, 12,19, 18,13],
            Self::Left => &[19,12, 5,12, 0, 11,6, 5,12, 11,18],
            Self::Menu => &[4,6, 20,6, 0, 4,12, 20,12, 0, 4,18, 20,18],
            Self::Close => &[6,6, 18,18, 0, 18,6, 6,18],
            Self::Undo => &[9,4, 4,9, 9,14, 0, 4,9, 15,9, 18,10, 20,13, 20,15, 18,18, 15,19, 10,19],
            Self::Redo => &[15,4, 20,9, 15,14, 0, 20,9, 9,9, 6,10, 4,13, 4,15, 6,18, 9,19, 14,19],
            Self::Hint => &[9,17, 9,15, 7,13, 6,10, 6,8, 8,4, 11,3, 13,3, 16,4, 18,8, 18,10, 17,13, 15,15, 15,17, 9,17, 0, 10,21, 14,21],
            Self::Sound => &[3,9, 7,9, 12,5, 12,19, 7,15, 3,15, 3,9, 0, 16,10, 16,14, 0, 19,6, 21,10, 21,14, 19,18],
            Self::Muted => &[3,9, 7,9, 12,5, 12,19, 7,15, 3,15, 3,9, 0, 16,9, 22,15, 0, 22,9, 16,15],
            Self::Calendar => &[4,6, 20,6, 20,20, 4,20, 4,6, 0, 4,11, 20,11, 0, 8,3, 8,7, 0, 16,3, 16,7],
            Self::Check => &[5,13, 10,18, 19,7],
            Self::Cap => &[22,15, 22,9, 12,4, 2,9, 12,14, 22,9, 0, 6,12, 6,17, 9,19, 15,19, 18,17, 18,12],
            Self::Grid => &[4,4, 20,4, 20,20, 4,20, 4,4, 0, 12,4, 12,20, 0, 4,12, 20,12],
            Self::Clock => &[3,10, 5,6, 10,3, 14,3, 19,6, 21,10, 21,14, 19,18, 14,21, 10,21, 5,18, 3,14, 3,10, 0, 12,7, 12,12, 15,14],
            Self::Bars => &[6,20, 6,13, 0, 12,20, 12,8, 0, 18,20, 18,4],
            Self::Share => &[12,15, 12,3, 0, 8,7, 12,3, 16,7, 0, 5,12, 5,20, 19,20, 19,12],
            Self::Box => &[3,4, 21,4, 21,9, 3,9, 3,4, 0, 5,9, 5,20, 19,20, 19,9, 0, 10,13, 14,13],
            Self::People => &[8,4, 11,5, 12,8, 9,11, 6,9, 6,6, 8,4, 0, 2,20, 4,16, 9,15, 14,16, 16,20, 0, 16,5, 18,8, 16,11, 0, 19,15, 22,20],
            Self::Picture => &[3,5, 21,5, 21,19, 3,19, 3,5, 0, 4,17, 9,11, 14,17, 17,14, 20,17],
            Self::Sliders => &[4,7, 20,7, 0, 9,4, 9,10, 0, 4,17, 20,17, 0, 15,14, 15,20],
            Self::Question => &[7,8, 8,5, 11,4, 13,4, 16,5, 17,8, 16,11, 12,13, 12,15, 0, 12,19, 12,20],
            Self::Play => &[8,5, 19,12, 8,19, 8,5],
            Self::Pause => &[9,5, 9,19, 0, 15,5, 15,19],
            Self::Previous => &[15,5, 8,12, 15,19],
            Self::Plus => &[12,5, 12,19, 0, 5,12, 19,12],
            Self::Home => &[3,12, 12,4, 21,12, 0, 6,10, 6,20, 18,20, 18,10],
            Self::Again => &[20,4, 20,9, 15,9, 0, 20,9, 17,5, 12,4, 7,5, 4,10, 4,14, 7,19, 12,20, 17,19, 19,15],
            Self::Next => &[9,5, 16,12, 9,19],
        };
        path.split(|&n| n == 0).map(|stroke| stroke.chunks_exact(2).map(|xy| (xy[0], xy[1])))
    }
}

impl From<Icon> for String {
    fn from(icon: Icon) -> Self {
        let mut path = Self::new();
        for stroke in icon.strokes() {
            path.push('M');
            for (x, y) in stroke {
                let _ = write!(path, "{x} {y} ");
            }
        }
        path
    }
}
