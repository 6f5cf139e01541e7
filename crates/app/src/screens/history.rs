//! The list of games.

use alloc::{format, string::String, vec, vec::Vec};

use crate::calendar::date_and_time;
use crate::context::{Context, NEXT_FRAME};
use crate::route::{Go, Route};
use crate::saves::{Head, Library, Origin};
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
}

#[derive(Clone)]
pub(super) struct TurnTo(usize);

impl Action for TurnTo {}

impl Screen for History {
    type Action = TurnTo;
    const MANNER: Manner = Manner::page("history");

    fn update(&mut self, turn: TurnTo, _: &mut Session, _: &mut Context) -> Option<Go> {
        self.page = turn.0;
        None
    }

    fn hear(&mut self, signal: Signal, session: &mut Session, _: &mut Context) -> Option<Go> {
        match signal {
            Signal::Shown => self.library = session.library(),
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
        let last_page = (games.len() - 1) / GAMES_PER_PAGE;
        let page = self.page.min(last_page);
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
        layout.body = vec![list(games[start..last].iter().map(|head| entry(head, cx)).collect())];
        layout
    }
}

fn entry(head: &Head, cx: &Context) -> Widget {
    let (words, meta, position) = (cx.words, &head.meta, &head.position);
    let mut facts: Vec<String> = vec![
        date_and_time(meta.updated, cx.moment.zone_minutes),
        words.rules(head.rules()),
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
    let badge = tile_badge(position.board.top_exponent(), cx.palette);
    let (id, title) = (meta.id, words.points(position.score));
    let open = |review| Go::Open(Route::Study { id, review });
    let review = button(&format!("review-{id}"), say!(words, common.review), open(true));
    row(vec![
        item(&format!("game-{id}"), badge, (&title, &listed(&facts)), open(false)).growing(),
        review.quiet().enabled_if(position.moves > 0),
    ])
}
