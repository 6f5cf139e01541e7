//! The page itself.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Habit;
use tilewise_rules::{Odds, Rules, Size};
use tilewise_words::{Words, listed, say};

use super::act::Act;
use super::coaching::Coaching;
use super::scores::{mean_score, score_chart};
use super::tiles::tiles;
use crate::context::{Context, NEXT_FRAME};
use crate::route::{Go, Route};
use crate::saves::{Best, Head, Library};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::{Deletion, Session};
use crate::view::Widget;
use crate::widgets::{
    body, button, choice, even_row, heading, odds_choice, row, size_choice, stat,
};

#[derive(Default)]
pub(crate) struct Statistics {
    library: Library,
    rules: Rules,
    only_unassisted: bool,
    shows_filters: bool,
    fastest: Vec<(u8, u64)>,
    /// Begun once the whole library has been read.
    coaching: Option<Coaching>,
}

impl Statistics {
    fn read_bests(&mut self, session: &mut Session) {
        session.refresh_best(self.rules);
        self.fastest = session.fastest(self.rules);
    }

    fn filters(&self, words: Words) -> Vec<Widget> {
        let kinds = [0, 1].map(|at| say!(words, statistics.counted, at));
        let mut facts: Vec<String> = vec![words.rules(self.rules)];
        facts.extend(self.only_unassisted.then(|| kinds[1].into()));
        let label = say!(words, statistics.filters, at = usize::from(self.shows_filters));
        let toggle = button("filters", label, Act::ToggleFilters).quiet();
        let mut widgets = vec![row(vec![heading(&listed(&facts)).growing(), toggle])];
        if self.shows_filters {
            let (label, kind) =
                (say!(words, statistics.counted_label), self.only_unassisted.into());
            widgets.extend([
                size_choice(words, self.rules.size, Act::Size).compact(),
                odds_choice(words, self.rules.odds, Act::Odds),
                choice("assisted", label, &kinds, kind, Act::Assisted).compact(),
            ]);
        }
        widgets
    }

    /// Oldest first.
    fn games(&self) -> Vec<&Head> {
        let counts = |head: &&Head| {
            head.meta.origin.counts()
                && head.rules() == self.rules
                && !(self.only_unassisted && head.meta.assisted)
        };
        self.library.games.iter().rev().filter(counts).collect()
    }
}

impl Screen for Statistics {
    type Action = Act;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("statistics") };

    fn update(&mut self, act: Act, session: &mut Session, _: &mut Context) -> Option<Go> {
        match act {
            Act::ToggleFilters => self.shows_filters = !self.shows_filters,
            Act::Size(index) => self.rules.size = Size::ALL[index],
            Act::Odds(index) => self.rules.odds = Odds::ALL[index],
            Act::Assisted(index) => self.only_unassisted = index == 1,
            Act::Habit(index) => self.coaching.as_mut()?.picked = Some(Habit::ALL[index]),
        }
        self.read_bests(session);
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                (self.library, self.rules) = (session.library(), session.rules());
                self.coaching = None;
                self.read_bests(session);
            }
            Signal::Refresh => {
                self.library = session.library();
                self.read_bests(session);
            }
            Signal::Tick => session.read_more(&mut self.library),
            Signal::Settled if self.coaching.is_none() && self.library.is_complete() => {
                self.coaching = Some(Coaching::start(&self.library, session, cx));
            }
            Signal::Answer(Answer::Coached(report)) => {
                self.coaching.as_mut()?.take(report, &self.library, session, cx);
            }
            Signal::Closed => {
                *self = Self { only_unassisted: self.only_unassisted, ..Self::default() }
            }
            _ => {}
        }
        None
    }

    fn wake_at(&self, _: &Context) -> Option<f64> {
        (!self.library.is_complete()).then_some(NEXT_FRAME)
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        let (words, rules, best) = (cx.words, self.rules, session.best(self.rules));
        let (games, coaching) = (self.games(), self.coaching.as_ref());
        // A game that was left after two moves says nothing of how well one plays.
        let finished: Vec<&Head> =
            games.iter().copied().filter(|head| head.position.board.is_over()).collect();
        let average =
            if finished.is_empty() { "–".into() } else { format!("{}", mean_score(&finished)) };
        let mut widgets = self.filters(words);
        widgets.extend([
            even_row(vec![
                stat(say!(words, common.best), format!("{}", best.unassisted)),
                stat(say!(words, common.assisted_best), format!("{}", best.assisted)),
            ]),
            even_row(vec![
                stat(say!(words, statistics.games), format!("{}", games.len())),
                stat(say!(words, statistics.average), average),
            ]),
        ]);
        widgets.extend(coaching.into_iter().flat_map(|it| it.level(cx)));
        let firsts = coaching.filter(|_| rules.size == Size::STANDARD);
        let firsts = firsts.map_or(&[][..], |it| &it.progress.firsts);
        widgets.extend(tiles(&finished, &self.fastest, firsts, cx));
        widgets.push(match finished.is_empty() {
            true => {
                body(say!(words, statistics.empty, at = usize::from(!games.is_empty()))).centered()
            }
            false => score_chart(&finished, cx),
        });
        widgets.extend(coaching.into_iter().flat_map(|it| it.over_time(cx)));
        if best != Best::default() {
            let ask = Go::Open(Route::Delete(Deletion::Bests(rules.size.index(), rules.odds)));
            widgets.push(button("reset", say!(words, statistics.reset), ask).quiet());
        }
        Layout { body: widgets, ..Layout::page(words, say!(words, titles.statistics)) }
    }
}
