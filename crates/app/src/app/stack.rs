//! Navigation: the game at the bottom, pages over it, and at most one sheet on top.
//!
//! A route is in the stack at most once. Opening one that is there already closes all above it, so
//! going back always leads out.

use alloc::{boxed::Box, format, vec, vec::Vec};
use core::mem::discriminant;

use tilewise_words::say;

use crate::Effect;
use crate::context::{Context, earliest};
use crate::route::{Go, Route};
use crate::running::{Input, Running};
use crate::screen::{Manner, Signal};
use crate::screens::{self, NotLoaded};
use crate::session::{Session, Start};
use crate::view::{Drawing, Icon, Kind, View, Widget};
use crate::widgets::{icon_button, leaf};

/// A page that comes sooner than this needs no message.
const PATIENCE_MS: f64 = 300.0;

struct Entry {
    route: Route,
    screen: Box<dyn Running>,
}

impl Entry {
    fn is_for(&self, route: &Route) -> bool {
        discriminant(&self.route) == discriminant(route)
    }
}

pub(super) struct Stack {
    /// Never empty.
    entries: Vec<Entry>,
    /// Closed screens that keep their state.
    kept: Vec<Entry>,
    /// A route that waits for the app's later part, and since when.
    awaited: Option<(Route, f64)>,
}

impl Stack {
    pub(super) fn new(session: &mut Session, cx: &mut Context) -> Self {
        let screen = screens::open(Route::Play, session, cx).ok().flatten();
        let game = Entry { route: Route::Play, screen: screen.expect("the game is always there") };
        Self { entries: vec![game], kept: Vec::new(), awaited: None }
    }

    fn top_screen(&self) -> &dyn Running {
        &*self.entries[self.entries.len() - 1].screen
    }

    fn page_index(&self) -> usize {
        self.entries.len() - 1 - usize::from(self.top().is_sheet)
    }

    fn page_screen(&self) -> &dyn Running {
        &*self.entries[self.page_index()].screen
    }

    pub(super) fn top(&self) -> Manner {
        self.top_screen().manner()
    }

    /// Of the page that is showing, perhaps under a sheet.
    pub(super) fn page(&self) -> Manner {
        self.page_screen().manner()
    }

    pub(super) fn ignores_input(&self, cx: &Context) -> bool {
        self.top_screen().ignores_input(cx)
    }

    /// Gives the player's input to the screen on top. False if it had no use for it.
    pub(super) fn give(&mut self, input: Input, session: &mut Session, cx: &mut Context) -> bool {
        let top = self.entries.len() - 1;
        let Ok(go) = self.entries[top].screen.take(input, session, cx) else { return false };
        self.awaited = None;
        go.into_iter().for_each(|go| self.follow(go, session, cx));
        true
    }

    pub(super) fn signal(&mut self, signal: Signal, session: &mut Session, cx: &mut Context) {
        let page = self.page_index();
        if let Ok(Some(go)) = self.entries[page].screen.take(Input::Signal(signal), session, cx) {
            // It is the page that wants to go, and not the sheet over it.
            self.close_from(page + 1, session, cx);
            self.follow(go, session, cx);
        }
    }

    pub(super) fn follow(&mut self, go: Go, session: &mut Session, cx: &mut Context) {
        self.awaited = None;
        match go {
            Go::Open(route) => self.open(route, session, cx),
            Go::Back => self.back(session, cx),
            Go::Reload => cx.ask(Effect::Reload),
            Go::Return(value) => {
                self.back(session, cx);
                self.signal(Signal::Returned(value), session, cx);
            }
            Go::Home => self.go_home(None, session, cx),
            Go::Play(start) => self.go_home(Some(start), session, cx),
        }
    }

    fn go_home(&mut self, start: Option<Start>, session: &mut Session, cx: &mut Context) {
        self.leave_page(session, cx);
        self.close_from(1, session, cx);
        if let Some(game) = start.and_then(|start| session.prepare(start)) {
            session.switch_to(game);
        }
        self.signal(Signal::Shown, session, cx);
    }

    pub(super) fn is_showing(&self, route: &Route) -> bool {
        self.entries[self.page_index()].is_for(route)
    }

    /// The routes that open the pages again.
    pub(super) fn bookmarks(&self) -> Vec<Route> {
        let pages =
            self.entries[1..=self.page_index()].iter().filter(|it| !it.is_for(&Route::Help));
        pages.map(|entry| entry.screen.bookmark().unwrap_or(entry.route)).collect()
    }

    fn back(&mut self, session: &mut Session, cx: &mut Context) {
        let top = self.entries.len() - 1;
        if self.top().is_sheet {
            self.close_from(top, session, cx);
        } else if top > 0 {
            self.signal(Signal::Dismissed, session, cx);
            self.leave_page(session, cx);
            self.close_from(top, session, cx);
            self.signal(Signal::Shown, session, cx);
        }
    }

    fn open(&mut self, route: Route, session: &mut Session, cx: &mut Context) {
        let fresh = match screens::open(route, session, cx) {
            Ok(Some(screen)) => Entry { route, screen },
            Ok(None) => return,
            Err(NotLoaded) => {
                self.awaited = Some((route, cx.now()));
                return cx.ask(Effect::Load);
            }
        };
        self.close_from(self.page_index() + 1, session, cx);
        if fresh.screen.manner().is_sheet {
            self.signal(Signal::Covered, session, cx);
            cx.notices.clear_passing();
            return self.entries.push(fresh);
        }
        self.leave_page(session, cx);
        if let Some(place) = self.entries.iter().position(|entry| entry.is_for(&route)) {
            self.close_from(place.max(1), session, cx);
        }
        let kept = self.kept.iter().position(|entry| entry.is_for(&route));
        self.entries.push(kept.map_or(fresh, |place| self.kept.remove(place)));
        self.signal(Signal::Shown, session, cx);
    }

    fn leave_page(&mut self, session: &mut Session, cx: &mut Context) {
        self.signal(Signal::Covered, session, cx);
        cx.stop_thinking();
        session.pause_clock();
    }

    fn close_from(&mut self, place: usize, session: &mut Session, cx: &mut Context) {
        while self.entries.len() > place
            && let Some(mut entry) = self.entries.pop()
        {
            let _ = entry.screen.take(Input::Signal(Signal::Closed), session, cx);
            if entry.screen.manner().is_kept {
                self.kept.push(entry);
            }
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    pub(super) fn open_awaited(&mut self, session: &mut Session, cx: &mut Context) {
        if let Some((route, _)) = self.awaited.take() {
            self.open(route, session, cx);
        }
    }

    /// Whether a page was waiting.
    pub(super) fn give_up_waiting(&mut self) -> bool {
        self.awaited.take().is_some()
    }

    fn patience_ends(&self) -> Option<f64> {
        Some(self.awaited?.1 + PATIENCE_MS)
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[
            self.page_screen().wake_at(cx),
            self.patience_ends().filter(|&at| cx.now() < at),
        ])
    }

    pub(super) fn moving_picture(&self, session: &Session, cx: &Context) -> Option<Drawing> {
        self.page_screen().moving_picture(session, cx)
    }

    pub(super) fn view(&self, session: &Session, cx: &Context) -> View {
        let (mut page, words) = (self.page_screen().view(session, cx), cx.words);
        if self.page_index() > 1 && !page.title.is_empty() {
            page.beside_title(icon_button(
                "home",
                say!(words, play.own_game),
                Icon::Close,
                Go::Home,
            ));
        }
        let dialog = self.top().is_sheet.then(|| {
            let mut sheet = self.top_screen().view(session, cx);
            let close = icon_button("close", say!(words, common.close), Icon::Close, Go::Back);
            sheet.body.insert(0, close);
            let dialog = Widget::new(Kind::Dialog { title: sheet.title }, sheet.body);
            Widget { id: self.top().name.into(), ..dialog }
        });
        let mut notices = cx.notices.view(words);
        if self.patience_ends().is_some_and(|at| at <= cx.now()) {
            let text = say!(words, common.loading).into();
            notices.push(leaf(Kind::Notice { text, warning: false }));
        }
        View {
            page: self.page().name,
            part: page.part,
            title: match page.title.as_str() {
                "" => words.game_title().into(),
                title => format!("{title} · {}", words.game_title()),
            },
            language: words.language.tag,
            palette: cx.palette,
            motion: cx.pace > 0.0,
            swipes: self.top().swipes,
            can_go_back: self.entries.len() > 1 && !(page.is_entrance && dialog.is_none()),
            busy: self.is_waiting(),
            unsaved: session.is_unsaved() && session.live().game().last_move() > 0,
            header: page.header,
            stage: page.stage,
            panel: page.panel,
            body: page.body,
            aside: page.aside,
            dialog,
            notices,
        }
    }
}
