//! The parts of the page that show the engine's grades.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::{Stage, Verdict, Worth};
use tilewise_rules::Grade;
use tilewise_words::{Words, grouped, percent, roughly, say};

use super::act::Act;
use super::grading::{Grading, health};
use super::playback::Playback;
use super::stretches::pressable;
use crate::context::Context;
use crate::draw::chart::Chart;
use crate::element::Element;
use crate::widgets::{button, caption, card, choice, even_row, heading, meter, progress, row};

/// The chart of health can be pressed in this many places.
const COLUMNS: usize = 20;

pub(super) fn name(grade: Grade, words: Words) -> &'static str {
    say!(words, terms.grade, at = grade as usize)
}

pub(super) fn explain(verdict: &Verdict, worth: Worth, words: Words) -> String {
    match verdict.grade {
        Grade::Forced => say!(words, grades.forced).into(),
        Grade::Best => say!(words, grades.best).into(),
        Grade::Good => say!(words, grades.good, direction = words.towards(verdict.best)),
        _ => {
            let (direction, loss) = (words.direction(verdict.best), u64::from(verdict.loss));
            let share = percent(verdict.loss_permille.into());
            match worth {
                Worth::Order => say!(words, grades.plain_fault, direction),
                Worth::Estimate => {
                    say!(words, grades.fault, direction, share, points = roughly(loss))
                }
                Worth::Exact => {
                    say!(words, grades.exact_fault, direction, share, points = grouped(loss))
                }
            }
        }
    }
}

/// The deciding moves, and the progress while there is more to come.
pub(super) fn lead(
    grading: &Grading,
    is_under_way: bool,
    playback: &Playback,
    cx: &Context,
) -> Vec<Element<Act>> {
    let mut widgets: Vec<Element<Act>> =
        decisive(grading, playback, cx.words).into_iter().collect();
    if grading.stage != Stage::Done {
        let (words, cancel) = (cx.words, say!(cx.words, common.cancel));
        let (label, other, act) = match (is_under_way, grading.stage) {
            (false, _) => (say!(words, grades.stopped), say!(words, grades.restart), Act::Grade),
            (_, Stage::Grading) => (say!(words, grades.grading), cancel, Act::StopGrading),
            _ => (say!(words, grades.confirming), cancel, Act::StopGrading),
        };
        let done = || progress(label, grading.percent.min(100).into());
        let meter = cx.engine_progress().filter(|_| is_under_way).unwrap_or_else(done);
        widgets.push(row(vec![meter.growing(), button("review-control", other, act).quiet()]));
    }
    widgets
}

fn decisive(grading: &Grading, playback: &Playback, words: Words) -> Option<Element<Act>> {
    let moves = &grading.decisive[..];
    match *moves {
        [] if grading.stage != Stage::Done => None,
        [] => Some(caption(say!(words, grades.none_decisive)).centered()),
        [index] => {
            let label = say!(words, grades.decisive_one, number = index + 1);
            Some(button("decisive-move", &label, Act::GoTo(index)).quiet())
        }
        _ => {
            let name = |index: &usize| match moves.len() {
                ..=3 => say!(words, grades.numbered, number = index + 1),
                _ => format!("{}", index + 1),
            };
            let names: Vec<String> = moves.iter().map(name).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let shown = moves.iter().position(|&index| index == playback.cursor());
            let label = say!(words, grades.decisive);
            Some(choice("decisive", label, &names, shown.unwrap_or(names.len()), Act::Decisive))
        }
    }
}

pub(super) fn jumps(grading: &Grading, playback: &Playback, words: Words) -> Element<Act> {
    let (cursor, errors) = (playback.cursor(), &grading.errors);
    let jump = |id, label, to: Option<&usize>| {
        button(id, label, Act::GoTo(to.copied().unwrap_or(0))).enabled_if(to.is_some())
    };
    let earlier = errors[..errors.partition_point(|&index| index < cursor)].last();
    let later = errors.get(errors.partition_point(|&index| index <= cursor));
    even_row(vec![
        jump("earlier-error", say!(words, grades.previous), earlier),
        jump("later-error", say!(words, grades.next), later),
    ])
}

pub(super) fn summary(grading: &Grading, playback: &Playback, cx: &Context) -> Vec<Element<Act>> {
    let words = cx.words;
    let mut widgets =
        vec![health_chart(grading, playback, cx), tally(grading, playback.end.moves, words)];
    let note = match grading.trust.map(|trust| trust.worth) {
        _ if !grading.holds_all_grades() => Some(say!(words, grades.only_mistakes)),
        Some(Worth::Order) => Some(say!(words, grades.rough)),
        Some(Worth::Exact) => Some(say!(words, grades.exact)),
        _ => None,
    };
    widgets.splice(..0, note.map(caption));
    widgets
}

fn health_chart(grading: &Grading, playback: &Playback, cx: &Context) -> Element<Act> {
    let (words, moves) = (cx.words, playback.end.moves);
    let levels = [0, 1, 2].map(|at| say!(words, grades.health_levels, at));
    let mut chart =
        Chart::new(levels, [say!(words, grades.start), &words.moves(moves)], cx.palette);
    let mut curve = grading.health.clone();
    if grading.stage != Stage::Grading && playback.end.board.is_over() {
        curve.push((1.0, 0.0));
    }
    chart.curve(&curve);
    chart.cursor(playback.cursor() as f32 / moves as f32);
    for &index in &grading.decisive {
        if let Some(verdict) = grading.verdict(index) {
            let height = health(&verdict, playback.game.rules().size);
            chart.dot((index as f32 / moves as f32, height), cx.palette.danger);
        }
    }
    let lower = |low: (f32, f32), point: &(f32, f32)| if point.1 < low.1 { *point } else { low };
    let lowest = grading.health.iter().fold((0.0, 1.0), lower);
    let (title, number) = (say!(words, grades.health), (lowest.0 * moves as f32) as usize + 1);
    let label = say!(words, grades.lowest, title, number);
    let targets: Vec<usize> = (0..COLUMNS).map(|it| health_target(grading, moves, it)).collect();
    let chart = pressable(("health", &label), chart.drawing, &targets, Act::Health, words);
    card(vec![heading(title), chart, caption(say!(words, grades.press_chart))])
}

/// The costliest move under a column of the chart of health.
pub(super) fn health_target(grading: &Grading, moves: usize, column: usize) -> usize {
    let edge = |column| (Chart::across(column as f32 / COLUMNS as f32) * moves as f32) as usize;
    let loss = |&index: &usize| grading.verdict(index).map(|verdict| verdict.loss_permille);
    (edge(column)..edge(column + 1)).max_by_key(loss).unwrap_or(edge(column).min(moves - 1))
}

fn tally(grading: &Grading, moves: usize, words: Words) -> Element<Act> {
    use Grade::{Best, Blunder, Forced, Good, Inaccuracy, Mistake};
    let grades = [Best, Good, Inaccuracy, Mistake, Blunder, Forced];
    let mut children = vec![heading(say!(words, grades.tally))];
    for grade in grades.into_iter().filter(|&grade| grading.holds(grade)) {
        let count = grading.counts[grade as usize];
        children.push(meter(
            name(grade, words),
            grouped(count as u64),
            count as f32 / moves as f32,
        ));
    }
    children.extend(grading.holds_all_grades().then(|| caption(say!(words, grades.scale))));
    card(children)
}
