//! Asking the coach, and the engine's grades that it is compared with.

use tilewise_coach::Job;
use tilewise_engine::{Engine, Progress, Review};
use tilewise_jobs::coaching::{Played, Report};
use tilewise_rules::{Board, Direction, Odds, Spawn, Step, Transcript};

use super::judge::Turn;

/// A move's index, and the direction that would have been better.
pub(crate) type Advice = (usize, usize);

pub(crate) fn recorded(turns: &[Turn]) -> Played {
    let step = |pair: &[Turn]| {
        let slid = pair[0].before.swipes()[pair[0].direction].expect("it was played").grid.0;
        let dealt = pair[1].before.0;
        let cell = (0..16).find(|&cell| slid[cell] != dealt[cell]).expect("a tile was dealt");
        let spawn = Spawn { cell: cell as u8, exponent: dealt[cell] };
        Step { direction: Direction::ALL[pair[0].direction], spawn }
    };
    let start = Board::from_cells(&turns[0].before.0).expect("it has 16 cells");
    let steps = turns.windows(2).map(step).collect();
    Played { transcript: Transcript { start, steps }, odds: Odds::Classic }
}

pub(crate) fn finish(mut job: Job, engine: &mut Engine) -> Report {
    loop {
        if let Some(report) = job.work(Some(engine), &|| 0.0, f64::INFINITY).filter(Report::is_last)
        {
            return report;
        }
    }
}

/// The first three moves that the engine's grades call decisive.
pub(crate) fn decisive(game: &Played, engine: &mut Engine) -> Vec<Advice> {
    let mut grades = Review::new(game.odds, &game.transcript);
    while grades.work(engine, &|| 0.0, f64::INFINITY) != Progress::Done {}
    let advice = |index: usize| (index, grades.verdicts()[index].best as usize);
    grades.decisive().into_iter().take(3).map(advice).collect()
}
