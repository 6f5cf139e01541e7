//! The course's habits, written afresh from their sentences in `docs/course.md`.

use fastrand::Rng;

use super::grid::{DOWN, Grid, LEFT, RIGHT, Seat, UP};

/// Where two disagree, the first wins.
pub(crate) const HABITS: [&str; 8] =
    ["danger", "corner", "directions", "trap", "recover", "chain", "pairs", "fold"];

const CORNER: usize = 12;
/// Along the bottom row, and back along the one above it.
const PATH: [usize; 8] = [12, 13, 14, 15, 11, 10, 9, 8];

/// The grid as it is, and after each of the three directions.
fn now_or_next(grid: &Grid) -> impl Iterator<Item = Grid> {
    let swipes = grid.swipes();
    let nexts = [RIGHT, DOWN, LEFT].into_iter().filter_map(move |way| Some(swipes[way]?.grid));
    [*grid].into_iter().chain(nexts)
}

fn with_new(grid: &Grid, tile: u8) -> impl Iterator<Item = Grid> {
    (0..16).filter(|&cell| grid.0[cell] == 0).map(move |cell| {
        let mut dealt = *grid;
        dealt.0[cell] = tile;
        dealt
    })
}

fn is_home(grid: &Grid) -> bool {
    grid.0[CORNER] == grid.top()
}

/// How well a swipe keeps to a habit. Home is the bottom left.
fn mark(habit: &str, before: &Grid, direction: usize, after: &Grid) -> u64 {
    let is_dead = |grid: Grid| grid.swipes().iter().all(Option::is_none);
    match habit {
        "danger" if after.free() > 1 => 2,
        "danger" if with_new(after, 1).any(is_dead) => 0,
        "danger" => 2 - u64::from(with_new(after, 2).any(is_dead)),
        "corner" => u64::from(after.top() < 4 || is_home(after)),
        "directions" => u64::from(direction != UP),
        "trap" => {
            let mut dealt = with_new(after, 1).chain(with_new(after, 2));
            u64::from(dealt.all(|grid| now_or_next(&grid).count() > 1))
        }
        "recover" if before.top() < 4 || is_home(before) => 0,
        "recover" => {
            let is_on_the_wall = after.0[CORNER..].contains(&after.top());
            2 * u64::from(is_on_the_wall) + u64::from(now_or_next(after).any(|it| is_home(&it)))
        }
        "chain" => {
            let (mut sum, mut last) = (0, u8::MAX);
            for tile in PATH.map(|cell| after.0[cell]) {
                if tile < 3 || tile > last {
                    break;
                }
                (sum, last) = (sum + (1 << tile), tile);
            }
            sum
        }
        "pairs" => now_or_next(after).map(|grid| grid.free().min(4) as u64).max().unwrap_or(0),
        "fold" => {
            let path = |grid: Grid| PATH.map(|cell| grid.0[cell]).map(|it| it * u8::from(it >= 3));
            u64::from_be_bytes(now_or_next(after).map(path).max().unwrap_or_default())
        }
        _ => panic!("there is no habit {habit}"),
    }
}

/// By direction. An illegal one has `None`, which is below every mark.
pub(crate) fn marks(habit: &str, seat: Seat, before: &Grid) -> [Option<u64>; 4] {
    let seen = seat.sees(before);
    let swipes = seen.swipes();
    [UP, RIGHT, DOWN, LEFT].map(|direction| {
        let direction = seat.calls(direction);
        Some(mark(habit, &seen, direction, &swipes[direction]?.grid))
    })
}

/// The legal moves that are no worse than `played` by any of the habits `above`.
pub(crate) fn rivals(above: &[&str], seat: Seat, before: &Grid, played: usize) -> Vec<usize> {
    let swipes = before.swipes();
    let mut rivals: Vec<usize> = (0..4).filter(|&way| swipes[way].is_some()).collect();
    for habit in above {
        let marks = marks(habit, seat, before);
        rivals.retain(|&way| marks[way] >= marks[played]);
    }
    rivals
}

/// Those of `moves` that do best by the habit.
pub(crate) fn best(habit: &str, seat: Seat, before: &Grid, moves: &[usize]) -> Vec<usize> {
    let marks = marks(habit, seat, before);
    let most = moves.iter().filter_map(|&way| marks[way]).max();
    moves.iter().copied().filter(|&way| marks[way] == most).collect()
}

/// What a player has learnt. Their own taste picks among the moves that it leaves.
#[derive(Clone)]
pub(crate) struct Schooling {
    pub(crate) seat: Seat,
    /// In the order of [`HABITS`]. Each is forgotten one time in ten.
    pub(crate) knows: Vec<&'static str>,
    /// One of those, which one time in three is turned on its head.
    pub(crate) defies: Option<&'static str>,
    /// A habit that is never forgotten, and those to which it gives way.
    pub(crate) takes_up: Option<(&'static str, Vec<&'static str>)>,
}

impl Schooling {
    pub(crate) fn new(seat: Seat, knows: &[&str]) -> Self {
        let knows = HABITS.into_iter().filter(|habit| knows.contains(habit)).collect();
        Self { seat, knows, defies: None, takes_up: None }
    }

    pub(crate) fn choose(
        &self,
        before: &Grid,
        legal: &[usize],
        random: &mut Rng,
        taste: impl Fn(&[usize], &mut Rng) -> usize,
    ) -> usize {
        let mut among = |moves: &[usize]| {
            let mut moves = moves.to_vec();
            for &habit in &self.knows {
                if moves.len() > 1 && random.u8(..10) > 0 {
                    let best = best(habit, self.seat, before, &moves);
                    if self.defies == Some(habit) && best != moves && random.u8(..3) == 0 {
                        moves.retain(|way| !best.contains(way));
                    } else {
                        moves = best;
                    }
                }
            }
            taste(&moves, random)
        };
        let own = among(legal);
        let Some((habit, above)) = &self.takes_up else { return own };
        let keeping = best(habit, self.seat, before, &rivals(above, self.seat, before, own));
        if keeping.contains(&own) { own } else { among(&keeping) }
    }
}
