//! Narrowing many moves down to the few that cost the player most, by successive halving.

use super::choices::{APART, Decision, Worths};
use crate::board::bits::modelled;
use crate::job_context::JobContext;
use crate::plan::Plan;
use crate::player::dice::Dice;
use crate::player::policy::{Policy, Slid};
use crate::player::rollout::Mean;
use crate::player::values::Values;
use crate::record::Record;

/// A lesson at the very end of a game comes too late, and counts for this much.
const TOO_LATE: f32 = 0.85;
const LAST_MOVES: usize = 10;
/// With more candidates than this, finding their reasons is not worth its time.
const EXPLAINED_FROM: usize = 64;
/// One crisis may not fill the list.
const MOST_NEIGHBOURS: usize = 3;

pub(crate) struct Round {
    pub(crate) rollouts: u32,
    pub(crate) horizon: u32,
    pub(crate) keep: usize,
}

/// The model, and what it has learnt about its own prospects.
pub(crate) struct Judge<'a> {
    pub(crate) cx: &'a JobContext,
    pub(crate) policy: &'a Policy,
    pub(crate) values: Values,
}

pub(crate) struct Candidate {
    pub(crate) game: usize,
    pub(crate) decision: Decision,
    is_late: bool,
    /// `None` for a direction that is illegal, or out of the running.
    slides: [Option<Slid>; 4],
    pub(super) means: [Mean; 4],
    merit: f32,
}

impl Candidate {
    /// `None` if no other move may be advised. `game` tells the `record` from others in a list.
    pub(crate) fn new(game: usize, record: &Record, decision: Decision) -> Option<Self> {
        decision.others().next()?;
        let all = Self::with_every_move(decision)?;
        let mut slides = [None; 4];
        for runner in decision.others().chain([decision.made.played]) {
            slides[runner as usize] = all.slides[runner as usize];
        }
        let is_late = record.is_finished() && decision.index + LAST_MOVES >= record.moves.len();
        Some(Self { game, is_late, slides, ..all })
    }

    pub(super) fn with_every_move(decision: Decision) -> Option<Self> {
        let (slides, means) = (Slid::all(modelled(&decision.made.board)?), Default::default());
        Some(Self { game: 0, decision, is_late: false, slides, means, merit: 0.0 })
    }

    pub(crate) fn is_near(&self, other: &Self) -> bool {
        self.game == other.game && self.decision.index.abs_diff(other.decision.index) < APART
    }

    pub(super) fn worths(&self) -> Worths {
        self.means.map(|mean| (mean.count > 0).then(|| mean.value()))
    }

    /// Finds what the better move gains, and stops trying those that are clearly behind it.
    fn weigh(&mut self, plan: Option<&Plan>) {
        let Some((better, gain)) = self.decision.best(self.worths(), plan) else {
            self.merit = f32::MIN;
            return;
        };
        self.merit = gain * if self.is_late { TOO_LATE } else { 1.0 };
        let best = self.means[better as usize];
        for other in self.decision.others().map(|other| other as usize) {
            let mean = &self.means[other];
            if best.value() - mean.value() > 3.0 * best.error_from(mean) {
                self.slides[other] = None;
            }
        }
    }
}

impl Judge<'_> {
    /// Adds rollouts to each direction that is in the running. The directions share their dice.
    pub(crate) async fn try_out(&self, candidate: &mut Candidate, rollouts: u32, horizon: u32) {
        for (first, mean) in candidate.slides.iter().zip(&mut candidate.means) {
            let Some(first) = *first else { continue };
            for serial in 0..rollouts {
                let stream = u64::from(horizon) << 48 | u64::from(rollouts) << 32;
                let dice = Dice::new(stream | candidate.decision.index as u64, serial);
                mean.add(self.values.sample(self.policy, first, horizon, dice));
                self.cx.spend(horizon).await;
            }
        }
    }

    /// Leaves the most promising candidates, best first.
    pub(crate) async fn narrow(&self, list: &mut Vec<Candidate>, round: &Round, plan: &Plan) {
        let explained = list.len() <= EXPLAINED_FROM;
        for candidate in list.iter_mut() {
            self.try_out(candidate, round.rollouts, round.horizon).await;
            candidate.weigh(explained.then_some(plan));
            self.cx.spend(if explained { 1000 } else { 1 }).await;
        }
        list.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        let most_neighbours = MOST_NEIGHBOURS.max(round.keep / 12);
        for candidate in std::mem::take(list) {
            let neighbours = list.iter().filter(|kept| kept.is_near(&candidate)).count();
            if list.len() < round.keep && neighbours < most_neighbours {
                list.push(candidate);
            }
        }
    }
}
