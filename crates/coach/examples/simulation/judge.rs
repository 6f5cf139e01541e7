//! What advice is truly worth, by playing the real player.

use fastrand::Rng;

use super::grid::{Grid, Swipe};
use super::players::{Player, View};

pub(crate) const HABITS: [&str; 5] = ["danger", "trap", "pairs", "corner", "room"];

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) before: Grid,
    pub(crate) direction: usize,
}

/// The chance of being dead within this many tiles, with the safest play.
fn doom(grid: &Grid, tiles: usize) -> f64 {
    if grid.free() > tiles {
        return 0.0;
    }
    grid.expect(|dealt| {
        dealt.swipes().iter().flatten().fold(1.0, |least: f64, next| match least {
            0.0 => 0.0,
            _ => least.min(doom(&next.grid, tiles - 1)),
        })
    })
}

/// How badly a swipe goes against a habit.
pub(crate) fn offence(habit: &str, before: &Grid, after: &Grid) -> f64 {
    let nexts = |grid: &Grid| grid.swipes().into_iter().flatten().map(|next| next.grid);
    match habit {
        "danger" => doom(after, 3),
        "trap" if after.has_top_in_corner() => {
            after.expect(|dealt| f64::from(!nexts(dealt).any(|next| next.has_top_in_corner())))
        }
        "trap" | "corner" => f64::from(!after.has_top_in_corner()),
        "pairs" => -(nexts(after).map(|next| next.free()).max().unwrap_or(0) as f64),
        "room" if before.free() <= 4 => -(after.free() as f64),
        _ => 0.0,
    }
}

fn choose(
    player: &Player,
    habit: Option<&str>,
    (before, previous): (Grid, usize),
    random: &mut Rng,
) -> Option<(usize, Swipe)> {
    let slips = random.f32() < player.slips;
    let mut best = None;
    for (direction, swipe) in before.swipes().into_iter().enumerate() {
        let Some(swipe) = swipe else { continue };
        let view = View { before, previous, direction, swipe };
        let liking = if slips { random.f32() } else { (player.liking)(&view, random) };
        let offence =
            habit.map_or(0, |habit| (1e9 * offence(habit, &before, &swipe.grid)).round() as i64);
        if best.is_none_or(|(rank, _)| (-offence, liking) > rank) {
            best = Some(((-offence, liking), (direction, swipe)));
        }
    }
    best.map(|(_, choice)| choice)
}

/// Plays on from a grid that awaits its tile, and gives the points. The last turn `seen` is the
/// dead board.
fn play_on(
    player: &Player,
    habit: Option<&str>,
    (mut grid, mut direction): (Grid, usize),
    random: &mut Rng,
    mut seen: impl FnMut(Turn),
) -> f64 {
    let mut points = 0.0;
    loop {
        grid.deal(random);
        let Some((chosen, swipe)) = choose(player, habit, (grid, direction), random) else {
            seen(Turn { before: grid, direction });
            return points;
        };
        seen(Turn { before: grid, direction: chosen });
        (grid, direction, points) = (swipe.grid, chosen, points + f64::from(swipe.points));
    }
}

pub(crate) fn game(player: &Player, habit: Option<&str>, seed: u64, seen: impl FnMut(Turn)) -> f64 {
    let (mut grid, random) = (Grid([0; 16]), &mut Rng::with_seed(seed));
    grid.deal(random);
    play_on(player, habit, (grid, 0), random, seen)
}

pub(crate) fn mean_score(player: &Player, habit: Option<&str>, games: u32) -> f64 {
    let scores = (0..games).map(|serial| game(player, habit, u64::MAX - u64::from(serial), |_| {}));
    scores.sum::<f64>() / f64::from(games)
}

/// The further points that the player makes of a legal move.
pub(crate) fn worth(player: &Player, before: &Grid, direction: usize, rollouts: u32) -> f64 {
    let first = before.swipes()[direction].expect("the move is legal");
    let random = &mut Rng::with_seed(u128::from_le_bytes(first.grid.0) as u64);
    let rest =
        (0..rollouts).map(|_| play_on(player, None, (first.grid, direction), random, |_| {}));
    f64::from(first.points) + rest.sum::<f64>() / f64::from(rollouts)
}

/// The points that the player gains by the `better` move in place of the one played.
pub(crate) fn gain(player: &Player, turn: Turn, better: usize, rollouts: u32) -> f64 {
    worth(player, &turn.before, better, rollouts)
        - worth(player, &turn.before, turn.direction, rollouts)
}
