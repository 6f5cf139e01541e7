//! A review by a model of the player.

use tilewise_jobs::coaching::{Basis, Review};

use tilewise_rules::Bitboard;

use super::chart::chances;
use super::findings::{Findings, Teacher};
use crate::board::bits::modelled;
use crate::lessons::by_player::teach;
use crate::lessons::choices::{Decision, Taught};
use crate::lessons::shortlist::{Candidate, Judge, Round};
use crate::plan::Plan;
use crate::player::model::Model;
use crate::player::policy::Policy;
use crate::player::values::Values;

const LEARNING_MOVES: u32 = 1_200_000;
const SCREENING: [Round; 3] = [
    Round { rollouts: 12, horizon: 8, keep: 180 },
    Round { rollouts: 36, horizon: 16, keep: 64 },
    Round { rollouts: 90, horizon: 30, keep: 28 },
];
const DECIDING: [Round; 2] = [
    Round { rollouts: 400, horizon: 50, keep: 12 },
    Round { rollouts: 900, horizon: 80, keep: 12 },
];
const LESSON_ROLLOUTS: u32 = 1000;

impl Teacher for Judge<'_> {
    fn basis(&self) -> Basis {
        Basis::Player
    }

    async fn teach(&self, decision: Decision, plan: &Plan) -> Option<Taught> {
        teach(self, decision, LESSON_ROLLOUTS, plan).await
    }
}

pub(super) async fn review(mut findings: Findings<'_>, model: &Model) -> Review {
    let (cx, record) = (findings.cx, findings.record);
    cx.progress(20).await;
    let policy = &Policy::new(cx, model, record.odds).await;
    let boards: Vec<Bitboard> =
        record.moves.iter().filter_map(|made| modelled(&made.board)).collect();
    let values = Values::learn(cx, policy, &boards, LEARNING_MOVES).await;
    let judge = Judge { cx, policy, values };
    cx.progress(35).await;
    findings.add_landmarks(&judge).await;

    let mut list = Vec::new();
    for index in (0..record.moves.len()).filter(|&index| findings.is_open(index)) {
        list.extend(Candidate::new(0, record, findings.decision(index)));
        cx.spend(50).await;
    }
    let indices = |list: &[Candidate]| Vec::from_iter(list.iter().map(|it| it.decision.index));
    for round in &SCREENING {
        judge.narrow(&mut list, round, &findings.plan).await;
    }
    cx.progress(45).await;
    findings.add_first(&judge, &indices(&list)).await;
    list.retain(|candidate| findings.is_open(candidate.decision.index));
    for (round, percent) in DECIDING.iter().zip([55, 65]) {
        cx.progress(percent).await;
        judge.narrow(&mut list, round, &findings.plan).await;
    }
    cx.progress(80).await;
    findings.add_rest(&judge, &indices(&list)).await;
    let chart = chances(&judge, record, findings.moves()).await;
    findings.conclude(Basis::Player, chart).await
}
