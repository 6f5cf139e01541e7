//! The engine's findings about a game, and the parts of the page that show them.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_rules::{Grade, Size, grading_is_rough};

use super::{Study, StudyAction};
use crate::action::Action;
use crate::draw::chart::{Chart, MAX_POINTS};
use crate::draw::magnified;
use crate::thinking::Purpose;
use crate::view::{ButtonStyle, Widget};
use crate::widgets::{
    button, caption, card, choice, even_row, heading, meter, picture, progress, row,
};
use crate::words::{Language, grouped, percent, roughly};
use crate::{App, Findings, Job, Stage, Verdict};

#[derive(Default)]
pub(super) struct Review {
    stage: Stage,
    percent: u8,
    accuracy_permille: Option<u16>,
    verdicts: Vec<Option<Verdict>>,
    /// By grade.
    counts: [usize; Grade::ALL.len()],
    /// The lowest health in each stretch of the game.
    health: Vec<(f32, f32)>,
    /// The indices of mistakes and blunders, in order; of inaccuracies, if there are none.
    errors: Vec<usize>,
    pub decisive: Vec<usize>,
    /// The board follows the worst move found, until the player goes elsewhere.
    pub leads: bool,
    is_cancelled: bool,
}

impl Review {
    pub(super) fn verdict(&self, index: usize) -> Option<Verdict> {
        *self.verdicts.get(index)?
    }

    pub(super) fn accuracy(&self) -> Option<String> {
        self.accuracy_permille.map(|permille| format!("{}.{}", permille / 10, permille % 10))
    }

    fn take(&mut self, findings: Findings, size: Size) {
        for (index, verdict) in findings.verdicts {
            if let Some(slot) = self.verdicts.get_mut(index) {
                *slot = Some(verdict);
            }
        }
        (self.stage, self.percent, self.decisive) =
            (findings.stage, findings.percent, findings.decisive);
        self.accuracy_permille = Some(findings.accuracy_permille);
        (self.counts, self.health, self.errors) = Default::default();
        let worst = self.verdicts.iter().flatten().map(|verdict| verdict.grade).max();
        let least_error =
            if worst > Some(Grade::Inaccuracy) { Grade::Mistake } else { Grade::Inaccuracy };
        let stretch = self.verdicts.len().div_ceil(MAX_POINTS);
        for (index, verdict) in self.verdicts.iter().enumerate() {
            let Some(verdict) = verdict else { continue };
            self.counts[verdict.grade as usize] += 1;
            if verdict.grade >= least_error {
                self.errors.push(index);
            }
            let point = (index as f32 / self.verdicts.len() as f32, verdict.health(size));
            match self.health.last_mut() {
                Some(lowest) if index % stretch != 0 => lowest.1 = lowest.1.min(point.1),
                _ => self.health.push(point),
            }
        }
    }
}

impl Verdict {
    /// What the move left, as the chart shows it. Only a large board stays near full health.
    fn health(&self, size: Size) -> f32 {
        let left = f32::from(self.health_permille) * (1000.0 - f32::from(self.loss_permille)) / 1e6;
        if size.cells() < Size::STANDARD.cells() { left } else { magnified(left) }
    }

    pub(super) fn is_fault(&self) -> bool {
        self.grade >= Grade::Inaccuracy
    }

    pub(super) fn explain(&self, words: Language) -> String {
        let (english, chinese) = match self.grade {
            Grade::Forced => ("No other direction moved.", "其他方向都不能移动。"),
            Grade::Best => ("The engine would have played the same.", "引擎也会这样走。"),
            Grade::Good => {
                ("About as good as the engine's choice, {3}.", "和引擎选择的{0}差不多。")
            }
            _ => (
                "{0} (green arrow) was better. This gave up {2} of the points still to be won, or about {1} in the engine's hands.",
                "{0}（绿色箭头）更好。这一步让预期得分减少了 {2}，按引擎的水平约 {1} 分。",
            ),
        };
        let (points, share) = (roughly(self.loss.into()), percent(self.loss_permille.into()));
        words.fill(
            english,
            chinese,
            &[&words.direction(self.best), &points, &share, &self.best.name()],
        )
    }
}

impl App {
    pub(super) fn start_review(&mut self) {
        self.review_study(true);
    }

    fn review_study(&mut self, leads: bool) {
        let Some(study) = self.pages.study.as_mut().filter(|study| study.end.moves > 0) else {
            return;
        };
        study.review =
            Some(Review { verdicts: vec![None; study.end.moves], leads, ..Review::default() });
        let job = Job::Review { transcript: study.transcript(), odds: study.game.rules().odds };
        self.think(Purpose::Review, job);
    }

    pub(super) fn cancel_review(&mut self) {
        self.stop_thinking();
        if let Some(Study { review: Some(review), .. }) = &mut self.pages.study {
            review.is_cancelled = true;
        }
    }

    /// Leaving the page stopped the engine. The board stays where the player left it.
    pub(in crate::pages) fn resume_review(&mut self) {
        let Some(study) = &self.pages.study else { return };
        if study.review.as_ref().is_some_and(|it| it.stage != Stage::Done && !it.is_cancelled) {
            self.review_study(false);
        }
    }

    pub(crate) fn take_findings(&mut self, findings: Findings) {
        let words = self.words();
        let Some(Study { review: Some(review), game, animation, .. }) = &mut self.pages.study
        else {
            return;
        };
        review.take(findings, game.rules().size);
        if let Some(&worst) = review.decisive.first().filter(|_| review.leads) {
            game.seek(worst);
            *animation = None;
        }
        if review.stage != Stage::Done {
            self.thinking.purpose = Some(Purpose::Review);
        } else if let Some(accuracy) = review.accuracy() {
            self.announce(words.fill(
                "Review finished. Accuracy {0}.",
                "复盘完成，准确度 {0}。",
                &[&accuracy],
            ));
            self.announce_study_position();
        }
    }

    /// What leads the page: the deciding moves, and the review's progress while it runs.
    pub(super) fn review_lead(&self, study: &Study, review: &Review) -> Vec<Widget> {
        let (words, mut widgets) = (self.words(), Vec::new());
        if let [index] = review.decisive[..] {
            let label = words.fill(
                "The move that decided it: {0}",
                "最关键的一步：第 {0} 步",
                &[&(index + 1)],
            );
            widgets.push(
                button("decisive-move", &label, Action::Study(StudyAction::GoTo(index)))
                    .styled(ButtonStyle::Quiet),
            );
        } else if !review.decisive.is_empty() {
            let (english, chinese) = if review.decisive.len() <= 3 {
                ("Move {0}", "第 {0} 步")
            } else {
                ("{0}", "{0}")
            };
            let names: Vec<String> = review
                .decisive
                .iter()
                .map(|index| words.fill(english, chinese, &[&(index + 1)]))
                .collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let selected = review
                .decisive
                .iter()
                .position(|&index| index == study.cursor())
                .unwrap_or(names.len());
            let label =
                words.say("The moves that decided it, worst first", "最关键的几步（按损失排序）");
            widgets.push(choice(
                "decisive",
                label,
                &names,
                selected,
                Action::Study(StudyAction::Decisive),
            ));
        } else if review.stage == Stage::Done {
            widgets.push(
                caption(words.say("No single move decided this game.", "这局没有哪一步是致命的。"))
                    .centered(),
            );
        }
        if review.stage != Stage::Done {
            let (label, other, action) = match (self.thinking.purpose, review.stage) {
                (None, _) => (
                    words.say("Stopped: not final", "已停止，结果不完整"),
                    words.say("Restart", "重新开始"),
                    StudyAction::Review,
                ),
                (_, Stage::Grading) => (
                    words.say("Grading moves", "正在评估每一步"),
                    words.say("Cancel", "取消"),
                    StudyAction::CancelReview,
                ),
                _ => (
                    words.say("Checking the blunders", "正在复核失误"),
                    words.say("Cancel", "取消"),
                    StudyAction::CancelReview,
                ),
            };
            let meter = self
                .engine_progress()
                .unwrap_or_else(|| progress(label, review.percent.min(100).into()));
            widgets.push(row(vec![
                meter.growing(),
                button("review-control", other, Action::Study(action)).styled(ButtonStyle::Quiet),
            ]));
        }
        widgets
    }

    /// The chart and the tally.
    pub(super) fn review_summary(&self, study: &Study, review: &Review) -> Vec<Widget> {
        let (words, palette, moves) = (self.words(), self.palette(), study.end.moves);
        let levels = [words.say("Lost", "危险"), "", words.say("Safe", "安全")];
        let mut chart =
            Chart::new(levels, [words.say("Start", "开局"), &words.moves(moves)], palette);
        let (size, mut health) = (study.game.rules().size, review.health.clone());
        if review.stage != Stage::Grading && study.end.board.is_over() {
            health.push((1.0, 0.0));
        }
        chart.curve(&health);
        chart.cursor(study.cursor() as f32 / moves as f32);
        for &index in &review.decisive {
            if let Some(verdict) = review.verdict(index) {
                chart.dot((index as f32 / moves as f32, verdict.health(size)), palette.danger);
            }
        }
        let title = words.say("Health of the position", "局面安全度");

        let lowest = review
            .health
            .iter()
            .copied()
            .fold((0.0, 1.0), |low, point| if point.1 < low.1 { point } else { low });
        let near = (lowest.0 * moves as f32) as usize + 1;
        let summary =
            words.fill("{0}: lowest near move {1}", "{0}：第 {1} 步前后最低", &[&title, &near]);

        let mut tally = vec![heading(words.say("Your moves", "每步评级"))];
        for grade in [
            Grade::Best,
            Grade::Good,
            Grade::Inaccuracy,
            Grade::Mistake,
            Grade::Blunder,
            Grade::Forced,
        ] {
            let count = review.counts[grade as usize];
            tally.push(meter(
                words.grade(grade),
                grouped(count as u64),
                count as f32 / moves as f32,
            ));
        }
        tally.push(caption(words.say("Accuracy is 100 when no move gave anything up against the engine's choice. One blunder weighs more than many small slips.", "每一步都不比引擎差时，准确度为 100。一次严重失误比许多小失误扣分更多。")));
        let jump = |id, label, to: Option<&usize>| {
            button(id, label, Action::Study(StudyAction::GoTo(to.copied().unwrap_or(0))))
                .enabled_if(to.is_some())
        };
        let earlier =
            &review.errors[..review.errors.partition_point(|&index| index < study.cursor())];
        let later =
            &review.errors[review.errors.partition_point(|&index| index <= study.cursor())..];
        let mut widgets = vec![
            even_row(vec![
                jump("earlier-error", words.say("Previous mistake", "上一个失误"), earlier.last()),
                jump("later-error", words.say("Next mistake", "下一个失误"), later.first()),
            ]),
            card(vec![heading(title), picture("health", &summary, chart.drawing)]),
            card(tally),
        ];
        if grading_is_rough(study.game.rules()) {
            let text = words.say(
                "The engine knows 4×4 with classic odds best, so these grades and costs are rougher.",
                "引擎最熟悉经典概率的 4×4，这局的评级和损失估计会粗略一些。",
            );
            widgets.insert(0, caption(text));
        }
        widgets
    }
}
