//! A screen of any type, as the stack holds it.

use alloc::{format, vec::Vec};

use tilewise_words::say;

use crate::context::Context;
use crate::element::{Bindings, Command, Element, Gesture};
use crate::route::{Go, Route};
use crate::screen::{Manner, Screen, Shortcut, Signal};
use crate::view::{Drawing, Icon, Kind, View};
use crate::widgets::icon_button;

pub(crate) enum Input<'a> {
    /// With the widget's id.
    Gesture(&'a str, Gesture),
    Shortcut(Shortcut),
    Signal(Signal),
}

/// The screen has no action for the input.
pub(crate) struct Unused;

pub(crate) trait Running {
    fn manner(&self) -> Manner;
    fn take(&mut self, input: Input, cx: &mut Context) -> Result<Option<Go>, Unused>;
    /// Fills in the page, or the dialog if it is a sheet. A `deep` page gets a way straight home.
    fn show(&self, view: &mut View, is_deep: bool, cx: &Context);
    fn wake_at(&self, cx: &Context) -> Option<f64>;
    fn moving_picture(&self, cx: &Context) -> Option<Drawing>;
    fn bookmark(&self) -> Option<Route>;
    fn ignores_input(&self, cx: &Context) -> bool;
}

/// Lays the screen out in `view`, and returns what its controls do.
fn lay_out<S: Screen>(
    screen: &S,
    view: &mut View,
    is_deep: bool,
    cx: &Context,
) -> Bindings<S::Action> {
    let (mut layout, words, mut bindings) = (screen.view(cx), cx.words, Vec::new());
    if S::MANNER.is_sheet {
        layout
            .body
            .insert(0, icon_button("close", say!(words, common.close), Icon::Close, Go::Back));
        let dialog = Element::new(Kind::Dialog { title: layout.title }, layout.body);
        (view.dialog, view.can_go_back) =
            (Some(dialog.named(S::MANNER.name).unbind(&mut bindings)), true);
        return bindings;
    }
    if !layout.title.is_empty() {
        view.title = format!("{} · {}", layout.title, view.title);
        if is_deep {
            layout.beside_title(icon_button(
                "home",
                say!(words, play.own_game),
                Icon::Close,
                Go::Home,
            ));
        }
    }
    let mut unbind = |elements: Vec<Element<S::Action>>| -> Vec<_> {
        elements.into_iter().map(|element| element.unbind(&mut bindings)).collect()
    };
    (view.header, view.body, view.aside) =
        (unbind(layout.header), unbind(layout.body), unbind(layout.aside));
    view.scenery = layout.scenery.map(|scenery| scenery.widget);
    view.stage = layout.stage.map(|stage| stage.unbind(&mut bindings));
    view.panel = layout.panel.map(|panel| panel.unbind(&mut bindings));
    (view.page, view.part) = (S::MANNER.name, layout.part);
    view.can_go_back &= !layout.is_entrance;
    bindings
}

impl<S: Screen> Running for S {
    fn manner(&self) -> Manner {
        S::MANNER
    }

    fn take(&mut self, input: Input, cx: &mut Context) -> Result<Option<Go>, Unused> {
        let command = match input {
            Input::Signal(signal) => return Ok(self.hear(signal, cx)),
            Input::Shortcut(shortcut) => self.shortcut(shortcut).map(Command::Act),
            Input::Gesture(id, gesture) => {
                let mut bindings = lay_out(self, &mut cx.blank_view(), true, cx).into_iter();
                bindings.find(|(bound, _)| bound == id).and_then(|(_, it)| it.command(gesture))
            }
        };
        Ok(match command.ok_or(Unused)? {
            Command::Go(go) => Some(go),
            Command::Act(action) => self.update(action, cx),
        })
    }

    fn show(&self, view: &mut View, is_deep: bool, cx: &Context) {
        lay_out(self, view, is_deep, cx);
    }

    fn wake_at(&self, cx: &Context) -> Option<f64> {
        Screen::wake_at(self, cx)
    }

    fn moving_picture(&self, cx: &Context) -> Option<Drawing> {
        Screen::moving_picture(self, cx)
    }

    fn bookmark(&self) -> Option<Route> {
        Screen::bookmark(self)
    }

    fn ignores_input(&self, cx: &Context) -> bool {
        Screen::ignores_input(self, cx)
    }
}
