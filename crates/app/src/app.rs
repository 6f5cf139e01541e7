//! Routes each event to the screen on top, and follows the navigation that comes back.

mod inbox;
mod keys;
mod links;
mod looks;
mod stack;
mod taps;
mod watchers;

use alloc::{boxed::Box, format, vec::Vec};

use crate::calendar::Day;
use crate::context::{Context, Medium, NEXT_FRAME, Parcel, earliest};
use crate::route::{Go, Route};
use crate::running::Input;
use crate::screen::{Shortcut, Signal};
use crate::session::Session;
use crate::swipe::Swipe;
use crate::view::{Drawing, Gesture, Kind, View};
use crate::{
    Effect, Event, Key, Later, Launch, Moment, Outcome, Phase, Pointer, Store, reports, sharing,
};
use links::Links;
use stack::Stack;
use taps::Taps;
use watchers::Watchers;

pub struct App {
    session: Session,
    cx: Context,
    stack: Stack,
    links: Links,
    swipe: Swipe,
    taps: Taps,
    watchers: Watchers,
    /// The pages to open again, once the later part has come.
    bookmark: Vec<u8>,
    /// The session's count of changes, and the day, as the page last heard of them.
    refreshed: (u32, Day),
    /// The last event was a tick that had only an animation to advance.
    was_frame: bool,
}

impl App {
    pub fn launch(store: Box<dyn Store>, launch: Launch, moment: Moment) -> Self {
        let (query, bookmark) = (launch.query.clone(), launch.bookmark.clone());
        let mut session = Session::open(store, launch.entropy, launch.brand.rules, moment);
        let mut cx = Context::new(launch, moment);
        looks::follow_settings(session.settings(), &mut cx);
        let stack = Stack::new(&mut session, &mut cx);
        let ((links, swipe, taps, watchers), refreshed) = (Default::default(), (0, cx.today()));
        let mut app = Self {
            session,
            cx,
            stack,
            links,
            swipe,
            taps,
            watchers,
            bookmark,
            refreshed,
            was_frame: false,
        };
        // Whoever follows a link came for that game, and the play screen says how to move.
        if let Some(go) = app.links.at_launch(&query, &mut app.cx) {
            app.go(go);
            app.links.lead_to(app.session.live().meta.id);
            app.session.pin_live_game();
        } else if !app.session.settings().help_seen {
            app.go(Go::Open(Route::Help));
        }
        if !app.bookmark.is_empty() {
            app.cx.ask(Effect::Load);
        }
        app.settle();
        app
    }

    /// Applies an event. The first call also returns the effects of the launch.
    pub fn handle(&mut self, event: Event, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        self.session.set_time(moment);
        self.was_frame = false;
        if matches!(event, Event::Key(_) | Event::Press(_) | Event::Back | Event::LoadFailed) {
            self.bookmark.clear();
        }
        match event {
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
                if let Some(go) = self.links.arrived(&query, &self.session, &mut self.cx) {
                    self.go(go);
                }
            }
            Event::ShareWanted => self.cx.share_live_game(Medium::Message),
            Event::Hidden => {
                self.swipe = Swipe::default();
                self.session.hide();
                sharing::offer_scores(&mut self.session, &mut self.cx);
                self.session.come_forward();
            }
            Event::Shown => {
                self.session.reread();
                self.session.come_forward();
            }
            Event::StoreChanged => self.session.reread(),
            Event::System(system) => self.cx.system = system,
            Event::Wide(is_wide) => {
                self.cx.is_wide = is_wide;
                is_wide.then(|| self.cx.need_later());
            }
            Event::Friends(consent) => self.cx.friends = Some(consent),
            Event::File(bytes) => self.cx.receive(Parcel { bytes, is_file: true }),
            Event::Paste(text) => self.cx.receive(Parcel { bytes: text.into(), is_file: false }),
            // The clipboard is out of reach on plain HTTP, and in WeChat without a privacy declaration.
            Event::Outcome(Outcome::CopyFailed) => self.go(Go::Open(Route::CopyByHand)),
            Event::Outcome(Outcome::Copied) if self.cx.card.is_some() => {
                self.go(Go::Open(Route::Shared { is_copied: true }));
            }
            Event::Outcome(outcome) => reports::outcome(outcome, &mut self.cx),
            Event::Loaded => self.loaded(),
            Event::LoadFailed => {
                let was_sharing = self.cx.wants_to_share.take().is_some();
                if self.stack.give_up_waiting() || was_sharing || !self.cx.parcels.is_empty() {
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
        self.settle();
        let effects = self.cx.take_effects();
        self.was_frame &= effects.is_empty();
        effects
    }

    /// The screen as of the last event.
    pub fn view(&self) -> View {
        let mut view = self.stack.view(&self.session, &self.cx);
        // A reloaded page is on its way, and keeps its step in the browser's history: a browser
        // may skip one that was added without a gesture.
        view.can_go_back |= !self.bookmark.is_empty();
        view
    }

    /// The stage's picture, if the last event changed nothing else. It spares a host the whole view.
    pub fn moving_picture(&self) -> Option<Drawing> {
        self.was_frame.then(|| self.stack.moving_picture(&self.session, &self.cx))?
    }

    /// When to send the next [`Event::Tick`]. A time that has come means the next frame, and
    /// `None` that nothing moves.
    pub fn wake_at(&self) -> Option<f64> {
        earliest(&[self.stack.wake_at(&self.cx), self.chores_at()])
    }

    /// What [`Launch::bookmark`] should be, were the page reloaded now.
    pub fn bookmark(&self) -> Vec<u8> {
        match (self.cx.later, self.stack.bookmarks()) {
            (Some(later), routes) if !routes.is_empty() => {
                later.run(|| tilewise_jobs::pack(&routes))
            }
            _ => self.bookmark.clone(),
        }
    }

    /// `None` until the later part is loaded, as it is before any [`Effect::Think`].
    pub fn later(&self) -> Option<Later> {
        self.cx.later
    }

    /// When something next changes that is no screen's own.
    fn chores_at(&self) -> Option<f64> {
        let restoring = self.session.restore_in_progress().map(|_| NEXT_FRAME);
        let timer = self.session.timer_ticks_at();
        earliest(&[restoring, timer, self.session.reclaims_at(), self.cx.notices.wake_at()])
    }

    fn tick(&mut self) {
        let has_chores = self.chores_at().is_some_and(|at| at <= self.cx.now());
        self.was_frame = !has_chores && !self.stack.is_waiting();
        self.cx.notices.expire(self.cx.now());
        if let Some(later) = self.cx.later {
            later.run(|| self.session.restore_more());
        }
        self.session.reclaim_if_due();
        self.signal(Signal::Tick);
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
        let is_used = self.stack.give(Input::Shortcut(shortcut), &mut self.session, &mut self.cx);
        if !is_used && shortcut == Shortcut::Escape {
            self.go(Go::Back);
        }
        is_used
    }

    fn pointer(&mut self, pointer: Pointer) {
        // Tracked everywhere, so that a finger lifted over a sheet is not taken to be still down.
        self.taps.track(pointer, self.cx.now());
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
        let binding = widget.filter(|_| is_meant && !self.stack.ignores_input(&self.cx));
        let mut binding = binding.and_then(|widget| widget.binding_for(&gesture));
        if matches!(gesture, Gesture::Press) {
            binding = binding.and_then(|binding| self.cx.notices.press(binding));
        }
        let Some(binding) = binding else { return };
        match binding.action(&gesture) {
            Some(go) => self.go(go),
            None => {
                self.stack.give(Input::Widget(binding, gesture), &mut self.session, &mut self.cx);
            }
        }
    }

    fn open_parcels(&mut self) {
        for parcel in core::mem::take(&mut self.cx.parcels) {
            match self.cx.later {
                _ if parcel.bytes.len() > crate::MAX_FILE_BYTES => {
                    reports::outcome(Outcome::FileTooLarge, &mut self.cx);
                }
                Some(later) => {
                    later.run(|| {
                        inbox::deliver(parcel, &mut self.stack, &mut self.session, &mut self.cx)
                    });
                }
                None => self.cx.parcels.push(parcel),
            }
        }
    }

    fn loaded(&mut self) {
        self.cx.later = Some(Later::loaded());
        looks::follow_settings(self.session.settings(), &mut self.cx);
        self.cx.send_waiting_job();
        reports::withdraw_page_failure(&mut self.cx);
        self.stack.open_awaited(&mut self.session, &mut self.cx);
        let bookmark = core::mem::take(&mut self.bookmark);
        let routes: Option<Vec<Route>> = Later::loaded().run(|| tilewise_jobs::unpack(&bookmark));
        routes.into_iter().flatten().for_each(|route| self.go(Go::Open(route)));
    }

    fn engine_failed(&mut self) {
        if self.cx.engine_failed() {
            self.signal(Signal::EngineFailed);
            reports::engine_failure(&mut self.cx);
        }
    }

    fn go(&mut self, go: Go) {
        self.stack.follow(go, &mut self.session, &mut self.cx);
    }

    fn signal(&mut self, signal: Signal) {
        self.stack.signal(signal, &mut self.session, &mut self.cx);
    }

    /// Lets the screen and the player know what the event has done to the session.
    fn settle(&mut self) {
        self.open_parcels();
        if let Some(later) = self.cx.later
            && let Some(medium) = self.cx.wants_to_share.take()
        {
            later.run(|| sharing::share_live_game(medium, &mut self.session, &mut self.cx));
        }
        looks::follow_settings(self.session.settings(), &mut self.cx);
        let now = (self.session.shelf_changes(), self.cx.today());
        if core::mem::replace(&mut self.refreshed, now) != now {
            self.signal(Signal::Refresh);
        }
        self.signal(Signal::Settled);
        self.links.keep_address_true(&self.session, &mut self.cx);
        self.watchers.tell(&mut self.session, &mut self.cx);
        reports::news(&mut self.session, &mut self.cx);
    }
}
