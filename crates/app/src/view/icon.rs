//! Icons, as strokes 2 units wide on a grid of 24.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Play,
    Pause,
    Previous,
    Next,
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
            Self::Play => &[8,5, 19,12, 8,19, 8,5],
            Self::Pause => &[9,5, 9,19, 0, 15,5, 15,19],
            Self::Previous => &[15,5, 8,12, 15,19],
            Self::Next => &[9,5, 16,12, 9,19],
        };
        path.split(|&n| n == 0).map(|stroke| stroke.chunks_exact(2).map(|xy| (xy[0], xy[1])))
    }
}
