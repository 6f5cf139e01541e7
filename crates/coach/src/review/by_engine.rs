//! A review by the engine's values.

use std::cell::Cell;

use tilewise_engine::{Limit, Rating};
use tilewise_jobs::coaching::{Basis, Review};

use super::chart::health;
use super::findings::{Findings, Teacher};
use crate::job_context::JobContext;
use crate::lessons::by_engine::{basis, depths, teach};
use crate::lessons::choices::{APART, Decision, Taught};
use crate::plan::Plan;

/// How many moves go on from each look.
const KEPT: [usize; 3] = [60, 16, 16];
/// The progress before and after each look.
const PERCENTS: [usize; 4] = [0, 40, 70, 95];

struct Consultant<'a> {
    cx: &'a JobContext,
    /// Exact until a rating is not.
    basis: Cell<Basis>,
}

impl Consultant<'_> {
    async fn rate(&self, decision: Decision, pass: usize) -> Rating {
        let board = decision.made.board;
        let rating = self.cx.rate(board, decision.odds, Limit::depth(depths(&board)[pass])).await;
        if basis(&rating) != Basis::Exact {
            self.basis.set(Basis::Engine);
        }
        rating
    }

    /// Rates these moves at one of the depths, and keeps the worst few, worst first.
    async fn look(&self, findings: &Findings<'_>, moves: &[usize], pass: usize) -> Vec<usize> {
        let (mut losses, from, to) = (Vec::new(), PERCENTS[pass], PERCENTS[pass + 1]);
        for (done, &index) in moves.iter().enumerate().filter(|it| findings.is_open(*it.1)) {
            let decision = findings.decision(index);
            let rating = self.rate(decision, pass).await;
            // The first look is at too many moves to find each one's reason.
            let best = decision.best(rating.values, (pass > 0).then_some(&findings.plan));
            losses.extend(best.filter(|(_, loss)| *loss > 0.0).map(|(_, loss)| (index, loss)));
            self.cx.progress(from + (to - from) * done / moves.len()).await;
        }
        losses.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut kept: Vec<usize> = Vec::new();
        for (index, _) in losses {
            // One crisis has a quarter of the places at most.
            let neighbours = || kept.iter().filter(|other| other.abs_diff(index) < APART).count();
            if kept.len() < KEPT[pass] && neighbours() < KEPT[pass] / 4 {
                kept.push(index);
            }
        }
        kept
    }
}

impl Teacher for Consultant<'_> {
    fn basis(&self) -> Basis {
        self.basis.get()
    }

    async fn teach(&self, decision: Decision, plan: &Plan) -> Option<Taught> {
        teach(decision, &self.rate(decision, 2).await, plan)
    }
}

pub(super) async fn review(mut findings: Findings<'_>) -> Review {
    let (cx, record) = (findings.cx, findings.record);
    let basis = if record.moves.is_empty() { Basis::Engine } else { Basis::Exact };
    let engine = Consultant { cx, basis: basis.into() };
    findings.add_landmarks(&engine).await;
    let mut list = Vec::from_iter(0..record.moves.len());
    for pass in 0..2 {
        list = engine.look(&findings, &list, pass).await;
    }
    findings.add_first(&engine, &list).await;
    list = engine.look(&findings, &list, 2).await;
    findings.add_rest(&engine, &list).await;
    let chart = health(cx, record, findings.moves()).await;
    findings.conclude(engine.basis(), chart.unwrap_or_default()).await
}
