//! What is known of every line of four tiles, for lookup.

use std::ops::Add;
use std::sync::OnceLock;

use tilewise_rules::{Bitboard, Slides};

/// A signed byte for each line as an outer and as an inner one: see `examples/sense.rs`.
const SENSE: &[u8] = include_bytes!("../../data/sense.bin");
const LARGEST_SENSED: u8 = 12;

/// Counts that add up over lines without running into each other.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally(u64);

impl Tally {
    pub(crate) fn empty(self) -> u32 {
        self.0 as u32 & 0x3f
    }

    /// Of a slide along the lines, either way.
    pub(crate) fn merges(self) -> u32 {
        self.0 as u32 >> 6 & 0x1f
    }

    pub(crate) fn points(self) -> u32 {
        self.0 as u32 >> 11
    }

    /// How good a board is for survival, from the tallies of its four outer and four inner lines.
    pub(crate) fn sense(outer: Self, inner: Self) -> i32 {
        ((outer.0 >> 32 & 0xffff) + (inner.0 >> 48)) as i32 - 8 * 128
    }
}

impl Add for Tally {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    pub(crate) tally: Tally,
    pub(crate) top: u8,
}

pub(crate) type Lines = [Line; 1 << 16];

#[inline(always)]
pub(crate) fn lines() -> &'static Lines {
    static LINES: OnceLock<Box<Lines>> = OnceLock::new();
    LINES.get_or_init(build)
}

pub(crate) fn tiles_of(line: u16) -> [u8; 4] {
    [0, 4, 8, 12].map(|shift| (line >> shift & 15) as u8)
}

fn line_of(tiles: [u8; 4]) -> u16 {
    tiles.iter().rev().fold(0, |line, &tile| line << 4 | u16::from(tile))
}

fn build() -> Box<Lines> {
    let mut stored = SENSE.as_chunks::<2>().0.iter();
    let mut table: Vec<Line> = Vec::with_capacity(1 << 16);
    for line in 0..=u16::MAX {
        let tiles = tiles_of(line);
        let capped = line_of(tiles.map(|tile| tile.min(LARGEST_SENSED)));
        let sense = match table
            .get(usize::from(capped.min(Bitboard(capped.into()).mirrored().rows()[0])))
        {
            Some(twin) => twin.tally.0 >> 32,
            None => {
                let [outer, inner] = stored.next().expect("each line's sense is stored");
                u64::from(outer ^ 128) | u64::from(inner ^ 128) << 16
            }
        };
        let (row, slides) = (Bitboard(line.into()), Slides::shared());
        let merges = (slides.sideways(row)[0].gaps().count() - row.gaps().count()) as u64;
        let empty = tiles.iter().filter(|&&tile| tile == 0).count() as u64;
        let points = u64::from(slides.points(row));
        table.push(Line {
            tally: Tally(empty | merges << 6 | points << 11 | sense << 32),
            top: tiles.into_iter().fold(0, u8::max),
        });
    }
    table.into_boxed_slice().try_into().ok().expect("there is an entry for each line")
}
