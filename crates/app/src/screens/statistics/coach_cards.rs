//! The cards that show what the coach makes of the player.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::coaching::{Habit, Profile};
use tilewise_library::{Day, Mark, Progress};
use tilewise_words::{about, say};

use super::act::Act;
use super::trends::Trends;
use crate::context::Context;
use crate::draw::chart::Chart;
use crate::element::Element;
use crate::lessons::{chance, tile};
use crate::widgets::{body, caption, card, choice, even_row, heading, meter, picture, stat};

fn date(mark: &Mark) -> String {
    Day(mark.day as usize).text()
}

pub(super) fn level(profile: &Profile, progress: &Progress, cx: &Context) -> Element<Act> {
    let (words, name) = (cx.words, |at: usize| say!(cx.words, progress.levels, at));
    let mut children = vec![
        heading(say!(words, progress.title)),
        even_row(vec![
            stat(say!(words, progress.level), name(profile.level as usize).into()),
            stat(say!(words, progress.chance), chance(profile.chance_of_2048())),
        ]),
    ];
    if let Some(mark) = progress.marks.iter().rfind(|mark| mark.level != profile.level as u8) {
        let level = name(mark.level as usize);
        children.push(body(&say!(words, progress.was, level, date = date(mark))));
    }
    children.push(caption(&say!(
        words,
        progress.next_game,
        score = about(profile.mean_score.into())
    )));
    for &(exponent, permille) in profile.reached.iter().rev().take(5) {
        let fraction = f32::from(permille.min(1000)) / 1000.0;
        children.push(meter(&format!("{}", tile(exponent)), chance(permille), fraction));
    }
    card(children)
}

/// `values` are permille, and the chart reaches up to `top`.
fn line_chart(
    id: &str,
    title: &str,
    values: &[u16],
    top: u16,
    ends: [&str; 2],
    cx: &Context,
) -> Element<Act> {
    let levels = [0, top / 2, top].map(|level| format!("{}%", level / 10));
    let mut chart = Chart::new(levels.each_ref().map(String::as_str), ends, cx.palette);
    let place = |(index, &value): (usize, &u16)| {
        (index as f32 / (values.len() - 1) as f32, f32::from(value.min(top)) / f32::from(top))
    };
    let points: Vec<(f32, f32)> = values.iter().enumerate().map(place).collect();
    chart.curve(&points);
    points.iter().filter(|_| points.len() <= 40).for_each(|&it| chart.dot(it, cx.palette.accent));
    let ([from, to], first, last) = (ends, chance(values[0]), chance(values[values.len() - 1]));
    picture(id, &say!(cx.words, progress.chart, title, first, from, last, to), chart.drawing)
}

pub(super) fn chance_over_time(progress: &Progress, cx: &Context) -> Option<Element<Act>> {
    let [first, .., last] = &progress.marks[..] else { return None };
    let values: Vec<u16> = progress.marks.iter().map(|mark| mark.chance_of_2048).collect();
    let highest = values.iter().copied().max()?;
    let top = [100, 200, 400].into_iter().find(|&top| highest <= top).unwrap_or(1000);
    let title = say!(cx.words, progress.chance);
    let chart = line_chart("chances", title, &values, top, [&date(first), &date(last)], cx);
    Some(card(vec![heading(title), chart]))
}

pub(super) fn habits(trends: &Trends, shown: Habit, cx: &Context) -> Option<Element<Act>> {
    let (words, title) = (cx.words, say!(cx.words, progress.habits));
    let mut children = vec![heading(title), caption(say!(words, progress.habits_how))];
    for habit in Habit::ALL {
        let values = trends.of(habit);
        let text = match values[..] {
            [] => continue,
            [only] => chance(only),
            [first, .., last] => format!("{} → {}", chance(first), chance(last)),
        };
        let fraction = f32::from(values[values.len() - 1]) / 1000.0;
        children.push(meter(say!(words, habits.name, at = habit as usize), text, fraction));
    }
    if let [first, .., last] = trends.dates[..] {
        let names = Habit::ALL.map(|habit| say!(words, habits.short, at = habit as usize));
        children.push(choice("habit", title, &names, shown as usize, Act::Habit).compact());
        let (values, name) = (trends.of(shown), say!(words, habits.name, at = shown as usize));
        let (from, to) = (cx.day_of(first).text(), cx.day_of(last).text());
        children.extend(
            (values.len() > 1)
                .then(|| line_chart("habit-trend", name, &values, 1000, [&from, &to], cx)),
        );
    }
    (!trends.rates.is_empty()).then(|| card(children))
}
