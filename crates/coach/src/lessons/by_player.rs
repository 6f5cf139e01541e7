//! Lessons whose figures are the player's own.

use super::choices::{Decision, Taught};
use super::shortlist::{Candidate, Judge};
use crate::plan::Plan;

/// A move must lose this share of the points to come, and this many standard errors.
const LEAST_SHARE: f32 = 0.03;
const LEAST_ERRORS: f32 = 2.0;
const HORIZON: u32 = 60;

/// It measures afresh, since a shortlist's winners owe something to luck.
pub(crate) async fn teach(
    judge: &Judge<'_>,
    decision: Decision,
    rollouts: u32,
    plan: &Plan,
) -> Option<Taught> {
    let mut candidate = Candidate::with_every_move(decision)?;
    judge.try_out(&mut candidate, rollouts, HORIZON).await;
    let worths = candidate.worths();
    let (better, _) = decision.best(worths, Some(plan))?;
    let [best, played] = [better, decision.made.played].map(|it| candidate.means[it as usize]);
    let gain = best.value() - played.value();
    Some(Taught {
        lesson: decision.lesson(better, worths, plan),
        share: gain / best.value().max(1.0),
        is_sure: gain > (LEAST_SHARE * best.value()).max(LEAST_ERRORS * best.error_from(&played)),
    })
}
