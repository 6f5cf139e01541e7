//! Finds the boards of `data/puzzles.txt`: those where one move is clearly best, by one measure.
//!
//! `cargo run --release -p tilewise-coach --example puzzles > crates/coach/data/puzzles.txt`
//!
//! Given names of measures, it prints only their boards.

mod simulation;

use simulation::grid::Grid;
use simulation::judge;
use simulation::measures::{self, MEASURES, offence};
use simulation::players::{Player, tidy, whim};

const BOARDS_PER_MEASURE: usize = 30;
/// Every move against the measure loses this share of the points to come.
const LEAST_LOSS: f64 = 0.1;

/// It likes no corner or direction more than another, so that the answers hold for anyone.
const PUPIL: Player = Player {
    name: "pupil",
    slips: 0.01,
    liking: |view, random| {
        let grid = &view.swipe.grid;
        tidy(grid) + 2.5 * f32::from(grid.has_top_in_corner()) + whim(random)
    },
};

/// For each legal direction, whether it keeps to the measure. `None` unless the board shows the
/// measure plainly.
fn keepers(measure: &str, before: &Grid) -> Option<Vec<(usize, bool)>> {
    let swipes = before.swipes().into_iter().enumerate();
    let moves: Vec<_> = swipes.filter_map(|(at, swipe)| Some((at, swipe?.grid))).collect();
    let offence = |after: &Grid| offence(measure, before, after);
    let least = moves.iter().map(|it| offence(&it.1)).fold(f64::MAX, f64::min);
    let (good, bad): (Vec<_>, Vec<_>) = moves.iter().partition(|it| offence(&it.1) == least);
    let all_bad = |holds: &dyn Fn(&Grid) -> bool| bad.iter().all(|(_, after)| holds(after));
    let outlook = |after: &Grid| tidy(after) + after.free() as f32;
    let is_tidier = |(_, good): &(usize, Grid)| all_bad(&|bad| outlook(bad) + 2.0 < outlook(good));
    let most_free = |after: &Grid| -measures::offence("pairs", before, after) as usize;
    let is_plain = match measure {
        "danger" => least < 0.1 && all_bad(&|after| offence(after) > least + 0.2),
        "trap" => least == 0.0 && bad.iter().any(|it| (0.2..0.99).contains(&offence(&it.1))),
        "pairs" => {
            good.iter().all(|(_, good): &(usize, Grid)| all_bad(&|bad| bad.free() >= good.free()))
        }
        // On an open board a lost corner is soon won back, and a merge can wait.
        "corner" => before.has_top_in_corner() && before.free() <= 3 && good.iter().all(is_tidier),
        _ => all_bad(&|bad| most_free(bad) < good[0].1.free()) && before.free() <= 2,
    };
    // Opposite moves always merge alike, so there one wrong move has to do.
    let is_a_puzzle =
        moves.len() >= 3 && (good.len() <= bad.len() || measure == "room" && !bad.is_empty());
    (is_plain && is_a_puzzle).then(|| moves.iter().map(|it| (it.0, good.contains(it))).collect())
}

/// The least share that a move against the measure loses, and each direction's cost.
fn costs(
    before: &Grid,
    keepers: &[(usize, bool)],
    rollouts: u32,
) -> Option<(f64, [Option<u32>; 4])> {
    let worths: Vec<f64> =
        keepers.iter().map(|it| judge::worth(&PUPIL, before, it.0, rollouts)).collect();
    let best = worths.iter().copied().fold(0.0, f64::max);
    let (mut costs, mut least) = ([None; 4], 1.0_f64);
    for (&(direction, keeps), worth) in keepers.iter().zip(worths) {
        let share = 1.0 - worth / best;
        if share > LEAST_LOSS / 2.0 && keeps || share < LEAST_LOSS && !keeps {
            return None;
        }
        least = if keeps { least } else { least.min(share) };
        costs[direction] = Some(if keeps { 0 } else { (best - worth) as u32 });
    }
    Some((least, costs))
}

fn main() {
    let only: Vec<String> = std::env::args().skip(1).collect();
    for (stream, measure) in (0_u64..).zip(MEASURES) {
        if !only.is_empty() && !only.iter().any(|name| name == measure) {
            continue;
        }
        let board_of_game = |serial: u64| {
            let mut boards = Vec::new();
            judge::game(&PUPIL, None, stream << 32 | serial, |turn| boards.push(turn.before));
            boards.retain(|board| (6..=8).contains(&board.top()));
            fastrand::Rng::with_seed(serial).shuffle(&mut boards);
            let (board, keepers) =
                boards.iter().find_map(|it| Some((*it, keepers(measure, it)?)))?;
            costs(&board, &keepers, 80)?;
            Some((board, costs(&board, &keepers, 600)?))
        };
        let mut found: Vec<_> = (0..).filter_map(board_of_game).take(BOARDS_PER_MEASURE).collect();
        // The more a wrong move loses, the easier it is to see.
        found.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
        found.retain(|(_, (_, costs))| costs.iter().filter(|&&cost| cost == Some(0)).count() == 1);
        for (board, (_, costs)) in found {
            let code = board.0.map(|tile| format!("{tile:x}")).concat();
            let costs = costs.map(|cost| cost.map_or("-".to_owned(), |cost| cost.to_string()));
            println!("{measure} {code} {}", costs.join(" "));
        }
    }
}
