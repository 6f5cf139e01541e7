//! The page itself.

use alloc::{vec, vec::Vec};

use tilewise_words::{Words, grouped, say};

use super::entry::{Notes, entry};
use super::filters::{self, Act, Options};
use super::sieve::{Facet, Order, Sieve};
use crate::context::{Context, NEXT_FRAME};
use crate::route::Go;
use crate::saves::{Head, Library};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::Session;
use crate::view::Icon;
use crate::widgets::{body, button, caption, icon_button, list, row, slider};

const GAMES_PER_PAGE: usize = 10;

#[derive(Default)]
pub(crate) struct History {
    library: Library,
    sieve: Sieve,
    /// Places in the library, worked out when it or the sieve changes and not for each view.
    listed: Vec<usize>,
    /// While the filters are on show.
    options: Option<Options>,
    page: usize,
    /// Of the games on the page.
    notes: Vec<Notes>,
}

impl History {
    fn last_page(&self) -> usize {
        self.listed.len().saturating_sub(1) / GAMES_PER_PAGE
    }

    fn shown(&self) -> impl Iterator<Item = &Head> {
        let places = self.listed.chunks(GAMES_PER_PAGE).nth(self.page.min(self.last_page()));
        places.into_iter().flatten().map(|&place| &self.library.games[place])
    }

    fn sift(&mut self) {
        let (sieve, games) = (&self.sieve, &self.library.games);
        self.listed = sieve.sift(games);
        if let Some(options) = &mut self.options {
            *options = Facet::ALL.map(|facet| sieve.options(facet, games));
        }
    }

    fn read_notes(&mut self, session: &mut Session) {
        if !self.shown().map(|head| head.meta.id).eq(self.notes.iter().map(|it| it.id)) {
            self.notes = self.shown().map(|head| Notes::read(head, session)).collect();
        }
    }

    fn add_pager(&self, layout: &mut Layout, words: Words) {
        let (last_page, count) = (self.last_page(), self.listed.len());
        let page = self.page.min(last_page);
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

impl Screen for History {
    type Action = Act;
    const MANNER: Manner = Manner::page("history");

    fn update(&mut self, act: Act, _: &mut Session, cx: &mut Context) -> Option<Go> {
        let before = self.sieve;
        match act {
            Act::TurnTo(page) => {
                self.page = page;
                return None;
            }
            Act::ToggleFilters => self.options = self.options.is_none().then(Options::default),
            Act::Sort(index) => self.sieve.order = Order::ALL[index],
            Act::Filter(facet, place) => {
                let options = &self.options.as_ref()?[facet as usize];
                self.sieve.wanted[facet as usize] = *options.get(place)?;
            }
            Act::ShowAll => self.sieve.wanted = Default::default(),
        }
        self.sift();
        if self.sieve != before {
            self.page = 0;
            cx.announce(&cx.words.games(self.listed.len()));
        }
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, _: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown | Signal::Refresh => {
                (self.library, self.notes) = (session.library(), Vec::new());
                self.sift();
            }
            Signal::Tick if !self.library.is_complete() => {
                session.read_more(&mut self.library);
                self.sift();
            }
            Signal::Settled => self.read_notes(session),
            _ => {}
        }
        None
    }

    fn wake_at(&self, _: &Context) -> Option<f64> {
        (!self.library.is_complete()).then_some(NEXT_FRAME)
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let (words, count) = (cx.words, self.library.games.len());
        let mut layout = Layout::page(words, say!(words, titles.history));
        if count == 0 {
            layout.body = vec![body(say!(words, history.empty)).centered()];
            return layout;
        }
        if self.last_page() > 0 {
            self.add_pager(&mut layout, words);
        }
        if count > 1 || self.options.is_some() || self.sieve != Sieve::default() {
            layout.body.push(filters::summary(&self.sieve, self.options.is_some(), words));
        }
        if let Some(options) = &self.options {
            layout.body.extend(filters::choices(&self.sieve, options, words));
        }
        if !self.listed.is_empty() {
            let entries = self.shown().zip(&self.notes);
            layout.body.push(list(entries.map(|(head, notes)| entry(head, notes, cx)).collect()));
        } else if self.library.is_complete() {
            layout.body.extend([
                body(say!(words, history.no_match)).centered(),
                button("show-all", say!(words, history.show_all), Act::ShowAll),
            ]);
        }
        layout
    }
}
