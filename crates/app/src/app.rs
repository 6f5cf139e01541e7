//! Routes each event to the screen on top, and follows the navigation that comes back.

mod keys;
mod links;
mod looks;
mod stack;

use alloc::{boxed::Box, vec::Vec};

use crate::context::{Context, NEXT_FRAME, earliest};
use crate::route::{Go, Route};
use crate::running::Input;
use crate::screen::{Shortcut, Signal};
use crate::session::Session;
use crate::swipe::Swipe;
use crate::view::{Drawing, Gesture, View};
use crate::{
    Effect, Event, Key, Later, Launch, Moment, Outcome, Phase, Pointer, Store, reports, sharing,
};
use links::Links;
use stack::Stack;

pub struct App {
    session: Session,
    cx: Context,
    stack: Stack,
    links: Links,
    swipe: Swipe,
    /// The last event was a tick that had only an animation to advance.
    was_frame: bool,
}

impl App {
    pub fn launch(store: Box<dyn Store>, launch: Launch, moment: Moment) -> Self {
        let query = launch.query.clone();
        let mut session = Session::open(store, launch.entropy, moment);
        let mut cx = Context::new(launch, moment);
        looks::follow_settings(session.settings(), &mut cx);
        let stack = Stack::new(&mut session, &mut cx);
        let (links, swipe) = Default::default();
        let mut app = Self { session, cx, stack, links, swipe, was_frame: false };
        // Whoever follows a link came for that game, and the play screen says how to move.
        if let Some(go) = app.links.at_launch(&query, &mut app.cx) {
            app.go(go);
            app.links.lead_to(app.session.live().meta.id);
        } else if !app.session.settings().help_seen {
            app.go(Go::Open(Route::Help));
        }
        app.settle();
        app
    }

    /// Applies an event. The first call also returns the effects of the launch.
    pub fn handle(&mut self, event: Event, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        self.session.set_time(moment);
        self.was_frame = false;
        match event {
            Event::Tick => self.tick(),
            Event::Key(key) => self.key(&key),
            Event::Pointer(pointer) => self.pointer(pointer),
            Event::Press(_) if self.swipe.swallows_press(moment.now) => {}
            Event::Press(id) => self.operate(&id, Gesture::Press),
            Event::Set(id, value) => self.operate(&id, Gesture::Pick(value)),
            Event::Type(id, text) => self.operate(&id, Gesture::Type(text)),
            Event::Back => self.go(Go::Back),
            Event::Link(query) => {
                if let Some(go) = self.links.arrived(&query, &self.session, &mut self.cx) {
                    self.go(go);
                }
            }
            Event::ShareWanted => {
                sharing::share_game(self.session.live().meta.id, &mut self.session, &mut self.cx);
            }
            Event::Hidden => {
                self.swipe = Swipe::default();
                self.session.hide();
            }
            Event::Shown | Event::StoreChanged => {
                self.session.reload_settings();
                self.session.catch_up_with_other_tabs();
            }
            Event::System(system) => self.cx.system = system,
            Event::File(bytes) => self.receive(bytes),
            Event::Paste(text) if self.stack.page().takes_text => self.signal(Signal::Pasted(text)),
            Event::Paste(text) if sharing::is_meant_for_us(&text) => {
                self.receive(text.into_bytes())
            }
            Event::Paste(_) => {}
            // The clipboard is out of reach on plain HTTP, and in WeChat without a privacy declaration.
            Event::Outcome(Outcome::CopyFailed) => self.go(Go::Open(Route::CopyByHand)),
            Event::Outcome(outcome) => reports::outcome(outcome, &mut self.cx),
            Event::Loaded => self.loaded(),
            Event::LoadFailed => {
                if self.stack.give_up_waiting() {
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
        self.stack.view(&self.session, &self.cx)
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

    /// `None` until the later part is loaded, as it is before any [`Effect::Think`].
    pub fn later(&self) -> Option<Later> {
        self.cx.later
    }

    /// When something next changes that is no screen's own.
    fn chores_at(&self) -> Option<f64> {
        let restoring = self.session.restore_in_progress().map(|_| NEXT_FRAME);
        earliest(&[restoring, self.session.reclaims_at(), self.cx.notices.wake_at()])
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
        let binding = widget.filter(|_| !self.stack.ignores_input(&self.cx));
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

    fn receive(&mut self, bytes: Vec<u8>) {
        if bytes.len() > crate::MAX_FILE_BYTES {
            return reports::outcome(Outcome::FileTooLarge, &mut self.cx);
        }
        let file = Some(Signal::File(bytes));
        self.stack.open(Route::Transfer, file, &mut self.session, &mut self.cx);
    }

    fn loaded(&mut self) {
        self.cx.later = Some(Later::loaded());
        looks::follow_settings(self.session.settings(), &mut self.cx);
        self.cx.send_waiting_job();
        self.stack.open_awaited(&mut self.session, &mut self.cx);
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
        looks::follow_settings(self.session.settings(), &mut self.cx);
        self.signal(Signal::Settled);
        self.links.keep_address_true(&self.session, &mut self.cx);
        reports::news(&mut self.session, &mut self.cx);
    }
}
