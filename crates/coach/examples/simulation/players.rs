//! Simulated players. Each gives a liking for every legal move, and plays the one it likes most.

use std::sync::LazyLock;

use fastrand::Rng;

use super::grid::{DOWN, Grid, LEFT, Line, RIGHT, Seat, Swipe, UP, tabulate};
use super::measures::offence;

pub(crate) struct View {
    pub(crate) before: Grid,
    pub(crate) previous: usize,
    pub(crate) direction: usize,
    pub(crate) swipe: Swipe,
}

impl View {
    /// The same choice, turned so that the seat's corner is the bottom left.
    fn at(&self, seat: Seat) -> Self {
        Self {
            before: seat.sees(&self.before),
            previous: seat.calls(self.previous),
            direction: seat.calls(self.direction),
            swipe: Swipe { grid: seat.sees(&self.swipe.grid), points: self.swipe.points },
        }
    }
}

pub(crate) struct Player {
    pub(crate) name: &'static str,
    /// The chance of a random move.
    pub(crate) slips: f32,
    pub(crate) liking: fn(&View, &mut Rng) -> f32,
}

/// The coach was tuned on the first nine, and never on the rest.
pub(crate) const PLAYERS: [Player; 13] = [
    Player { name: "masher", slips: 0.0, liking: masher },
    Player { name: "casual", slips: 0.03, liking: casual },
    Player { name: "regular", slips: 0.005, liking: regular },
    Player { name: "rule", slips: 0.0, liking: rule },
    Player { name: "searcher", slips: 0.01, liking: searcher },
    Player { name: "keeper", slips: 0.0, liking: keeper },
    Player { name: "careful", slips: 0.0, liking: careful },
    Player { name: "expert", slips: 0.0, liking: expert },
    Player { name: "greedy", slips: 0.0, liking: greedy },
    Player { name: "swirler", slips: 0.05, liking: swirler },
    Player { name: "snake", slips: 0.01, liking: snake },
    Player { name: "sleeper", slips: 0.0, liking: sleeper },
    Player { name: "planner", slips: 0.0, liking: planner },
];

/// Someone who keeps one corner, and plays one direction only when no other moves, as people do.
pub(crate) struct Settler {
    pub(crate) player: Player,
    pub(crate) seat: Seat,
}

macro_rules! settler {
    ($name:literal, $corner:literal, $avoided:ident, $taste:expr) => {{
        const SEAT: Seat = Seat { corner: $corner, avoided: $avoided };
        let liking = |view: &View, random: &mut Rng| match view.direction {
            $avoided => f32::MIN,
            _ => $taste(&view.at(SEAT), random),
        };
        Settler { player: Player { name: $name, slips: 0.0, liking }, seat: SEAT }
    }};
}

/// One for each corner and each direction that can be avoided there.
pub(crate) const SETTLERS: [Settler; 8] = [
    settler!("novice", 0, DOWN, novice),
    settler!("stacker", 12, RIGHT, stacker),
    settler!("homebody", 15, UP, homebody),
    settler!("hoarder", 3, LEFT, hoarder),
    settler!("merger", 3, DOWN, merger),
    settler!("tidier", 12, UP, tidier),
    settler!("winder", 0, RIGHT, winder),
    settler!("veteran", 15, LEFT, veteran),
];

/// The players of both lists.
pub(crate) fn everyone() -> impl Iterator<Item = &'static Player> {
    const LISTS: (&[Player], &[Settler]) = (&PLAYERS, &SETTLERS);
    LISTS.0.iter().chain(LISTS.1.iter().map(|settler| &settler.player))
}

/// Gumbel noise, which makes the choice a softmax.
pub(crate) fn whim(random: &mut Rng) -> f32 {
    -(-random.f32().max(1e-9).ln()).ln()
}

fn steps(line: Line) -> impl Iterator<Item = f32> {
    (0..3).map(move |at| f32::from(line[at + 1]) - f32::from(line[at]))
}

fn tidiness(line: Line) -> f32 {
    let against = |sign: f32| steps(line).map(|step| (sign * step).max(0.0)).sum::<f32>();
    let pairs = line.windows(2).filter(|pair| pair[0] > 0 && pair[0] == pair[1]).count();
    let free = line.iter().filter(|&&tile| tile == 0).count();
    let rough: f32 = steps(line).map(f32::abs).sum();
    0.5 * free as f32 + 0.5 * pairs as f32 - 0.5 * against(1.0).min(against(-1.0)) - 0.15 * rough
}

pub(crate) fn tidy(grid: &Grid) -> f32 {
    static TABLE: LazyLock<Vec<f32>> = LazyLock::new(|| tabulate(tidiness));
    grid.sum(&TABLE)
}

fn holds(grid: &Grid, corner: usize) -> f32 {
    f32::from(grid.0[corner] == grid.top())
}

/// The best that a second swipe can make of a grid.
fn follow_up(grid: &Grid, worst: f32, value: impl Fn(&Swipe) -> f32) -> f32 {
    grid.swipes().iter().flatten().map(value).fold(worst, f32::max)
}

/// Never looks at the board.
fn masher(view: &View, random: &mut Rng) -> f32 {
    [-0.8, 0.0, 0.5, 0.4][view.direction] + whim(random)
}

fn casual(view: &View, random: &mut Rng) -> f32 {
    let grid = &view.swipe.grid;
    let merges = f32::from(view.swipe.points > 0);
    let leaning = [-1.5, 0.0, 0.6, 0.4][view.direction];
    0.7 * tidy(grid) + merges + holds(grid, 12) + leaning + whim(random)
}

fn regular(view: &View, random: &mut Rng) -> f32 {
    let grid = &view.swipe.grid;
    2.5 * tidy(grid) + 5.0 * holds(grid, 15) + [-2.0, 0.5, 0.5, 0.0][view.direction] + whim(random)
}

/// Never up, and right only while the bottom row cannot shift. Of the rest, the largest merge.
fn rule(view: &View, _: &mut Rng) -> f32 {
    let shifts = view.swipe.grid.0[12..] != view.before.0[12..];
    match view.direction {
        UP => -2.0,
        RIGHT if shifts => -1.0,
        direction => view.swipe.points as f32 + [0.0, 0.0, 0.2, 0.1][direction],
    }
}

/// Searches two moves, with every new tile between them.
fn searcher(view: &View, _: &mut Rng) -> f32 {
    let value = |next: &Swipe| next.grid.free() as f32 + 3.0 * holds(&next.grid, 0);
    view.swipe.grid.expect(|grid| follow_up(grid, -10.0, value).into()) as f32
}

/// A list of priorities: the corner, a bottom row in order, its weight, and then the next merges.
fn keeper(view: &View, _: &mut Rng) -> f32 {
    let grid = &view.swipe.grid;
    let ordered = grid.0[12..].windows(2).take_while(|pair| pair[0] >= pair[1]).count() + 1;
    let weight: u32 = grid.0[12..12 + ordered].iter().map(|&tile| u32::from(tile)).sum();
    let room = follow_up(grid, 0.0, |next| next.grid.free() as f32);
    1e4 * holds(grid, 12) + 100.0 * weight as f32 + room + [0.0, 0.1, 0.3, 0.2][view.direction]
}

/// The casual player, after taking up the habit of looking three tiles ahead.
fn careful(view: &View, random: &mut Rng) -> f32 {
    casual(view, random) - 1e4 * offence("danger", &view.before, &view.swipe.grid) as f32
}

/// Like the searcher, with a better eye.
fn expert(view: &View, _: &mut Rng) -> f32 {
    let value = |next: &Swipe| tidy(&next.grid) + 4.0 * holds(&next.grid, 3);
    view.swipe.grid.expect(|grid| follow_up(grid, -80.0, value).into()) as f32
}

/// Goes round and round, unless a large merge catches its eye.
fn swirler(view: &View, _: &mut Rng) -> f32 {
    let turns = (view.direction + 3 - view.previous) % 4;
    f32::from(view.swipe.points >= 32) * 4.0 - turns as f32
}

/// The most points in two swipes, with a dislike of down.
fn greedy(view: &View, random: &mut Rng) -> f32 {
    let next = follow_up(&view.swipe.grid, 0.0, |next| next.points as f32);
    let points = view.swipe.points as f32 + 0.9 * next;
    points * if view.direction == DOWN { 0.3 } else { 1.0 } + 0.1 * random.f32()
}

/// Wants its tiles in order along a winding path from the top right.
fn snake(view: &View, _: &mut Rng) -> f32 {
    const PATH: [usize; 16] = [3, 2, 1, 0, 4, 5, 6, 7, 11, 10, 9, 8, 12, 13, 14, 15];
    let value = |swipe: &Swipe| {
        let faces = PATH.iter().rev().map(|&cell| ((1 << swipe.grid.0[cell]) & !1) as f32);
        faces.fold(0.0, |sum, face| 0.6 * sum + face)
    };
    value(&view.swipe) + follow_up(&view.swipe.grid, 0.0, value)
}

/// Alternates left and up without a thought, and wakes when the board is crowded.
fn sleeper(view: &View, random: &mut Rng) -> f32 {
    match view.direction {
        _ if view.before.free() <= 4 => 2.0 * planner(view, random),
        LEFT | UP => 2.0 + f32::from(view.direction != view.previous),
        direction => f32::from(direction == RIGHT),
    }
}

/// The tidiest board two swipes on, in any corner, as if no tile came between.
fn planner(view: &View, random: &mut Rng) -> f32 {
    let value = |swipe: &Swipe| tidy(&swipe.grid) + 2.0 * f32::from(swipe.grid.has_top_in_corner());
    0.5 * value(&view.swipe) + follow_up(&view.swipe.grid, -50.0, value) + 0.3 * whim(random)
}

// The settlers' tastes. Each sees its home at the bottom left.

/// Likes any merge, and mostly remembers its corner.
fn novice(view: &View, random: &mut Rng) -> f32 {
    let merges = f32::from(view.swipe.points > 0);
    1.5 * merges + 3.0 * holds(&view.swipe.grid, 12) + 0.15 * tidy(&view.swipe.grid) + whim(random)
}

/// Alternates the two directions towards home, unless the third merges something large.
fn stacker(view: &View, random: &mut Rng) -> f32 {
    let rhythm = match view.direction {
        RIGHT => 4.0 * f32::from(view.swipe.points >= 16) - 4.0,
        direction => 1.5 * f32::from(direction != view.previous),
    };
    rhythm + 3.0 * holds(&view.swipe.grid, 12) + (view.swipe.points as f32).ln_1p() + whim(random)
}

/// A loose taste for order.
fn homebody(view: &View, random: &mut Rng) -> f32 {
    let grid = &view.swipe.grid;
    0.7 * tidy(grid) + f32::from(view.swipe.points > 0) + 3.5 * holds(grid, 12) + whim(random)
}

/// Wants weight in its home row, and empty cells.
fn hoarder(view: &View, random: &mut Rng) -> f32 {
    let grid = &view.swipe.grid;
    let weight: f32 = grid.0[12..].iter().map(|&tile| f32::from(tile)).sum();
    0.8 * weight + 1.5 * grid.free() as f32 + 4.0 * holds(grid, 12) + whim(random)
}

/// Looks for the merges of this swipe and the next.
fn merger(view: &View, random: &mut Rng) -> f32 {
    let grid = &view.swipe.grid;
    let next = follow_up(grid, 0.0, |next| next.points as f32);
    2.0 * (view.swipe.points as f32 + next).ln_1p() + 5.0 * holds(grid, 12) + whim(random)
}

/// A firm taste for order.
fn tidier(view: &View, random: &mut Rng) -> f32 {
    2.5 * tidy(&view.swipe.grid) + 7.0 * holds(&view.swipe.grid, 12) + whim(random)
}

/// Wants its tiles in order along a winding path, and looks one swipe further.
fn winder(view: &View, random: &mut Rng) -> f32 {
    const PATH: [usize; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];
    let value = |swipe: &Swipe| {
        let faces = PATH.iter().rev().map(|&cell| ((1 << swipe.grid.0[cell]) & !1) as f32);
        faces.fold(0.0, |sum, face| 0.6 * sum + face)
    };
    value(&view.swipe) + follow_up(&view.swipe.grid, 0.0, value) + 0.3 * whim(random)
}

/// Plans two swipes, and often makes 2048.
fn veteran(view: &View, random: &mut Rng) -> f32 {
    let value = |swipe: &Swipe| tidy(&swipe.grid) + 4.0 * holds(&swipe.grid, 12);
    0.5 * value(&view.swipe) + follow_up(&view.swipe.grid, -50.0, value) + 0.2 * whim(random)
}
