//! The player's level and chance of 2048, and how that has grown.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::{Day, Mark};
use tilewise_rules::face_value;
use tilewise_words::say;

use crate::context::Context;
use crate::draw::chart::Chart;
use crate::element::Element;
use crate::lessons::chance;
use crate::player_profile::PlayerProfile;
use crate::widgets::{caption, card, even_row, heading, picture, stat};

fn date(mark: &Mark) -> String {
    Day(mark.day as usize).text()
}

/// `None` while there is neither a profile nor one on its way.
pub(super) fn card_of<A>(
    player: &PlayerProfile,
    marks: &[Mark],
    cx: &Context,
) -> Option<Element<A>> {
    let (words, name) = (cx.words, |at: u8| say!(cx.words, progress.levels, at = at.min(5).into()));
    let mut children = vec![heading(say!(words, progress.title))];
    if let Some(profile) = &player.profile {
        // Until 2048 is in sight, the next tile is the one to aim at.
        let next =
            profile.reached.iter().find(|it| it.1 < 500).filter(|_| profile.chance_of_2048() < 10);
        let (tile, permille) =
            next.map_or((2048, profile.chance_of_2048()), |it| (face_value(it.0), it.1));
        children.push(even_row(vec![
            stat(say!(words, progress.level), name(profile.level as u8).into()),
            stat(&say!(words, progress.chance, tile), chance(permille)),
        ]));
        let usual = profile.reached.iter().rfind(|reached| reached.1 >= 500);
        let usual = usual.map(|it| say!(words, progress.usual, tile = face_value(it.0)));
        let earlier = marks.iter().rfind(|mark| mark.level != profile.level as u8);
        let earlier =
            earlier.map(|it| say!(words, progress.was, level = name(it.level), date = date(it)));
        children.extend(usual.into_iter().chain(earlier).map(|text| caption(&text)));
        children.extend(chance_over_time(marks, cx));
    }
    children.extend(player.status(cx));
    (children.len() > 1).then(|| card(children))
}

fn chance_over_time<A>(marks: &[Mark], cx: &Context) -> Option<Element<A>> {
    let [first, .., last] = marks else { return None };
    let highest = marks.iter().map(|mark| mark.chance_of_2048).max().filter(|&it| it >= 10)?;
    let top = [100, 200, 400].into_iter().find(|&top| highest <= top).unwrap_or(1000);
    let (levels, from, to) =
        ([0, top / 2, top].map(|it| format!("{}%", it / 10)), date(first), date(last));
    let mut chart = Chart::new(levels.each_ref().map(String::as_str), [&from, &to], cx.palette);
    let place = |(index, mark): (usize, &Mark)| {
        let height = f32::from(mark.chance_of_2048.min(top)) / f32::from(top);
        (index as f32 / (marks.len() - 1) as f32, height)
    };
    let points: Vec<(f32, f32)> = marks.iter().enumerate().map(place).collect();
    chart.curve(&points);
    points.iter().filter(|_| points.len() <= 40).for_each(|&it| chart.dot(it, cx.palette.accent));
    let (title, [first, last]) = (
        say!(cx.words, progress.chance, tile = 2048),
        [first, last].map(|it| chance(it.chance_of_2048)),
    );
    let label = say!(cx.words, progress.chart, title, first, from, last, to);
    Some(picture("chances", &label, chart.drawing))
}
