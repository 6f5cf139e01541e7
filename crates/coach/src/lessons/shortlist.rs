//! Narrowing many moves down to the few that cost the player most, by successive halving.

use tilewise_jobs::coaching::Habit;
use tilewise_rules::{Direction, Odds};

use super::choices::{APART, UNEXPLAINED};
use crate::board::bits::Bits;
use crate::desk::Desk;
use crate::player::dice::Dice;
use crate::player::policy::{Policy, Slid};
use crate::player::rollout::Mean;
use crate::player::values::Values;
use crate::reasons::explain;
use crate::record::{Move, Record};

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
    pub(crate) desk: &'a Desk,
    pub(crate) policy: &'a Policy,
    pub(crate) values: Values,
}

#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) game: usize,
    pub(crate) index: usize,
    pub(crate) made: Move,
    pub(crate) odds: Odds,
    is_late: bool,
    /// `None` for a direction that is illegal, or out of the running.
    pub(crate) slides: [Option<Slid>; 4],
    pub(crate) means: [Mean; 4],
    pub(crate) better: Direction,
    merit: f32,
}

impl Candidate {
    /// `None` if the game has no such move, or there was no choice.
    pub(crate) fn new(game: usize, record: &Record, index: usize) -> Option<Self> {
        let made = *record.moves.get(index)?;
        let slides = Slid::all(Bits::of(&made.board)?);
        let is_other =
            |&other: &Direction| other != made.played && slides[other as usize].is_some();
        let better = Direction::ALL.into_iter().find(is_other)?;
        let is_late = record.is_finished() && index + LAST_MOVES >= record.moves.len();
        let (odds, means) = (record.odds, Default::default());
        Some(Self { game, index, made, odds, is_late, slides, means, better, merit: 0.0 })
    }

    fn is_near(&self, other: &Self) -> bool {
        self.game == other.game && self.index.abs_diff(other.index) < APART
    }

    /// Picks the better move, and stops trying those that are clearly behind it.
    fn weigh(&mut self, explained: bool, habit: Option<Habit>) {
        let (played, means) = (self.made.played, self.means);
        let mut others = Direction::ALL.to_vec();
        others.retain(|&other| other != played && self.slides[other as usize].is_some());
        self.merit = f32::MIN;
        for &other in &others {
            let mut merit = means[other as usize].value() - means[played as usize].value();
            let reason = || explain(&self.made.board, self.odds, [played, other], habit);
            if merit > 0.0 && explained && reason().is_none() {
                merit *= UNEXPLAINED;
            }
            merit *= if self.is_late { TOO_LATE } else { 1.0 };
            if merit > self.merit {
                (self.better, self.merit) = (other, merit);
            }
        }
        let best = means[self.better as usize];
        for other in others.into_iter().map(|other| other as usize) {
            if best.value() - means[other].value() > 3.0 * best.error_from(&means[other]) {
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
                let dice = Dice::new(stream | candidate.index as u64, serial);
                mean.add(self.values.sample(self.policy, first, horizon, dice));
                self.desk.spend(horizon).await;
            }
        }
    }

    /// Leaves the most promising candidates, best first.
    pub(crate) async fn narrow(
        &self,
        list: &mut Vec<Candidate>,
        round: &Round,
        habit: Option<Habit>,
    ) {
        let explained = list.len() <= EXPLAINED_FROM;
        for candidate in list.iter_mut() {
            self.try_out(candidate, round.rollouts, round.horizon).await;
            candidate.weigh(explained, habit);
            self.desk.spend(if explained { 1000 } else { 1 }).await;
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

/// The candidates in the order to teach them: the best three that are far enough apart, and then
/// the rest in reserve.
pub(crate) fn best_apart(list: &[Candidate]) -> Vec<&Candidate> {
    fn best_set<'a>(list: &'a [Candidate], chosen: &[&'a Candidate]) -> (f32, Vec<&'a Candidate>) {
        let mut best = (chosen.iter().map(|candidate| candidate.merit).sum(), chosen.to_vec());
        for (at, next) in list.iter().enumerate().take_while(|_| chosen.len() < 3) {
            if !chosen.iter().any(|other| other.is_near(next)) {
                let found = best_set(&list[at + 1..], &[chosen, &[next]].concat());
                best = if found.0 > best.0 { found } else { best };
            }
        }
        best
    }
    let (_, mut order) = best_set(list, &[]);
    for next in list {
        if !order.iter().any(|other| other.is_near(next)) {
            order.push(next);
        }
    }
    order
}
