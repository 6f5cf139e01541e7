//! Measures what health is worth in points.

use tilewise_engine::internals::{Outlook, STAGE_WIDTH, STAGES};
use tilewise_rules::{Odds, Rules};

use super::starts::Starts;
use super::student::{Student, logistic};
use crate::dealer::Dealer;

const LINES_PER_STAGE: u32 = 300;

/// Means over lines that are played from the start of a stage to its end, without search.
#[derive(Default)]
struct Crossing {
    health: f64,
    points: f64,
    survival: f64,
}

pub(super) fn measure(student: &Student, starts: &Starts) -> Outlook {
    Outlook(Odds::ALL.map(|odds| {
        let dealer = &mut Dealer::new(Rules { odds, ..Rules::default() }, 0);
        let crossings: Vec<_> =
            (0..STAGES).map(|stage| cross(student, starts, stage, dealer)).collect();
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

fn cross(student: &Student, starts: &Starts, stage: usize, dealer: &mut Dealer) -> Crossing {
    let share = 1.0 / f64::from(LINES_PER_STAGE);
    let mut mean = Crossing::default();
    for _ in 0..LINES_PER_STAGE {
        let mut state = starts.at(stage, dealer);
        let goal = (state.total / STAGE_WIDTH + 1) * STAGE_WIDTH;
        let mut next = student.choose(state.board);
        mean.health +=
            next.as_ref().map_or(0.0, |first| share * f64::from(logistic(first.log_odds)));
        while let Some(choice) = next {
            if state.total >= goal {
                mean.survival += share;
                break;
            }
            mean.points += share * f64::from(choice.after.score() - state.board.score());
            state = dealer.after(state, choice.after);
            next = student.choose(state.board);
        }
    }
    mean
}
