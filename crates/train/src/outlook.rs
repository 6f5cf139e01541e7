//! Measures what health is worth in points.

use fastrand::Rng;
use tilewise_engine::internals::{Outlook, STAGE_WIDTH, STAGES};
use tilewise_rules::Odds;

use crate::game::{gained, spawn_at};
use crate::learner::{Learner, logistic};
use crate::starts::Starts;

const LINES_PER_STAGE: u32 = 300;

/// Means over lines that are played from the start of a stage to its end, without search.
#[derive(Default)]
struct Crossing {
    health: f64,
    points: f64,
    survival: f64,
}

pub(crate) fn measure(learner: &Learner, starts: &Starts) -> Outlook {
    let rng = &mut Rng::with_seed(0);
    Outlook(Odds::ALL.map(|odds| {
        let crossings: Vec<_> =
            (0..STAGES).map(|stage| cross(learner, starts, stage, odds, rng)).collect();
        let (mut worth, mut further) = ([0; STAGES], 0.0);
        // After the last stage, the second half repeats. Few games get through it twice.
        for stage in (0..STAGES).chain(STAGES / 2..STAGES).rev() {
            let Crossing { health, points, survival } = crossings[stage];
            further = points + survival * further;
            worth[stage] = (further / health) as u32;
        }
        worth
    }))
}

fn cross(learner: &Learner, starts: &Starts, stage: usize, odds: Odds, rng: &mut Rng) -> Crossing {
    let share = 1.0 / f64::from(LINES_PER_STAGE);
    let mut mean = Crossing::default();
    for _ in 0..LINES_PER_STAGE {
        let mut board = starts.at(stage, rng);
        let goal = (board.total() / STAGE_WIDTH + 1) * STAGE_WIDTH;
        let mut next = learner.choose(board);
        mean.health +=
            next.as_ref().map_or(0.0, |first| share * f64::from(logistic(first.log_odds)));
        while let Some(choice) = next {
            if board.total() >= goal {
                mean.survival += share;
                break;
            }
            mean.points += share * f64::from(gained(board, choice.after));
            board = spawn_at(odds, choice.after, rng);
            next = learner.choose(board);
        }
    }
    mean
}
