//! The measures behind habits and reasons. Each is taken after a slide and before its new tile.

use tilewise_rules::{Bitboard, Board, Direction, Odds, Slides};

use super::bits::{CORNERS, Lookups};

/// A board of either kind: any size, or 4x4 and fast.
pub(crate) trait Tiles: Copy {
    fn slides(&self) -> [Option<Self>; 4];
    /// The board with a 2 and with a 4, on each empty cell.
    fn spawns(&self) -> impl Iterator<Item = [Self; 2]>;
    fn room(&self) -> u32;
    /// The most empty cells that a slide can leave.
    fn next_room(&self) -> u32;
    /// Whether a largest tile is in a corner.
    fn is_cornered(&self) -> bool;

    /// A shortcut, which may say no when it cannot tell.
    fn is_clear_of_traps(&self) -> bool {
        false
    }
}

/// Exact, so that equal chances are never told apart by rounding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    cases: u32,
    of: u32,
}

impl Chance {
    /// That something `holds` of the board once it has its new tile.
    pub(crate) fn over_spawns<T: Tiles>(after: &T, odds: Odds, holds: impl Fn(&T) -> bool) -> Self {
        let twos = odds.four_in() - 1;
        let count = |[two, four]: [T; 2]| twos * u32::from(holds(&two)) + u32::from(holds(&four));
        Self { cases: after.spawns().map(count).sum(), of: after.room().max(1) * odds.four_in() }
    }

    pub(crate) fn share(self) -> f32 {
        self.cases as f32 / self.of as f32
    }

    /// It is 0 only for the impossible, and 1000 only for the certain.
    pub(crate) fn permille(self) -> u16 {
        let nearest = ((self.cases * 1000 + self.of / 2) / self.of) as u16;
        nearest.clamp(u16::from(self.cases > 0), 999 + u16::from(self.cases == self.of))
    }
}

/// The chance that the game ends within this many new tiles, three at most, with the safest play.
pub(crate) fn danger(after: &impl Tiles, odds: Odds, tiles: u32) -> Chance {
    Chance { cases: fatal_cases(after, odds.four_in(), tiles), of: cases(odds.four_in(), tiles) }
}

/// A board in danger has one, two or three empty cells, and each of those divides six.
fn cases(four_in: u32, tiles: u32) -> u32 {
    (6 * four_in).pow(tiles)
}

fn fatal_cases<T: Tiles>(after: &T, four_in: u32, tiles: u32) -> u32 {
    let room = after.room();
    if room > tiles || room == 0 {
        return 0;
    }
    let safest = |board: &T| {
        // Counting merges settles most boards, and is much faster than sliding them.
        let mut least = match board.next_room() {
            0 => return cases(four_in, tiles - 1),
            room if room >= tiles => return 0,
            _ => u32::MAX,
        };
        for next in board.slides().iter().flatten() {
            least = least.min(fatal_cases(next, four_in, tiles - 1));
            if least == 0 {
                break;
            }
        }
        least
    };
    let sum: u32 =
        after.spawns().map(|[two, four]| (four_in - 1) * safest(&two) + safest(&four)).sum();
    sum * (6 / room)
}

/// The chance that after the new tile no move leaves a largest tile in a corner.
pub(crate) fn trap<T: Tiles>(after: &T, odds: Odds) -> Chance {
    if !after.is_cornered() {
        return Chance { cases: 1, of: 1 };
    }
    if after.is_clear_of_traps() {
        return Chance { cases: 0, of: 1 };
    }
    Chance::over_spawns(after, odds, |dealt| !dealt.slides().iter().flatten().any(T::is_cornered))
}

pub(crate) fn corners(board: &Board) -> [usize; 4] {
    let (columns, cells) = (board.size().columns(), board.size().cells());
    [0, columns - 1, cells - columns, cells - 1]
}

impl Tiles for Board {
    fn slides(&self) -> [Option<Self>; 4] {
        Direction::ALL.map(|direction| Some(self.slide(direction)?.board))
    }

    fn spawns(&self) -> impl Iterator<Item = [Self; 2]> {
        self.empty_cells().map(|cell| {
            [1, 2].map(|tile| {
                let mut board = *self;
                board.set(cell, tile);
                board
            })
        })
    }

    fn room(&self) -> u32 {
        self.empty_cells().count() as u32
    }

    fn next_room(&self) -> u32 {
        self.slides().iter().flatten().map(Self::room).fold(self.room(), u32::max)
    }

    fn is_cornered(&self) -> bool {
        let top = self.top_exponent();
        corners(self).iter().any(|&corner| self.cells()[corner] == top)
    }
}

impl Tiles for Bitboard {
    #[inline(always)]
    fn slides(&self) -> [Option<Self>; 4] {
        self.slid().map(|after| (after != *self).then_some(after))
    }

    #[inline(always)]
    fn spawns(&self) -> impl Iterator<Item = [Self; 2]> {
        self.gaps().map(|place| [self.with_tile(place, 1), self.with_tile(place, 2)])
    }

    #[inline(always)]
    fn room(&self) -> u32 {
        self.gaps().count() as u32
    }

    fn next_room(&self) -> u32 {
        let [columns, rows] = self.tallies();
        rows.empty() + columns.merges().max(rows.merges())
    }

    #[inline(always)]
    fn is_cornered(&self) -> bool {
        let top = self.top();
        CORNERS.iter().any(|&corner| self.tile(corner) == top)
    }

    /// A new tile blocks one line at most, so it is enough that two can slide towards the corner,
    /// provided that no merge can outgrow the corner's tile.
    fn is_clear_of_traps(&self) -> bool {
        let top = self.top();
        let is_alone = self.places_of(top).count() == 1;
        let corner = CORNERS.into_iter().find(|&corner| self.tile(corner) == top);
        let Some(corner) = corner.filter(|_| is_alone && top > 2) else { return false };
        let sliding = |board: Self, forwards: bool| {
            let slid = Slides::shared().sideways(board)[usize::from(forwards)];
            slid.rows().into_iter().zip(board.rows()).filter(|(slid, row)| slid != row).count()
        };
        sliding(*self, corner % 4 == 3) > 1 || sliding(self.transposed(), corner > 3) > 1
    }
}
