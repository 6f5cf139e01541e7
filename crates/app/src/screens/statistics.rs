//! Bests, tiles reached, and scores over time.

use alloc::{format, vec, vec::Vec};

use tilewise_rules::{Odds, Rules, Size, face_value};

use crate::context::{Context, NEXT_FRAME};
use crate::draw::chart::{Chart, MAX_POINTS};
use crate::route::{Go, Route};
use crate::saves::{Best, Head, Library};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::{Deletion, Session};
use crate::view::{Action, Widget};
use crate::widgets::{
    body, button, caption, card, choice, even_row, heading, meter, odds_choice, picture,
    size_choice, stat,
};
use crate::words::{Words, grouped, percent, say};

#[derive(Default)]
pub(super) struct Statistics {
    library: Library,
    rules: Rules,
    only_unassisted: bool,
}

#[derive(Clone)]
pub(super) enum Filter {
    Size(usize),
    Odds(usize),
    Assisted(usize),
}

impl Action for Filter {}

impl Screen for Statistics {
    type Action = Filter;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("statistics") };

    fn update(&mut self, filter: Filter, session: &mut Session, _: &mut Context) -> Option<Go> {
        match filter {
            Filter::Size(index) => self.rules.size = Size::ALL[index],
            Filter::Odds(index) => self.rules.odds = Odds::ALL[index],
            Filter::Assisted(index) => self.only_unassisted = index == 1,
        }
        session.refresh_best(self.rules);
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, _: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                (self.library, self.rules) = (session.library(), session.rules());
                session.refresh_best(self.rules);
            }
            Signal::Refresh => {
                self.library = session.library();
                session.refresh_best(self.rules);
            }
            Signal::Tick => session.read_more(&mut self.library),
            Signal::Closed => self.library = Library::default(),
            _ => {}
        }
        None
    }

    fn wake_at(&self, _: &Context) -> Option<f64> {
        (!self.library.is_complete()).then_some(NEXT_FRAME)
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        let (words, rules, best) = (cx.words, self.rules, session.best(self.rules));
        let counts = |head: &&Head| {
            head.meta.origin.counts()
                && head.rules() == rules
                && !(self.only_unassisted && head.meta.assisted)
        };
        let games: Vec<&Head> = self.library.games.iter().rev().filter(counts).collect();
        // A game that was left after two moves says nothing of how well one plays.
        let finished: Vec<&Head> =
            games.iter().copied().filter(|head| head.position.board.is_over()).collect();
        let average =
            if finished.is_empty() { "–".into() } else { format!("{}", mean_score(&finished)) };
        let kinds = [0, 1].map(|at| say!(words, statistics.counted, at));
        let (label, kind) = (say!(words, statistics.counted_label), self.only_unassisted.into());
        let mut layout = Layout::page(words, say!(words, titles.statistics));
        layout.body = vec![
            size_choice(words, rules.size, Filter::Size).compact(),
            odds_choice(words, rules.odds, Filter::Odds),
            choice("assisted", label, &kinds, kind, Filter::Assisted).compact(),
            even_row(vec![
                stat(say!(words, common.best), format!("{}", best.unassisted)),
                stat(say!(words, common.assisted_best), format!("{}", best.assisted)),
            ]),
            even_row(vec![
                stat(say!(words, statistics.games), format!("{}", games.len())),
                stat(say!(words, statistics.average), average),
            ]),
        ];
        layout.body.push(button(
            "progress",
            say!(words, progress.title),
            Go::Open(Route::Progress),
        ));
        if finished.is_empty() {
            layout.body.push(
                body(say!(words, statistics.empty, at = usize::from(!games.is_empty()))).centered(),
            );
        } else {
            layout.body.extend([score_chart(&finished, cx), tiles_reached(&finished, words)]);
        }
        if best != Best::default() {
            let ask = Go::Open(Route::Delete(Deletion::Bests(rules.size.index(), rules.odds)));
            layout.body.push(button("reset", say!(words, statistics.reset), ask).quiet());
        }
        layout
    }
}

fn mean_score(games: &[&Head]) -> u64 {
    let sum = games.iter().fold(0u64, |sum, game| sum.saturating_add(game.position.score));
    sum / games.len().max(1) as u64
}

/// `games` are oldest first.
fn score_chart(games: &[&Head], cx: &Context) -> Widget {
    let (words, palette) = (cx.words, cx.palette);
    let per_point = games.len().div_ceil(MAX_POINTS);
    let scores: Vec<u64> = games.chunks(per_point).map(mean_score).collect();
    let highest = scores.iter().copied().max().unwrap_or(0);
    let unit = 2 * 10u64.pow(highest.max(10).ilog10() - 1);
    let top = (highest / unit + 1).saturating_mul(unit);
    let place = |(index, &score): (usize, &u64)| {
        (index as f32 / (scores.len() - 1).max(1) as f32, score as f32 / top as f32)
    };
    let points: Vec<(f32, f32)> = scores.iter().enumerate().map(place).collect();

    let date = |head: &Head| cx.day_of(head.meta.updated).text();
    let (from, to) = (date(games[0]), date(games[games.len() - 1]));
    let mut chart = Chart::new(["0", &grouped(top / 2), &grouped(top)], [&from, &to], palette);
    chart.curve(&points);
    if points.len() <= 40 {
        points.iter().for_each(|&point| chart.dot(point, palette.accent));
    }
    let (first, last) = (scores[0], scores[scores.len() - 1]);
    let label = say!(words, statistics.scores_label, first, from, last, to);
    let mut children =
        vec![heading(say!(words, statistics.scores)), picture("scores", &label, chart.drawing)];
    if per_point > 1 {
        children.push(caption(&say!(words, statistics.each_point, games = words.games(per_point))));
    }
    card(children)
}

fn tiles_reached(games: &[&Head], words: Words) -> Widget {
    let tops: Vec<u8> = games.iter().map(|head| head.position.board.top_exponent()).collect();
    let (lowest, highest) =
        tops.iter().fold((u8::MAX, 0), |(low, high), &top| (low.min(top), high.max(top)));
    let mut children = vec![heading(say!(words, statistics.tiles))];
    for tile in (lowest.max(1)..=highest).rev() {
        let count = tops.iter().filter(|&&top| top >= tile).count();
        let share = percent((count * 1000 / tops.len()) as u64);
        let text = format!("{} · {share}", words.games(count));
        let fraction = count as f32 / tops.len() as f32;
        children.push(meter(&format!("{}", face_value(tile)), text, fraction));
    }
    card(children)
}
