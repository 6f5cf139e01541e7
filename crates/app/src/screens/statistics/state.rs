//! The page itself.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::Answer;
use tilewise_jobs::coaching::Habit;
use tilewise_library::{Best, Fastest, Library, LiveGame, Summary, Wait};
use tilewise_rules::{Odds, Rules, Size};
use tilewise_words::{Words, listed, say};

use super::act::Act;
use super::coaching::Coaching;
use super::scores::{mean_score, score_chart};
use super::tiles::tiles;
use crate::coach_memory::CoachMemory;
use crate::context::Context;
use crate::element::Element;
use crate::handles::Shared;
use crate::route::{Deletion, Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::widgets::{
    body, button, choice, even_row, heading, odds_choice, row, size_choice, stat,
};

pub(crate) struct Statistics {
    library: Library,
    live: Shared<LiveGame>,
    all: Vec<Summary>,
    rules: Rules,
    only_unassisted: bool,
    shows_filters: bool,
    coaching: Option<Coaching>,
}

impl Statistics {
    pub(crate) fn new(library: Library, live: Shared<LiveGame>) -> Self {
        let (all, rules, only_unassisted, shows_filters, coaching) = Default::default();
        Self { library, live, all, rules, only_unassisted, shows_filters, coaching }
    }

    fn read(&mut self, cx: &mut Context) -> Wait<()> {
        let memory = CoachMemory::new(&self.library);
        self.all = self.library.games().list()?;
        match &mut self.coaching {
            Some(coaching) => coaching.go_on(&self.all, &memory, cx),
            None => self.coaching = Some(Coaching::start(&self.all, &memory, cx)),
        }
        Ok(())
    }

    fn filters(&self, words: Words) -> Vec<Element<Act>> {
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
    fn games(&self) -> Vec<&Summary> {
        let counts = |head: &&Summary| {
            head.meta.origin.counts()
                && head.rules() == self.rules
                && !(self.only_unassisted && head.meta.assisted)
        };
        self.all.iter().rev().filter(counts).collect()
    }
}

impl Screen for Statistics {
    type Action = Act;
    const MANNER: Manner = Manner { is_kept: true, ..Manner::page("statistics") };

    fn update(&mut self, act: Act, _: &mut Context) -> Option<Go> {
        match act {
            Act::ToggleFilters => self.shows_filters = !self.shows_filters,
            Act::Size(index) => self.rules.size = Size::ALL[index],
            Act::Odds(index) => self.rules.odds = Odds::ALL[index],
            Act::Assisted(index) => self.only_unassisted = index == 1,
            Act::Habit(index) => self.coaching.as_mut()?.picked = Some(Habit::ALL[index]),
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                (self.rules, self.coaching) = (self.live.borrow().rules(), None);
                self.read(cx).ok()?;
            }
            Signal::Refresh => self.read(cx).ok()?,
            Signal::Answer(Answer::Coached(report)) => {
                self.coaching.as_mut()?.take(
                    report,
                    &self.all,
                    &CoachMemory::new(&self.library),
                    cx,
                );
            }
            Signal::Closed => (self.all, self.shows_filters) = Default::default(),
            _ => {}
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, rules, best) =
            (cx.words, self.rules, self.library.get::<Best>(self.rules).unwrap_or_default());
        let (games, coaching) = (self.games(), self.coaching.as_ref());
        // A game that was left after two moves says nothing of how well one plays.
        let finished: Vec<&Summary> = games.iter().copied().filter(|head| head.is_over).collect();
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
        widgets.extend(tiles(
            &finished,
            &self.library.get::<Fastest>(rules).unwrap_or_default().tiles(rules.size),
            firsts,
            cx,
        ));
        widgets.push(match finished.is_empty() {
            true => {
                body(say!(words, statistics.empty, at = usize::from(!games.is_empty()))).centered()
            }
            false => score_chart(&finished, cx),
        });
        widgets.extend(coaching.into_iter().flat_map(|it| it.over_time(cx)));
        if best != Best::default() {
            let ask = Go::Open(Route::Delete(Deletion::Bests(rules)));
            widgets.push(button("reset", say!(words, statistics.reset), ask).quiet());
        }
        Layout { body: widgets, ..Layout::page(words, say!(words, titles.statistics)) }
    }
}
