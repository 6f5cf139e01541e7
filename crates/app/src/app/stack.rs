//! Navigation: the game at the bottom, pages over it, and at most one sheet on top.
//!
//! A route is in the stack at most once. Opening one that is there already closes all above it, so
//! going back always leads out.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::mem::discriminant;

use tilewise_library::{Field, LiveGame, Start, WayBack};
use tilewise_rules::{Rules, Size};
use tilewise_words::say;

use crate::Effect;
use crate::context::{Context, earliest};
use crate::handles::Handles;
use crate::route::{Go, Route};
use crate::running::{Input, Running};
use crate::screen::{Manner, Signal};
use crate::screens::{self, NotReady};
use crate::view::{Drawing, Kind, View, Widget};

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
    pub(super) handles: Handles,
    /// Never empty.
    entries: Vec<Entry>,
    /// Closed screens that keep their state.
    kept: Vec<Entry>,
    /// Steps that wait for the app's later part or for the archive, the next one last.
    awaited: Vec<Go>,
    awaited_since: f64,
    /// The steps are those of a bookmark.
    is_reopening: bool,
}

impl Stack {
    pub(super) fn new(handles: Handles, cx: &mut Context) -> Self {
        let screen = screens::open(Route::Play, &handles, cx).ok().flatten();
        let game = Entry { route: Route::Play, screen: screen.expect("the game is always there") };
        let (kept, awaited, awaited_since, is_reopening) = Default::default();
        Self { handles, entries: vec![game], kept, awaited, awaited_since, is_reopening }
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

    pub(super) fn ignores_input(&self, cx: &Context) -> bool {
        self.top_screen().ignores_input(cx)
    }

    /// Gives the player's input to the screen on top. False if it had no use for it.
    pub(super) fn give(&mut self, input: Input, cx: &mut Context) -> bool {
        let top = self.entries.len() - 1;
        let Ok(go) = self.entries[top].screen.take(input, cx) else { return false };
        self.give_up_waiting();
        go.into_iter().for_each(|go| self.follow(go, cx));
        true
    }

    pub(super) fn signal(&mut self, signal: Signal, cx: &mut Context) {
        let page = self.page_index();
        if let Ok(Some(go)) = self.entries[page].screen.take(Input::Signal(signal), cx) {
            // It is the page that wants to go, and not the sheet over it.
            self.close_from(page + 1, cx);
            self.follow(go, cx);
        }
    }

    pub(super) fn follow(&mut self, go: Go, cx: &mut Context) {
        (self.awaited, self.awaited_since, self.is_reopening) = (vec![go], cx.now(), false);
        self.go_on(cx);
    }

    /// The routes that open the pages again, one to a line. They go by names, so that after an
    /// update each still opens its own page, or else none.
    pub(super) fn bookmark(&self) -> String {
        let pages =
            self.entries[1..=self.page_index()].iter().filter(|it| !it.is_for(&Route::Help));
        let mut routes: Vec<Route> =
            pages.map(|it| it.screen.bookmark().unwrap_or(it.route)).collect();
        for go in self.awaited.iter().rev().filter(|_| self.is_reopening) {
            routes.extend(if let Go::Open(route) = go { Some(*route) } else { None });
        }
        routes.iter().map(Route::to_text).collect::<Vec<_>>().join("\n")
    }

    /// After any step that is waiting already.
    pub(super) fn reopen(&mut self, bookmark: &str, cx: &mut Context) {
        for route in bookmark.lines().map_while(Route::from_text) {
            self.awaited.insert(0, Go::Open(route));
            (self.awaited_since, self.is_reopening) = (cx.now(), true);
        }
        self.go_on(cx);
    }

    /// Takes the steps that are waiting, as far as it can.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        while let Some(go) = self.awaited.pop() {
            if let Err(reason) = self.take_step(go, cx) {
                if reason == NotReady::Code {
                    cx.ask(Effect::Load);
                }
                return self.awaited.push(go);
            }
        }
    }

    fn take_step(&mut self, go: Go, cx: &mut Context) -> Result<(), NotReady> {
        match go {
            Go::Open(route) => self.open(route, cx)?,
            Go::Back => self.back(cx),
            Go::Reload => cx.ask(Effect::Reload),
            Go::Return(value) => {
                self.back(cx);
                self.signal(Signal::Returned(value), cx);
            }
            Go::Home => self.go_home(None, cx)?,
            Go::Practise => {
                let start = ordinary_game(&self.handles.live.borrow());
                self.go_home(start.map(|start| (start, false)), cx)?;
            }
            Go::Play(start) => self.go_home(Some((start, false)), cx)?,
            Go::Enter(link) => self.go_home(Some((Start::Link(link), true)), cx)?,
        }
        Ok(())
    }

    fn go_home(&mut self, start: Option<(Start, bool)>, cx: &mut Context) -> Result<(), NotReady> {
        self.leave_page(cx);
        self.close_from(1, cx);
        if let Some((start, pins)) = start {
            self.handles.live.borrow_mut().switch_to(start, pins)?;
        }
        self.signal(Signal::Shown, cx);
        Ok(())
    }

    pub(super) fn is_showing(&self, route: &Route) -> bool {
        self.entries[self.page_index()].is_for(route)
    }

    fn back(&mut self, cx: &mut Context) {
        let top = self.entries.len() - 1;
        if self.top().is_sheet {
            self.close_from(top, cx);
        } else if top > 0 {
            self.signal(Signal::Dismissed, cx);
            self.leave_page(cx);
            self.close_from(top, cx);
            self.signal(Signal::Shown, cx);
        }
    }

    fn open(&mut self, route: Route, cx: &mut Context) -> Result<(), NotReady> {
        let Some(screen) = screens::open(route, &self.handles, cx)? else { return Ok(()) };
        let fresh = Entry { route, screen };
        self.close_from(self.page_index() + 1, cx);
        if fresh.screen.manner().is_sheet {
            self.signal(Signal::Covered, cx);
            cx.notices.clear_passing();
            self.entries.push(fresh);
            return Ok(());
        }
        self.leave_page(cx);
        if let Some(place) = self.entries.iter().position(|entry| entry.is_for(&route)) {
            self.close_from(place.max(1), cx);
        }
        let kept = self.kept.iter().position(|entry| entry.is_for(&route));
        self.entries.push(kept.map_or(fresh, |place| self.kept.remove(place)));
        self.signal(Signal::Shown, cx);
        Ok(())
    }

    fn leave_page(&mut self, cx: &mut Context) {
        self.signal(Signal::Covered, cx);
        cx.stop_thinking();
        self.pause_clock();
    }

    pub(super) fn pause_clock(&self) {
        self.handles.live.borrow_mut().pause(self.handles.preferences.get().timer);
    }

    fn close_from(&mut self, place: usize, cx: &mut Context) {
        while self.entries.len() > place
            && let Some(mut entry) = self.entries.pop()
        {
            let _ = entry.screen.take(Input::Signal(Signal::Closed), cx);
            if entry.screen.manner().is_kept {
                self.kept.push(entry);
            }
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.awaited.is_empty()
    }

    /// Whether another game is about to be on the board.
    pub(super) fn awaits_game(&self) -> bool {
        matches!(self.awaited.last(), Some(Go::Play(_) | Go::Enter(_)))
    }

    /// Whether a step was waiting.
    pub(super) fn give_up_waiting(&mut self) -> bool {
        !core::mem::take(&mut self.awaited).is_empty()
    }

    fn patience_ends(&self) -> Option<f64> {
        self.is_waiting().then_some(self.awaited_since + PATIENCE_MS)
    }

    pub(super) fn wake_at(&self, cx: &Context) -> Option<f64> {
        earliest(&[
            self.page_screen().wake_at(cx),
            self.patience_ends().filter(|&at| cx.now() < at),
        ])
    }

    pub(super) fn moving_picture(&self, cx: &Context) -> Option<Drawing> {
        self.page_screen().moving_picture(cx)
    }

    /// The game's screen, without all that lies over it.
    pub(super) fn game_view(&self, cx: &Context) -> View {
        let mut view = View { swipes: true, ..cx.blank_view() };
        self.entries[0].screen.show(&mut view, false, cx);
        view
    }

    pub(super) fn view(&self, cx: &Context) -> View {
        let mut view = View {
            swipes: self.top().swipes,
            // A reloaded page keeps its step in the browser's history while it is on its way: a
            // browser may skip one that was added without a gesture.
            can_go_back: self.entries.len() > 1 || self.is_waiting() && self.is_reopening,
            busy: self.is_waiting(),
            notices: cx.notices.view(cx.words),
            ..cx.blank_view()
        };
        self.page_screen().show(&mut view, self.page_index() > 1, cx);
        if self.top().is_sheet {
            self.top_screen().show(&mut view, false, cx);
        }
        if self.patience_ends().is_some_and(|at| at <= cx.now()) {
            let text = say!(cx.words, common.loading).into();
            view.notices.push(Widget::new(Kind::Notice { text, warning: false }, Vec::new()));
        }
        view
    }
}

/// What to start for a game of the player's own on 4x4. `None` if that is the live one.
fn ordinary_game(live: &LiveGame) -> Option<Start> {
    let is_fit = live.rules().size == Size::STANDARD && !live.board().is_over();
    match live.way_back() {
        Some(WayBack::Own(id)) => Some(Start::Stored(id)),
        _ if is_fit && live.meta().origin.counts() => None,
        _ => Some(Start::New(Rules { size: Size::STANDARD, ..live.next_rules() })),
    }
}
