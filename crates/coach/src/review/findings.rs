//! Gathering a review's findings. One that has been told is never taken back.

use tilewise_jobs::coaching::glance::{Break, Glance};
use tilewise_jobs::coaching::{Basis, Fact, Finding, Played, Point, Report, Review, Role};

use super::{futures, story};
use crate::job_context::JobContext;
use crate::lessons::choices::{APART, Decision, Taught};
use crate::plan::{Plan, risks};
use crate::reasons::explain;
use crate::record::{Move, Record};

const MOST_FINDINGS: usize = 3;
/// Of a shortlist, no more than this are measured closely.
const MOST_TRIED: usize = 5;
/// This near the end, only a safer move can have been better.
const LAST_MOVES: usize = 3;
/// Among those moves, one that was riskier than another by this much, in permille, lost the game.
const DOOMING: u16 = 300;

/// Measures a decision closely, by the model or by the engine.
pub(super) trait Teacher {
    fn basis(&self) -> Basis;
    async fn teach(&self, decision: Decision, plan: &Plan) -> Option<Taught>;
}

pub(super) struct Findings<'a> {
    pub(super) cx: &'a JobContext,
    game: &'a Played,
    pub(super) record: &'a Record,
    pub(super) plan: Plan,
    glance: Glance,
    /// Each with the share of the points to come that its move lost.
    found: Vec<(Finding, f32)>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(
        cx: &'a JobContext,
        game: &'a Played,
        record: &'a Record,
        plan: Plan,
    ) -> Self {
        let glance = Glance::of(&game.transcript, game.odds);
        Self { cx, game, record, plan, glance, found: Vec::new() }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = usize> + Clone {
        self.found.iter().map(|(finding, _)| finding.lesson.move_index as usize)
    }

    /// Whether a move is far enough from the findings so far to be another.
    pub(super) fn is_open(&self, index: usize) -> bool {
        self.found.iter().all(|(finding, _)| {
            // A fatal move is told whatever it cost, so it must not hide the mistake that led to it.
            let apart = if finding.role == Role::Fatal { 1 } else { APART };
            index.abs_diff(finding.lesson.move_index as usize) >= apart
        })
    }

    pub(super) fn decision(&self, index: usize) -> Decision {
        let (record, made) = (self.record, self.record.moves[index]);
        let mut decision = Decision::new(index, made, record.odds, &self.plan);
        // More than one exception for gain would be a rule.
        if self.found.iter().any(|(finding, _)| finding.lesson.is_exception) {
            decision = decision.without_departure();
        }
        match record.is_finished() && index + LAST_MOVES >= record.moves.len() {
            true => safer_by(decision, 1),
            false => decision,
        }
    }

    /// The moves that a player wants to hear about whatever they cost: the one that lost the game,
    /// and the one that broke its layout.
    pub(super) async fn add_landmarks(&mut self, teacher: &impl Teacher) {
        let (moves, plan) = (self.record.moves.len(), self.plan.about(Fact::Danger));
        if let Some(index) = self.glance.fatal.map(|index| index as usize) {
            let decision = Decision::new(index, self.record.moves[index], self.game.odds, &plan);
            let taught = teacher.teach(decision.ways_out(), &plan).await;
            self.add(teacher, Role::Fatal, taught).await;
        }
        for index in (0..moves).rev().take(LAST_MOVES).filter(|_| self.record.is_finished()) {
            self.consider(teacher, Role::Costly, safer_by(self.decision(index), DOOMING)).await;
        }
        if let Some(decision) = self.glance.broke.and_then(|broke| self.cause_of(broke)) {
            self.consider(teacher, Role::Break, decision).await;
        }
    }

    fn cause_of(&self, broke: Break) -> Option<Decision> {
        let index = (broke.move_index as usize).checked_sub(broke.was_forced.into())?;
        let (decision, Move { board, played }) = (self.decision(index), self.record.moves[index]);
        Some(decision.only(|other| {
            match broke.was_forced {
                true => explain(&board, decision.odds, [played, other], &self.plan)
                    .is_some_and(|reason| matches!(reason.fact, Fact::Trap | Fact::Stuck)),
                false => broke.is_avoided_by(&board, other),
            }
        }))
    }

    /// Makes sure that there is something to show while the rest is worked out.
    pub(super) async fn add_first(&mut self, teacher: &impl Teacher, shortlist: &[usize]) {
        self.fill(teacher, shortlist, 1).await;
    }

    pub(super) async fn add_rest(&mut self, teacher: &impl Teacher, shortlist: &[usize]) {
        self.fill(teacher, shortlist, MOST_FINDINGS).await;
    }

    async fn fill(&mut self, teacher: &impl Teacher, shortlist: &[usize], wanted: usize) {
        let mut tried = 0;
        for &index in shortlist {
            if self.found.len() < wanted && tried < MOST_TRIED && self.is_open(index) {
                self.consider(teacher, Role::Costly, self.decision(index)).await;
                tried += 1;
            }
        }
    }

    async fn consider(&mut self, teacher: &impl Teacher, role: Role, decision: Decision) {
        if self.is_open(decision.index) && decision.others().next().is_some() {
            let taught = teacher.teach(decision, &self.plan).await;
            self.add(teacher, role, taught.filter(|taught| taught.is_sure)).await;
        }
    }

    async fn add(&mut self, teacher: &impl Teacher, role: Role, taught: Option<Taught>) {
        let Some(Taught { lesson, share, .. }) = taught else { return };
        let real = &self.game.transcript.steps[lesson.move_index as usize..self.record.moves.len()];
        let futures = futures::both(self.cx, &lesson, real, self.plan.avoided).await;
        self.found.push((Finding { role, lesson, futures }, share));
        let findings = self.found.iter().map(|(finding, _)| finding.clone()).collect();
        let (basis, broke) = (teacher.basis(), self.glance.broke);
        let review = Review { basis, turn: None, broke, praise: None, chart: vec![], findings };
        self.cx.tell(Report::Reviewed(review)).await;
    }

    pub(super) async fn conclude(mut self, basis: Basis, chart: Vec<Point>) -> Review {
        self.found.sort_by_key(|(finding, _)| std::cmp::Reverse(finding.lesson.gain()));
        let turn = Some(story::turn(self.record, &mut self.found));
        let corrected = Vec::from_iter(self.moves());
        let praise = story::praise(self.cx, self.record, self.glance.held, &corrected).await;
        let findings = self.found.into_iter().map(|(finding, _)| finding).collect();
        Review { basis, turn, broke: self.glance.broke, praise, chart, findings }
    }
}

/// Leaves the moves whose risk is less than the played one's by this much, in permille.
fn safer_by(decision: Decision, margin: u16) -> Decision {
    let risks = risks(&decision.made.board, decision.odds);
    let own = risks[decision.made.played as usize];
    decision.only(|other| risks[other as usize].map(|risk| risk + margin) <= own)
}
