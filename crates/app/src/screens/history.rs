//! The list of games.

use alloc::{format, string::String, vec, vec::Vec};

use crate::calendar::date_and_time;
use crate::context::{Context, NEXT_FRAME};
use crate::route::{Go, Route};
use crate::saves::{GameId, Head, Library, Origin};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::session::Session;
use crate::view::{Action, Icon, Widget};
use crate::widgets::{body, button, caption, icon_button, item, list, row, slider, tile_badge};
use crate::words::{duration, grouped, listed, say};

const GAMES_PER_PAGE: usize = 10;

#[derive(Default)]
pub(super) struct History {
    library: Library,
    page: usize,
    /// Of the games on the page.
    notes: Vec<Notes>,
}

/// What a game's side records add to its row.
struct Notes {
    id: GameId,
    /// How many lessons it has, and whether it is provisional.
    review: Option<(usize, bool)>,
    are_odds_guessed: bool,
}

#[derive(Clone)]
pub(super) struct TurnTo(usize);

impl Action for TurnTo {}

impl History {
    fn last_page(&self) -> usize {
        self.library.games.len().saturating_sub(1) / GAMES_PER_PAGE
    }

    fn shown(&self) -> &[Head] {
        let mut pages = self.library.games.chunks(GAMES_PER_PAGE);
        pages.nth(self.page.min(self.last_page())).unwrap_or_default()
    }

    fn read_notes(&mut self, session: &mut Session) {
        if !self.shown().iter().map(|head| head.meta.id).eq(self.notes.iter().map(|it| it.id)) {
            let read = |head: &Head| {
                let review = session.review(head.meta.id, &head.position);
                Notes {
                    id: head.meta.id,
                    review: review.map(|it| (it.lessons.len(), it.is_provisional())),
                    are_odds_guessed: session.are_odds_guessed(&head.meta, head.odds),
                }
            };
            self.notes = self.shown().iter().map(read).collect();
        }
    }
}

impl Screen for History {
    type Action = TurnTo;
    const MANNER: Manner = Manner::page("history");

    fn update(&mut self, turn: TurnTo, _: &mut Session, _: &mut Context) -> Option<Go> {
        self.page = turn.0;
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, _: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown | Signal::Refresh => {
                (self.library, self.notes) = (session.library(), Vec::new())
            }
            Signal::Settled => self.read_notes(session),
            Signal::Tick => session.read_more(&mut self.library),
            _ => {}
        }
        None
    }

    fn wake_at(&self, _: &Context) -> Option<f64> {
        (!self.library.is_complete()).then_some(NEXT_FRAME)
    }

    fn view(&self, _: &Session, cx: &Context) -> Layout {
        let (words, games) = (cx.words, &self.library.games);
        let mut layout = Layout::page(words, say!(words, titles.history));
        if games.is_empty() {
            layout.body = vec![body(say!(words, history.empty)).centered()];
            return layout;
        }
        let last_page = self.last_page();
        let page = self.page.min(last_page);
        layout.part = page;
        let start = page * GAMES_PER_PAGE;
        let (last, total) = (games.len().min(start + GAMES_PER_PAGE), grouped(games.len() as u64));
        if last_page > 0 {
            let range = say!(words, history.range, first = start + 1, last, total);
            let turn = |id, label, icon, to: usize| {
                icon_button(id, label, icon, TurnTo(to)).enabled_if(to <= last_page)
            };
            layout.beside_title(caption(&range));
            layout.header.push(row(vec![
                turn("newer", say!(words, history.newer), Icon::Previous, page.wrapping_sub(1)),
                slider("page", say!(words, history.page), (page, last_page), range, TurnTo)
                    .growing(),
                turn("older", say!(words, history.older), Icon::Next, page + 1),
            ]));
        }
        let entries = self.shown().iter().zip(&self.notes);
        layout.body = vec![list(entries.map(|(head, notes)| entry(head, notes, cx)).collect())];
        layout
    }
}

fn entry(head: &Head, notes: &Notes, cx: &Context) -> Widget {
    let (words, meta, position) = (cx.words, &head.meta, &head.position);
    let mut facts: Vec<String> = vec![
        date_and_time(meta.updated, cx.moment.zone_minutes),
        words.rules_of_game(head.rules(), notes.are_odds_guessed),
        words.moves(position.moves),
        duration(meta.play_ms),
    ];
    let marks = [
        (meta.origin == Origin::Daily, say!(words, history.daily)),
        (meta.origin == Origin::Practice, say!(words, common.practice)),
        (meta.origin == Origin::Imported, say!(words, history.imported)),
        (meta.assisted && meta.origin.counts(), say!(words, terms.assisted)),
        (!position.board.is_over(), say!(words, history.unfinished)),
    ];
    facts.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| (*mark).into()));
    facts.extend(notes.review.map(|review| match review {
        (_, true) => say!(words, history.review_begun).into(),
        (0, _) => say!(words, history.reviewed).into(),
        (count, _) => say!(words, history.lessons, count),
    }));
    let badge = tile_badge(position.board.top_exponent(), cx.palette);
    let (id, title) = (meta.id, words.points(position.score));
    let (replay, review) = (Go::Open(Route::Replay(id)), Go::Open(Route::Review(id)));
    let review = button(&format!("review-{id}"), say!(words, common.review), review);
    row(vec![
        item(&format!("game-{id}"), badge, (&title, &listed(&facts)), replay).growing(),
        review.quiet().enabled_if(position.moves > 0),
    ])
}
