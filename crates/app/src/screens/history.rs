//! The list of games.

mod filters;
mod selection;

use alloc::{format, vec, vec::Vec};

use tilewise_jobs::coaching::TOO_LARGE_TO_MODEL;
use tilewise_library::{Games, Summary};
use tilewise_words::{Words, grouped, say};

use crate::coach_memory::teaches_the_coach;
use crate::context::Context;
use crate::element::Element;
use crate::route::{Go, Place, Route, Selection};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::view::Icon;
use crate::widgets::{body, button, caption, icon_button, item, list, row, slider, tile_badge};
use filters::{Act, Options};
use selection::{Facet, ORDERS, select};

const GAMES_PER_PAGE: usize = 10;

pub(super) struct History {
    games: Games,
    all: Vec<Summary>,
    selection: Selection,
    /// Places in `all`, worked out when it or the selection changes and not for each view.
    listed: Vec<usize>,
    /// While the filters are on show.
    options: Option<Options>,
}

impl History {
    pub(super) fn new(games: Games, all: Vec<Summary>, mut selection: Selection) -> Self {
        // A bookmark may be of a release that had more values.
        for (wanted, facet) in selection.wanted.iter_mut().zip(Facet::ALL) {
            wanted.take_if(|value| *value >= facet.count());
        }
        Self { games, listed: select(&selection, &all), all, selection, options: None }
    }

    fn last_page(&self) -> usize {
        self.listed.len().saturating_sub(1) / GAMES_PER_PAGE
    }

    fn page(&self) -> usize {
        self.selection.page.min(self.last_page())
    }

    fn select(&mut self) {
        self.listed = select(&self.selection, &self.all);
        if let Some(options) = &mut self.options {
            *options = Facet::ALL.map(|facet| facet.options(&self.selection, &self.all));
        }
    }

    fn add_pager(&self, layout: &mut Layout<Act>, words: Words) {
        let (page, last_page, count) = (self.page(), self.last_page(), self.listed.len());
        let start = page * GAMES_PER_PAGE;
        let (last, total) = (count.min(start + GAMES_PER_PAGE), grouped(count as u64));
        let range = say!(words, history.range, first = start + 1, last, total);
        let turn = |id, label, icon, to: usize| {
            icon_button(id, label, icon, Act::TurnTo(to)).enabled_if(to <= last_page)
        };
        layout.part = page;
        layout.beside_title(caption(&range));
        layout.header.push(row(vec![
            turn("previous", say!(words, history.previous), Icon::Previous, page.wrapping_sub(1)),
            slider("page", say!(words, history.page), (page, last_page), range, Act::TurnTo)
                .growing(),
            turn("next", say!(words, history.next), Icon::Next, page + 1),
        ]));
    }
}

/// Its tile, score and day. The game's own page has the rest.
fn entry(game: &Summary, cx: &Context) -> Element<Act> {
    let badge = tile_badge(game.position.board.top_exponent(), cx.palette);
    let (score, day) = (cx.words.points(game.position.score), cx.day_of(game.meta.updated).text());
    // Other games are reviewed by the engine, whose download must wait until it is asked for.
    let is_modelled =
        teaches_the_coach(game) && game.position.board.top_exponent() < TOO_LARGE_TO_MODEL;
    let place = if is_modelled { Place::Finding(None) } else { Place::Move(None) };
    item(
        &format!("game-{}", game.id),
        badge,
        (&score, &day),
        Go::Open(Route::Analysis(game.id, place)),
    )
}

impl Screen for History {
    type Action = Act;
    const MANNER: Manner = Manner::page("history");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let before = self.selection;
        match act {
            Act::TurnTo(page) => {
                self.selection.page = page;
                return None;
            }
            Act::ToggleFilters => self.options = self.options.is_none().then(Options::default),
            Act::Sort(index) => self.selection.order = ORDERS[index],
            Act::Filter(facet, place) => {
                let options = &self.options.as_ref()?[facet as usize];
                self.selection.wanted[facet as usize] = *options.get(place)?;
            }
            Act::ShowAll => self.selection.wanted = Default::default(),
        }
        self.select();
        if self.selection != before {
            self.selection.page = 0;
            cx.announce(&cx.words.games(self.listed.len()));
        }
        None
    }

    fn hear(&mut self, signal: Signal, _: &mut Context) -> Option<Go> {
        if let Signal::Shown | Signal::Refresh = signal {
            self.all = self.games.list().ok()?;
            self.select();
        }
        None
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::History(self.selection))
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let words = cx.words;
        let mut layout = Layout::page(words, say!(words, titles.history));
        if self.all.is_empty() {
            layout.body = vec![body(say!(words, history.empty)).centered()];
            return layout;
        }
        if self.last_page() > 0 {
            self.add_pager(&mut layout, words);
        }
        if self.all.len() > 1 || self.options.is_some() || self.selection != Selection::default() {
            layout.body.push(filters::summary(&self.selection, self.options.is_some(), words));
        }
        if let Some(options) = &self.options {
            layout.body.extend(filters::choices(&self.selection, options, words));
        }
        match self.listed.chunks(GAMES_PER_PAGE).nth(self.page()) {
            Some(places) => {
                layout.body.push(list(places.iter().map(|&it| entry(&self.all[it], cx)).collect()))
            }
            None => layout.body.extend([
                body(say!(words, history.no_match)).centered(),
                button("show-all", say!(words, history.show_all), Act::ShowAll),
            ]),
        }
        layout
    }
}
