//! What advice is truly worth, by playing the real player.

use fastrand::Rng;

use super::grid::{Grid, Swipe};
use super::habits::Schooling;
use super::players::{Player, View};

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) before: Grid,
    pub(crate) direction: usize,
}

pub(crate) fn choose(
    player: &Player,
    schooling: Option<&Schooling>,
    (before, previous): (Grid, usize),
    random: &mut Rng,
) -> Option<(usize, Swipe)> {
    let (slips, swipes) = (random.f32() < player.slips, before.swipes());
    let taste = |moves: &[usize], random: &mut Rng| {
        let mut best = None;
        for (direction, swipe) in moves.iter().filter_map(|&way| Some((way, swipes[way]?))) {
            let view = View { before, previous, direction, swipe };
            let liking = if slips { random.f32() } else { (player.liking)(&view, random) };
            if best.is_none_or(|(most, _)| liking > most) {
                best = Some((liking, direction));
            }
        }
        best.map_or(0, |(_, direction)| direction)
    };
    let direction = match schooling {
        Some(schooling) if swipes.iter().any(Option::is_some) => {
            let legal: Vec<usize> = (0..4).filter(|&way| swipes[way].is_some()).collect();
            schooling.choose(&before, &legal, random, taste)
        }
        _ => taste(&[0, 1, 2, 3], random),
    };
    Some((direction, swipes[direction]?))
}

/// Plays on from a grid that awaits its tile, and gives the points. The last turn `seen` is the
/// dead board.
fn play_on(
    player: &Player,
    schooling: Option<&Schooling>,
    (mut grid, mut direction): (Grid, usize),
    random: &mut Rng,
    mut seen: impl FnMut(Turn),
) -> f64 {
    let mut points = 0.0;
    loop {
        grid.deal(random);
        let Some((chosen, swipe)) = choose(player, schooling, (grid, direction), random) else {
            seen(Turn { before: grid, direction });
            return points;
        };
        seen(Turn { before: grid, direction: chosen });
        (grid, direction, points) = (swipe.grid, chosen, points + f64::from(swipe.points));
    }
}

pub(crate) fn game(
    player: &Player,
    schooling: Option<&Schooling>,
    seed: u64,
    seen: impl FnMut(Turn),
) -> f64 {
    let (mut grid, random) = (Grid([0; 16]), &mut Rng::with_seed(seed));
    grid.deal(random);
    play_on(player, schooling, (grid, 0), random, seen)
}

pub(crate) fn mean_score(player: &Player, schooling: Option<&Schooling>, games: u32) -> f64 {
    let scores =
        (0..games).map(|serial| game(player, schooling, u64::MAX - u64::from(serial), |_| {}));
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
