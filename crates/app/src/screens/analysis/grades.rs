//! The engine's grades of a game's moves, gathered as they come.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::{Grades, Stage, Verdict, Worth};
use tilewise_rules::Grade;
use tilewise_words::{Words, grouped, percent, say};

use super::act::Act;
use crate::element::Element;
use crate::widgets::{button, caption, choice, even_row, meter, stat};

pub(super) struct Grading {
    /// The last answer, without its verdicts. `None` until there is one.
    pub latest: Option<Grades>,
    /// By move, whether or not they hold.
    pub verdicts: Vec<Option<Verdict>>,
    /// By grade.
    counts: [usize; Grade::ALL.len()],
    /// The indices of mistakes and blunders, in order; of inaccuracies, if there are none.
    errors: Vec<usize>,
    /// The board follows the worst move found, until the player goes elsewhere.
    pub leads: bool,
}

impl Grading {
    pub(super) fn new(moves: usize, leads: bool) -> Self {
        let (latest, counts, errors) = Default::default();
        Self { latest, verdicts: vec![None; moves], counts, errors, leads }
    }

    pub(super) fn is_done(&self) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.stage == Stage::Done)
    }

    pub(super) fn decisive(&self) -> &[usize] {
        self.latest.as_ref().map_or(&[], |latest| &latest.decisive)
    }

    fn least_grade(&self) -> Option<Grade> {
        self.latest.as_ref()?.trust.least_grade
    }

    fn worth(&self) -> Option<Worth> {
        Some(self.latest.as_ref()?.trust.worth)
    }

    fn holds(&self, grade: Grade) -> bool {
        Some(grade) >= self.least_grade() || grade == Grade::Forced
    }

    pub(super) fn verdict(&self, index: usize) -> Option<Verdict> {
        self.verdicts.get(index)?.filter(|verdict| self.holds(verdict.grade))
    }

    pub(super) fn accuracy(&self) -> Option<String> {
        let permille = self.latest.as_ref()?.accuracy_permille;
        self.least_grade().is_none().then(|| format!("{}.{}", permille / 10, permille % 10))
    }

    pub(super) fn take(&mut self, mut grades: Grades) {
        for (index, verdict) in core::mem::take(&mut grades.verdicts) {
            self.verdicts.get_mut(index).into_iter().for_each(|slot| *slot = Some(verdict));
        }
        (self.latest, self.counts) = (Some(grades), Default::default());
        let grades = self.verdicts.iter().map(|verdict| Some(verdict.as_ref()?.grade));
        grades.clone().flatten().for_each(|grade| self.counts[grade as usize] += 1);
        let has_mistakes = grades.clone().any(|grade| grade > Some(Grade::Inaccuracy));
        let least = self.least_grade().or(Some(if has_mistakes {
            Grade::Mistake
        } else {
            Grade::Inaccuracy
        }));
        self.errors = grades.enumerate().filter(|it| it.1 >= least).map(|it| it.0).collect();
    }

    /// `is_doubted` if the move harms a person's layout, which the engine would get over.
    pub(super) fn explain(&self, verdict: Verdict, is_doubted: bool, words: Words) -> String {
        let (direction, share) =
            (words.direction(verdict.best), percent((1e3 * verdict.share + 0.5) as u64));
        match (verdict.grade, self.worth()) {
            (Grade::Forced, _) => say!(words, grades.forced).into(),
            (Grade::Best | Grade::Good, _) if is_doubted => say!(words, grades.doubted).into(),
            (Grade::Best, _) => say!(words, grades.best).into(),
            (Grade::Good, _) => say!(words, grades.good, direction = words.towards(verdict.best)),
            (_, Some(Worth::Estimate)) => say!(words, grades.fault, direction, share),
            (_, Some(Worth::Exact)) => {
                say!(
                    words,
                    grades.exact_fault,
                    direction,
                    share,
                    points = grouped((verdict.loss + 0.5) as u64)
                )
            }
            _ => say!(words, grades.plain_fault, direction),
        }
    }

    /// The mistakes before and after the `cursor`.
    pub(super) fn neighbours(&self, cursor: usize) -> [Option<usize>; 2] {
        let earlier = self.errors[..self.errors.partition_point(|&index| index < cursor)].last();
        let later = self.errors.get(self.errors.partition_point(|&index| index <= cursor));
        [earlier.copied(), later.copied()]
    }

    pub(super) fn jumps(&self, cursor: usize, words: Words) -> Element<Act> {
        let [earlier, later] = self.neighbours(cursor);
        let jump = |id, label, to: Option<usize>| {
            button(id, label, Act::GoTo(to.unwrap_or(0))).enabled_if(to.is_some())
        };
        even_row(vec![
            jump("earlier-error", say!(words, grades.previous), earlier),
            jump("later-error", say!(words, grades.next), later),
        ])
    }

    /// The deciding moves, the accuracy, and the count of each grade.
    pub(super) fn summary(&self, cursor: usize, words: Words) -> Vec<Element<Act>> {
        use Grade::{Best, Blunder, Forced, Good, Inaccuracy, Mistake};
        let names = Vec::from_iter(self.decisive().iter().map(|&index| grouped(index as u64 + 1)));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let shown =
            self.decisive().iter().position(|&index| index == cursor).unwrap_or(names.len());
        let mut widgets = Vec::from_iter(match names.is_empty() {
            true => self.is_done().then(|| caption(say!(words, grades.none_decisive))),
            false => {
                Some(choice("decisive", say!(words, grades.decisive), &names, shown, Act::Decisive))
            }
        });
        widgets
            .extend(self.accuracy().map(|accuracy| stat(say!(words, grades.accuracy), accuracy)));
        for grade in [Best, Good, Inaccuracy, Mistake, Blunder, Forced]
            .into_iter()
            .filter(|&it| self.holds(it))
        {
            let count = self.counts[grade as usize];
            let share = count as f32 / self.verdicts.len() as f32;
            widgets.push(meter(
                say!(words, terms.grade, at = grade as usize),
                grouped(count as u64),
                share,
            ));
        }
        widgets.push(caption(match self.worth() {
            _ if self.least_grade().is_some() => say!(words, grades.only_mistakes),
            Some(Worth::Order) => say!(words, grades.rough),
            Some(Worth::Exact) => say!(words, grades.exact),
            _ => say!(words, grades.scale),
        }));
        widgets
    }
}
