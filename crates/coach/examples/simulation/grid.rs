//! The game once more, so that the judge shares no code with the coach. Odds are classic.

use std::sync::LazyLock;

use fastrand::Rng;

pub(crate) const UP: usize = 0;
pub(crate) const RIGHT: usize = 1;
pub(crate) const DOWN: usize = 2;
pub(crate) const LEFT: usize = 3;

/// Exponents in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid(pub(crate) [u8; 16]);

#[derive(Clone, Copy)]
pub(crate) struct Swipe {
    pub(crate) grid: Grid,
    pub(crate) points: u32,
}

pub(crate) type Line = [u8; 4];

/// For each direction, the cells of its four lines, each from the wall that tiles slide to.
const LANES: [[[usize; 4]; 4]; 4] = [
    [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]],
    [[3, 2, 1, 0], [7, 6, 5, 4], [11, 10, 9, 8], [15, 14, 13, 12]],
    [[12, 8, 4, 0], [13, 9, 5, 1], [14, 10, 6, 2], [15, 11, 7, 3]],
    [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]],
];

/// A player's corner, as a cell, and the direction that they avoid, which leads away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) corner: usize,
    pub(crate) avoided: usize,
}

impl Seat {
    /// The grid, turned or mirrored so that the corner is the bottom left and up is avoided.
    pub(crate) fn sees(self, grid: &Grid) -> Grid {
        let lanes = LANES[self.avoided];
        let is_mirrored = lanes[0][3] != self.corner;
        Grid(std::array::from_fn(|cell| {
            grid.0[lanes[if is_mirrored { 3 - cell % 4 } else { cell % 4 }][cell / 4]]
        }))
    }

    /// A direction, as it is on the grid that the seat [sees](Self::sees).
    pub(crate) fn calls(self, direction: usize) -> usize {
        match (direction + 4 - self.avoided) % 4 {
            0 => UP,
            2 => DOWN,
            _ if LANES[direction].iter().any(|lane| lane[0] == self.corner) => LEFT,
            _ => RIGHT,
        }
    }
}

static SQUEEZED: LazyLock<Vec<(Line, u32)>> = LazyLock::new(|| tabulate(squeeze));

pub(crate) fn tabulate<T>(of_line: impl Fn(Line) -> T) -> Vec<T> {
    (0..1 << 16).map(|key: u32| of_line([12, 8, 4, 0].map(|at| (key >> at) as u8 % 16))).collect()
}

fn squeeze(line: Line) -> (Line, u32) {
    let mut tiles = line.into_iter().filter(|&tile| tile > 0).peekable();
    let mut points = 0;
    let line = [(); 4].map(|()| match tiles.next() {
        Some(tile) if tiles.next_if_eq(&tile).is_some() => {
            points += 2 << tile;
            tile + 1
        }
        tile => tile.unwrap_or(0),
    });
    (line, points)
}

impl Grid {
    #[inline(always)]
    fn key(&self, lane: [usize; 4]) -> usize {
        lane.into_iter().fold(0, |key, cell| key * 16 + usize::from(self.0[cell]))
    }

    #[inline(always)]
    fn swipe(&self, direction: usize) -> Option<Swipe> {
        let (mut swipe, squeezed) = (Swipe { grid: *self, points: 0 }, &*SQUEEZED);
        for lane in LANES[direction] {
            let (line, points) = squeezed[self.key(lane)];
            swipe.points += points;
            (0..4).for_each(|at| swipe.grid.0[lane[at]] = line[at]);
        }
        (swipe.grid != *self).then_some(swipe)
    }

    pub(crate) fn swipes(&self) -> [Option<Swipe>; 4] {
        [self.swipe(UP), self.swipe(RIGHT), self.swipe(DOWN), self.swipe(LEFT)]
    }

    /// The sum of a [table](tabulate) over all rows and columns.
    pub(crate) fn sum(&self, table: &[f32]) -> f32 {
        (0..4).map(|at| table[self.key(LANES[UP][at])] + table[self.key(LANES[LEFT][at])]).sum()
    }

    pub(crate) fn free(&self) -> usize {
        self.0.iter().filter(|&&tile| tile == 0).count()
    }

    pub(crate) fn top(&self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    pub(crate) fn has_top_in_corner(&self) -> bool {
        [0, 3, 12, 15].map(|cell| self.0[cell]).contains(&self.top())
    }

    /// Adds a new tile, and gives its cell.
    pub(crate) fn deal(&mut self, random: &mut Rng) -> usize {
        let nth = random.usize(..self.free());
        let cell = (0..16).filter(|&cell| self.0[cell] == 0).nth(nth).expect("it was counted");
        self.0[cell] = if random.u8(..10) == 0 { 2 } else { 1 };
        cell
    }

    /// The mean of `value` over the next tile.
    pub(crate) fn expect(&self, value: impl Fn(&Self) -> f64) -> f64 {
        let with = |cell: usize, tile| {
            let mut grid = *self;
            grid.0[cell] = tile;
            value(&grid)
        };
        let free = (0..16).filter(|&cell| self.0[cell] == 0);
        free.map(|cell| 0.9 * with(cell, 1) + 0.1 * with(cell, 2)).sum::<f64>() / self.free() as f64
    }
}
