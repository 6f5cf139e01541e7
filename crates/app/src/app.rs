//! Routes each event to the screen on top, and follows the navigation that comes back.

mod keys;
mod links;
mod looks;
mod opening;
mod stack;
mod taps;
mod watchers;

use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;

use tilewise_library::{Best, Day, Filing, Flag, Library, LiveGame, Preferences, Start};
use tilewise_rules::parameter;

use crate::context::{Context, Medium, earliest};
use crate::element::Gesture;
use crate::handles::Handles;
use crate::reports::{self, StorageReports};
use crate::route::{Go, Route};
use crate::running::Input;
use crate::screen::{Shortcut, Signal};
use crate::swipe::Swipe;
use crate::transfers::{Delivery, Showing, Transfers};
use crate::view::{Drawing, Kind, View};
use crate::{
    Brand, Effect, Event, Key, Later, Launch, Moment, Outcome, Phase, Pointer, Store, sharing,
};
use links::Links;
pub use opening::{Frame, Opening};
use stack::Stack;
use taps::Taps;
use watchers::Watchers;

/// Longer than any animation.
const AGES_MS: f64 = 1e9;

pub struct App {
    cx: Context,
    stack: Stack,
    links: Links,
    swipe: Swipe,
    taps: Taps,
    watchers: Watchers,
    filing: Filing,
    storage_reports: StorageReports,
    /// Keys and touches that came while the app, or the game that they are meant for, was loading.
    held: Vec<Event>,
    /// The library's revision, and the day, as the page last heard of them.
    refreshed: (u32, Day),
    /// The last event was a tick that had only an animation to advance.
    was_frame: bool,
}

impl App {
    pub fn launch(store: Box<dyn Store>, mut launch: Launch, moment: Moment) -> Self {
        let held = core::mem::take(&mut launch.early_input);
        let (query, bookmark) = (launch.query.clone(), launch.bookmark.clone());
        let later = (!launch.abilities.is_split).then_some(Later::loaded());
        let library = Library::open_with(later, store, launch.entropy, moment);
        let live = Rc::new(RefCell::new(LiveGame::open(&library, launch.brand.rules)));
        let (preferences, mut cx) = (Preferences::new(&library), Context::new(launch, moment));
        looks::follow_settings(&preferences.get(), &mut cx);
        let storage_reports = StorageReports::at_launch(&library, &mut cx);
        let transfers = Rc::new(RefCell::new(Transfers::new(&library)));
        let stack = Stack::new(
            Handles { library, live, preferences, syncing: Rc::default(), transfers },
            &mut cx,
        );
        let (links, swipe, taps, watchers, filing) = Default::default();
        let (refreshed, was_frame) = ((0, cx.today()), false);
        let mut app = Self {
            cx,
            stack,
            links,
            swipe,
            taps,
            watchers,
            filing,
            storage_reports,
            held,
            refreshed,
            was_frame,
        };
        let link = app.links.at_launch(&query, &mut app.cx);
        link.into_iter().for_each(|go| app.go(go));
        app.catch_up();
        // Whoever follows a link came for that game, and the play screen says how to move.
        let Handles { live, preferences, .. } = app.handles();
        let is_new = !preferences.get().help_seen && live.borrow().game().last_move() == 0;
        let is_joining = parameter(&query, "join").is_some();
        if link.is_none() && app.links.unread.is_none() && bookmark.is_empty() && !is_joining {
            if is_new { app.go(Go::Open(Route::Help)) } else { app.welcome_back() }
        }
        app.stack.reopen(&bookmark, &mut app.cx);
        app.settle();
        app
    }

    /// Applies an event. The first call also returns the effects of the launch.
    pub fn handle(&mut self, event: Event, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        self.handles().library.set_time(moment);
        self.was_frame = false;
        self.apply(event);
        self.catch_up();
        if self.handles().library.take_wish_for_later() {
            self.cx.need_later();
        }
        let mut effects = self.cx.take_effects();
        self.was_frame &= effects.is_empty();
        effects.extend(self.handles().library.next_request().map(Effect::Archive));
        effects
    }

    /// Settles, and plays the input that was held, if its game has come.
    fn catch_up(&mut self) {
        self.settle();
        while !self.stack.awaits_game() && !self.held.is_empty() {
            let event = self.held.remove(0);
            self.apply(event);
            self.settle();
        }
    }

    fn handles(&self) -> &Handles {
        &self.stack.handles
    }

    fn apply(&mut self, event: Event) {
        let moment = self.cx.moment;
        match event {
            Event::Key(_) | Event::Pointer(_) if self.stack.awaits_game() => self.held.push(event),
            Event::Tick => self.tick(),
            Event::Key(key) => self.key(&key),
            Event::Pointer(pointer) => self.pointer(pointer),
            Event::Press(_) if self.swipe.swallows_press(moment.now) => {}
            Event::Press(id) => self.operate(&id, Gesture::Press),
            Event::Set(id, value) => self.operate(&id, Gesture::Pick(value)),
            Event::Type(id, text) => self.operate(&id, Gesture::Type(text)),
            Event::Back if self.taps.allow("back".into(), moment.now) => self.go(Go::Back),
            Event::Back => {}
            Event::Link(query) => {
                if let Some(go) = self.links.arrived(&query, &self.stack.handles.live, &mut self.cx)
                {
                    self.go(go);
                }
            }
            Event::ShareWanted => self.cx.share_live_game(Medium::Message),
            Event::Hidden => {
                self.swipe = Swipe::default();
                self.stack.pause_clock();
                self.handles().syncing.borrow_mut().note_visibility(true, &self.cx);
                let Handles { library, live, .. } = &self.stack.handles;
                library.try_again();
                sharing::offer_scores(library, live.borrow().rules(), &mut self.cx);
                live.borrow_mut().come_forward();
            }
            Event::Shown => {
                self.handles().syncing.borrow_mut().note_visibility(false, &self.cx);
                self.reread();
                self.handles().library.try_again();
                self.handles().live.borrow_mut().come_forward();
                if !self.view().can_go_back {
                    self.welcome_back();
                }
            }
            Event::StoreChanged => self.reread(),
            Event::Archive(reply) => {
                self.handles().library.take_reply(reply);
                self.stack.go_on(&mut self.cx);
            }
            Event::Fetched(reply) => {
                let other = self.handles().syncing.borrow_mut().receive(reply);
                other.into_iter().for_each(|reply| self.signal(Signal::Fetched(reply)));
            }
            // Once on each device, so that a reset holds.
            Event::KeptBest(score) => {
                let Handles { library, live, .. } = &self.stack.handles;
                if library.raise(Flag::TOOK_KEPT_BEST) {
                    library.update(self.cx.brand.rules, |best: &mut Best| {
                        best.unassisted = best.unassisted.max(score.into())
                    });
                    live.borrow_mut().reread();
                }
            }
            Event::System(system) => self.cx.system = system,
            Event::Wide(is_wide) => {
                self.cx.is_wide = is_wide;
                is_wide.then(|| self.cx.need_later());
            }
            Event::Friends(consent) => self.cx.friends = Some(consent),
            Event::File(piece) => {
                self.handles().transfers.borrow_mut().receive_piece(piece);
                self.cx.need_later();
            }
            Event::Paste(text) => {
                self.handles().transfers.borrow_mut().receive_text(text);
                self.cx.need_later();
            }
            // The clipboard is out of reach on plain HTTP, and in WeChat without a privacy declaration.
            Event::Outcome(Outcome::CopyFailed) => self.go(Go::Open(Route::CopyByHand)),
            Event::Outcome(Outcome::Copied) if self.cx.card.is_some() => {
                self.go(Go::Open(Route::Shared(true)));
            }
            Event::Outcome(outcome) => reports::outcome(outcome, &mut self.cx),
            Event::Loaded => self.loaded(),
            Event::LoadFailed => {
                let was_sharing = self.cx.wants_to_share.take().is_some();
                let is_receiving = self.handles().transfers.borrow().is_receiving();
                let had_link = self.links.unread.take().is_some();
                if self.stack.give_up_waiting() || had_link || was_sharing || is_receiving {
                    reports::page_failure(&mut self.cx);
                }
                self.engine_failed();
            }
            Event::Outdated { failed } => {
                if failed && (self.stack.give_up_waiting() | self.cx.engine_failed()) {
                    self.signal(Signal::EngineFailed);
                }
                reports::outdated(&mut self.cx);
            }
            Event::EngineLoading(percent) => self.cx.engine_loading(percent),
            Event::EngineFailed => self.engine_failed(),
            Event::Answer(id, answer) if self.cx.accept(id, &answer) => {
                reports::withdraw_engine_failure(&mut self.cx);
                self.signal(Signal::Answer(answer));
            }
            Event::Answer(..) => {}
        }
    }

    /// The screen as of the last event.
    pub fn view(&self) -> View {
        let Handles { library, live, transfers, .. } = self.handles();
        let unsaved = library.has_unsaved()
            || live.borrow().has_unmerged_moves()
            || transfers.borrow().restore_percent().is_some();
        let view = self.stack.view(&self.cx);
        View { unsaved, busy: view.busy || self.links.unread.is_some(), ..view }
    }

    /// The stage's picture, if the last event changed nothing else. It spares a host the whole view.
    pub fn moving_picture(&self) -> Option<Drawing> {
        self.was_frame.then(|| self.stack.moving_picture(&self.cx))?
    }

    /// What the next visit will begin with.
    pub fn opening(&mut self) -> Opening {
        self.opening_at(self.cx.now() + AGES_MS)
    }

    /// What a first visit begins with, in each language: a board whose tiles are yet to be dealt.
    pub fn first_openings(brand: &Brand) -> Vec<Opening> {
        let opening = |code| {
            let mut launch = Launch { brand: brand.clone(), ..Launch::default() };
            (launch.query, launch.abilities.is_split) = (format!("lang={code}"), true);
            let mut app = Self::launch(opening::blank_store(), launch, Moment::default());
            app.opening_at(-AGES_MS).without_scenery()
        };
        Brand::languages().map(opening).collect()
    }

    fn opening_at(&mut self, now: f64) -> Opening {
        let real = (self.cx.moment.now, self.cx.system.dark);
        let mut frame = |now, is_dark| {
            (self.cx.moment.now, self.cx.system.dark) = (now, is_dark);
            looks::follow_settings(&self.handles().preferences.get(), &mut self.cx);
            Frame::from(self.stack.game_view(&self.cx))
        };
        let opening = Opening { light: frame(now, false), dark: frame(now, true) };
        frame(real.0, real.1);
        opening
    }

    /// When to send the next [`Event::Tick`]. A time that has come means the next frame, and
    /// `None` that nothing moves.
    pub fn wake_at(&self) -> Option<f64> {
        earliest(&[self.stack.wake_at(&self.cx), self.chores_at()])
    }

    /// What [`Launch::bookmark`] should be, were the page reloaded now.
    pub fn bookmark(&self) -> String {
        self.stack.bookmark()
    }

    /// When something next changes that is no screen's own.
    fn chores_at(&self) -> Option<f64> {
        let Handles { live, preferences, syncing, .. } = self.handles();
        let timer = preferences.get().timer.then(|| live.borrow().clock_ticks_at()).flatten();
        earliest(&[timer, self.cx.notices.wake_at(), syncing.borrow().wake_at()])
    }

    fn tick(&mut self) {
        let has_chores = self.chores_at().is_some_and(|at| at <= self.cx.now());
        self.was_frame = !has_chores && !self.stack.is_waiting();
        self.cx.notices.expire(self.cx.now());
        self.signal(Signal::Tick);
    }

    /// A board that died on an earlier day gives way to a new one, and to what waits today.
    fn welcome_back(&mut self) {
        let live = self.handles().live.borrow();
        let played = Day::of(live.meta().updated, self.cx.moment.zone_minutes);
        if live.board().is_over() && played.0 < self.cx.today().0 {
            let (last, rules) = (live.id(), live.next_rules());
            drop(live);
            self.go(Go::Play(Start::New(rules)));
            self.go(Go::Open(Route::Today(last)));
        }
    }

    /// Another tab may have changed anything.
    fn reread(&self) {
        self.handles().library.reread();
        self.handles().live.borrow_mut().reread();
    }

    fn key(&mut self, key: &Key) {
        let Some(shortcut) = keys::shortcut(key) else { return };
        let is_used = self.shortcut(shortcut) || shortcut == Shortcut::Escape;
        if is_used && shortcut != Shortcut::OtherKey {
            self.cx.ask(Effect::KeyUsed);
        }
    }

    /// Whether the screen on top had a use for it.
    fn shortcut(&mut self, shortcut: Shortcut) -> bool {
        if self.stack.ignores_input(&self.cx) {
            return true;
        }
        let is_used = self.stack.give(Input::Shortcut(shortcut), &mut self.cx);
        if !is_used && shortcut == Shortcut::Escape {
            self.go(Go::Back);
        }
        is_used
    }

    fn pointer(&mut self, pointer: Pointer) {
        // Tracked everywhere, so that a finger lifted over a sheet is not taken to be still down.
        self.taps.track(pointer, self.cx.now());
        // iOS lets only a tap unlock sound, and it takes an open context to be unlocked.
        if pointer.phase == Phase::Down && self.handles().preferences.get().sound {
            self.cx.ask(Effect::Sound(Vec::new()));
        }
        let swiped = self.swipe.track(pointer, self.cx.now());
        if !self.stack.top().swipes {
            return self.swipe.ignore();
        }
        if self.stack.ignores_input(&self.cx) {
            return self.swipe.spoil();
        }
        if pointer.phase != Phase::Move {
            self.signal(Signal::Touched { is_down: pointer.phase == Phase::Down });
        }
        if let Some(direction) = swiped {
            self.shortcut(Shortcut::Swipe(direction));
        }
    }

    /// Input can arrive for a widget that has just gone or been disabled, so the view decides.
    fn operate(&mut self, id: &str, gesture: Gesture) {
        let view = self.view();
        let widget = view.reachable().into_iter().find(|widget| widget.id == id);
        let label = match widget.map(|widget| &widget.kind) {
            Some(Kind::Button { label, .. }) => label.as_str(),
            _ => "",
        };
        let is_meant =
            self.taps.allow(format!("{} {id} {label}", self.stack.top().name), self.cx.now());
        if !is_meant
            || self.stack.ignores_input(&self.cx)
            || !widget.is_some_and(|it| gesture.fits(it))
        {
            return;
        }
        match self.cx.notices.press(id, self.cx.words) {
            Some(offer) => offer.into_iter().for_each(|go| self.go(go)),
            None => _ = self.stack.give(Input::Gesture(id, gesture), &mut self.cx),
        }
    }

    /// The work that goes on beside the player's: filing, imports, restores, backups, syncing and sharing.
    fn do_chores(&mut self) {
        loop {
            let showing = match [Route::Transfer, Route::Practice(None)]
                .map(|it| self.stack.is_showing(&it))
            {
                [true, _] => Showing::Transfer,
                [_, true] => Showing::Practice,
                _ => Showing::Other,
            };
            let Handles { transfers, live, .. } = &self.stack.handles;
            let delivery =
                transfers.borrow_mut().step(showing, &mut live.borrow_mut(), &mut self.cx);
            match delivery {
                Some(Delivery::Go(go)) => self.go(go),
                Some(Delivery::Board(text)) => {
                    if showing != Showing::Practice {
                        self.go(Go::Open(Route::Practice(None)));
                    }
                    self.signal(Signal::Board(text));
                }
                None => break,
            }
        }
        if let Some(query) =
            self.cx.linked.take_if(|_| !self.stack.awaits_game() && self.links.unread.is_none())
        {
            let go = links::follow_up(&query, &self.stack.handles, &mut self.cx);
            go.into_iter().for_each(|go| self.go(go));
        }
        let Handles { library, live, syncing, .. } = &self.stack.handles;
        let game = live.borrow().id();
        syncing.borrow_mut().step(library, &mut live.borrow_mut(), &mut self.cx);
        let has_got_game_back = live.borrow().id() != game;
        if let Some(medium) = self.cx.wants_to_share.take() {
            sharing::share_live_game(medium, library, &live.borrow(), &mut self.cx);
        }
        self.filing.step(library);
        // A browser that had lost its storage took the player for new.
        if has_got_game_back && self.stack.is_showing(&Route::Help) {
            self.go(Go::Back);
        }
    }

    fn loaded(&mut self) {
        self.cx.later = Some(Later::loaded());
        self.handles().library.take_later(Later::loaded());
        self.handles().live.borrow_mut().catch_up();
        looks::follow_settings(&self.handles().preferences.get(), &mut self.cx);
        self.cx.send_waiting_job();
        reports::withdraw_page_failure(&mut self.cx);
        if let Some(go) =
            self.links.unread.take().and_then(|it| self.links.at_launch(&it, &mut self.cx))
        {
            self.go(go);
        }
        self.stack.go_on(&mut self.cx);
    }

    fn engine_failed(&mut self) {
        if self.cx.engine_failed() {
            self.signal(Signal::EngineFailed);
            reports::engine_failure(&mut self.cx);
        }
    }

    fn go(&mut self, go: Go) {
        self.stack.follow(go, &mut self.cx);
    }

    fn signal(&mut self, signal: Signal) {
        self.stack.signal(signal, &mut self.cx);
    }

    /// Lets the screen and the player know what the event has done.
    fn settle(&mut self) {
        if let Some(later) = self.cx.later {
            later.run(|| self.do_chores());
        }
        looks::follow_settings(&self.handles().preferences.get(), &mut self.cx);
        let now = (self.handles().library.revision(), self.cx.today());
        if core::mem::replace(&mut self.refreshed, now) != now {
            self.signal(Signal::Refresh);
        }
        self.signal(Signal::Settled);
        let Handles { library, live, .. } = &self.stack.handles;
        let live = &mut live.borrow_mut();
        if !self.stack.awaits_game() {
            self.links.keep_address_true(live.id(), &mut self.cx);
            self.watchers.tell(library, live, &mut self.cx);
        }
        self.storage_reports.tell(library, live, &mut self.cx);
    }
}
