//! The engine's findings about a game, gathered as they come.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::{Findings, Stage, Trust, Verdict};
use tilewise_rules::{Grade, Size};

use crate::draw::chart::MAX_POINTS;
use crate::draw::magnified;

#[derive(Default)]
pub(super) struct Grading {
    pub stage: Stage,
    pub percent: u8,
    /// Known from the first findings on.
    pub trust: Option<Trust>,
    accuracy_permille: Option<u16>,
    verdicts: Vec<Option<Verdict>>,
    /// By grade.
    pub counts: [usize; Grade::ALL.len()],
    /// The lowest health in each stretch of the game.
    pub health: Vec<(f32, f32)>,
    /// The indices of mistakes and blunders, in order; of inaccuracies, if there are none.
    pub errors: Vec<usize>,
    pub decisive: Vec<usize>,
    /// The board follows the worst move found, until the player goes elsewhere.
    pub leads: bool,
    pub is_cancelled: bool,
}

impl Grading {
    pub(super) fn new(moves: usize, leads: bool) -> Self {
        Self { verdicts: vec![None; moves], leads, ..Self::default() }
    }

    fn least_grade(&self) -> Option<Grade> {
        self.trust?.least_grade
    }

    pub(super) fn holds_all_grades(&self) -> bool {
        self.least_grade().is_none()
    }

    pub(super) fn holds(&self, grade: Grade) -> bool {
        Some(grade) >= self.least_grade() || grade == Grade::Forced
    }

    pub(super) fn verdict(&self, index: usize) -> Option<Verdict> {
        self.verdicts.get(index)?.filter(|verdict| self.holds(verdict.grade))
    }

    pub(super) fn accuracy(&self) -> Option<String> {
        self.accuracy_permille.map(|permille| format!("{}.{}", permille / 10, permille % 10))
    }

    pub(super) fn take(&mut self, findings: Findings, size: Size) {
        for (index, verdict) in findings.verdicts {
            if let Some(slot) = self.verdicts.get_mut(index) {
                *slot = Some(verdict);
            }
        }
        (self.stage, self.percent) = (findings.stage, findings.percent);
        self.decisive = findings.decisive;
        self.trust = Some(findings.trust);
        self.accuracy_permille = self.holds_all_grades().then_some(findings.accuracy_permille);
        (self.counts, self.health, self.errors) = Default::default();
        let worst = self.verdicts.iter().flatten().map(|verdict| verdict.grade).max();
        let usual =
            if worst > Some(Grade::Inaccuracy) { Grade::Mistake } else { Grade::Inaccuracy };
        let least_error = self.least_grade().unwrap_or(usual);
        let stretch = self.verdicts.len().div_ceil(MAX_POINTS);
        for (index, verdict) in self.verdicts.iter().enumerate() {
            let Some(verdict) = verdict else { continue };
            self.counts[verdict.grade as usize] += 1;
            if verdict.grade >= least_error {
                self.errors.push(index);
            }
            let point = (index as f32 / self.verdicts.len() as f32, health(verdict, size));
            match self.health.last_mut() {
                Some(lowest) if index % stretch != 0 => lowest.1 = lowest.1.min(point.1),
                _ => self.health.push(point),
            }
        }
    }
}

/// What the move left, as the chart shows it. Only a large board stays near full health.
pub(super) fn health(verdict: &Verdict, size: Size) -> f32 {
    let kept = 1000.0 - f32::from(verdict.loss_permille);
    let left = f32::from(verdict.health_permille) * kept / 1e6;
    if size.cells() < Size::STANDARD.cells() { left } else { magnified(left) }
}

pub(super) fn is_fault(verdict: &Verdict) -> bool {
    verdict.grade >= Grade::Inaccuracy
}
