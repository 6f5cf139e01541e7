//! What the player's games come to: bests, scores, tiles and times.

mod scores;
mod tiles;

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::{Best, Fastest, Library, LiveGame, Summary, Wait};
use tilewise_rules::{Odds, Rules, Size};
use tilewise_words::{Words, listed, say};

use crate::coach_memory::{CoachMemory, teaches_the_coach};
use crate::context::Context;
use crate::element::{Action, Element};
use crate::handles::Shared;
use crate::route::{Deletion, Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::widgets::{
    body, button, choice, even_row, heading, odds_choice, row, size_choice, stat,
};
use scores::{mean_score, score_chart};
use tiles::tiles;

pub(super) struct Statistics {
    library: Library,
    live: Shared<LiveGame>,
    all: Vec<Summary>,
    rules: Rules,
    only_unassisted: bool,
    shows_filters: bool,
    /// When each big tile was first made on 4x4.
    firsts: Vec<(u8, u64)>,
}

#[derive(Clone)]
pub(super) enum Act {
    ToggleFilters,
    Size(usize),
    Odds(usize),
    Assisted(usize),
}

impl Action for Act {}

impl Statistics {
    pub(super) fn new(library: Library, live: Shared<LiveGame>) -> Self {
        let (all, rules, only_unassisted, shows_filters, firsts) = Default::default();
        Self { library, live, all, rules, only_unassisted, shows_filters, firsts }
    }

    fn read(&mut self) -> Wait<()> {
        self.all = self.library.games().list()?;
        let own: Vec<Summary> = self.all.iter().copied().filter(teaches_the_coach).collect();
        self.firsts = CoachMemory::new(&self.library).progress(&own).firsts;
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
        }
        None
    }

    fn hear(&mut self, signal: Signal, _: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => {
                self.rules = self.live.borrow().rules();
                self.read().ok()?;
            }
            Signal::Refresh => self.read().ok()?,
            Signal::Closed => (self.all, self.shows_filters) = Default::default(),
            _ => {}
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, rules, best) =
            (cx.words, self.rules, self.library.get::<Best>(self.rules).unwrap_or_default());
        let games = self.games();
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
        let firsts = if rules.size == Size::STANDARD { &self.firsts[..] } else { &[] };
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
        if best != Best::default() {
            let ask = Go::Open(Route::Delete(Deletion::Bests(rules)));
            widgets.push(button("reset", say!(words, statistics.reset), ask).quiet());
        }
        Layout { body: widgets, ..Layout::page(words, say!(words, titles.statistics)) }
    }
}
