//! A screen of any type, as the stack holds it.

use alloc::boxed::Box;

use crate::Later;
use crate::context::Context;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Shortcut, Signal};
use crate::session::Session;
use crate::view::{Binding, Drawing, Gesture};

pub(crate) enum Input {
    Widget(Binding, Gesture),
    Shortcut(Shortcut),
    Signal(Signal),
}

/// The screen has no action for the input.
pub(crate) struct Unused;

pub(crate) trait Running {
    fn manner(&self) -> Manner;
    fn take(
        &mut self,
        input: Input,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Option<Go>, Unused>;
    fn view(&self, session: &Session, cx: &Context) -> Layout;
    fn wake_at(&self, cx: &Context) -> Option<f64>;
    fn moving_picture(&self, session: &Session, cx: &Context) -> Option<Drawing>;
    fn bookmark(&self) -> Option<Route>;
    fn ignores_input(&self, cx: &Context) -> bool;
}

/// Which part of the app a screen's code ships in.
trait Part: Copy + 'static {
    fn holds<R>(self, code: impl FnOnce() -> R) -> R;
}

impl Part for () {
    fn holds<R>(self, code: impl FnOnce() -> R) -> R {
        code()
    }
}

impl Part for Later {
    fn holds<R>(self, code: impl FnOnce() -> R) -> R {
        self.run(code)
    }
}

/// A screen that comes with the first board.
pub(crate) fn first(screen: impl Screen) -> Option<Box<dyn Running>> {
    Some(Box::new(((), screen)))
}

pub(crate) fn later<S: Screen>(
    part: Later,
    open: impl FnOnce() -> Option<S>,
) -> Option<Box<dyn Running>> {
    part.run(|| Some(Box::new((part, open()?)) as Box<dyn Running>))
}

impl<P: Part, S: Screen> Running for (P, S) {
    fn manner(&self) -> Manner {
        S::MANNER
    }

    fn take(
        &mut self,
        input: Input,
        session: &mut Session,
        cx: &mut Context,
    ) -> Result<Option<Go>, Unused> {
        let (part, screen) = self;
        part.holds(|| {
            let action = match input {
                Input::Signal(signal) => return Ok(screen.hear(signal, session, cx)),
                Input::Shortcut(shortcut) => screen.shortcut(shortcut),
                Input::Widget(binding, gesture) => binding.action(&gesture),
            };
            Ok(screen.update(action.ok_or(Unused)?, session, cx))
        })
    }

    fn view(&self, session: &Session, cx: &Context) -> Layout {
        self.0.holds(|| self.1.view(session, cx))
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        self.1.wake_at(cx)
    }

    fn moving_picture(&self, session: &Session, cx: &Context) -> Option<Drawing> {
        self.0.holds(|| self.1.moving_picture(session, cx))
    }

    fn bookmark(&self) -> Option<Route> {
        self.1.bookmark()
    }

    fn ignores_input(&self, cx: &Context) -> bool {
        self.1.ignores_input(cx)
    }
}
