//! The app and its surface, as one thing for a host to drive.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tilewise_app::view::{Drawing, Kind};
use tilewise_app::{App, Effect, Event, Moment, Phase, Pointer};

use crate::block::{Role, Target};
use crate::surface::Surface;
use crate::text::Measure;
use crate::window::Window;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    tag = "type",
    content = "value",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Input {
    Resize(Window),
    /// A mouse wheel's distance, downwards.
    Wheel(f32),
    /// The whole text in the system's keyboard.
    Typed(String),
    /// The same, when the player confirms it.
    Confirmed(String),
    KeyboardHeight(f32),
    KeyboardClosed,
    /// Pointers and keys work the controls, and everything goes on to the app. A host sends the
    /// event bare.
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "typescript", ts(untagged))]
    App(Event),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    tag = "type",
    content = "value",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Output {
    /// Opens the system's keyboard on this text.
    ShowKeyboard(String),
    HideKeyboard,
    /// The whole window, and whether its theme is dark. Only a tick paints.
    Paint {
        drawing: Drawing,
        dark: bool,
    },
    #[serde(untagged)]
    App(Effect),
}

pub struct Canvas {
    app: App,
    surface: Surface,
    /// Input only asks for a frame, so a burst of touches costs one layout.
    stale: bool,
}

impl Canvas {
    pub fn new(app: App, window: Window, measure: Measure) -> Self {
        Self { app, surface: Surface::new(window, measure), stale: true }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Everything that takes input in the last frame, including what is scrolled out of sight.
    /// Places are in the units of the drawing, which a large window magnifies.
    pub fn targets(&self) -> Vec<Target> {
        self.surface.targets()
    }

    /// What a touch at that place in the drawing would land on.
    pub fn target_at(&self, x: f32, y: f32) -> Option<&Target> {
        self.surface.target_at(x, y)
    }

    /// As [`App::wake_at`].
    pub fn wake_at(&self) -> Option<f64> {
        if self.stale || self.surface.is_moving() { Some(0.0) } else { self.app.wake_at() }
    }

    pub fn handle(&mut self, input: Input, moment: Moment) -> Vec<Output> {
        let paints = input == Input::App(Event::Tick);
        let mut outputs = Vec::new();
        for event in self.translate(input, moment.now, &mut outputs) {
            outputs.extend(self.app.handle(event, moment).into_iter().map(Output::App));
        }
        self.stale = !paints;
        if paints {
            self.paint(moment.now, &mut outputs);
        }
        outputs
    }

    fn paint(&mut self, now: f64, outputs: &mut Vec<Output>) {
        let (view, surface) = (self.app.view(), &mut self.surface);
        let drawing = surface.draw(&view, now);
        outputs.push(Output::Paint { drawing, dark: view.palette.dark });
        if surface.editing.as_ref().is_some_and(|id| surface.find(id, Role::Edit).is_none()) {
            self.stop_editing(outputs);
        }
    }

    fn translate(&mut self, input: Input, now: f64, outputs: &mut Vec<Output>) -> Vec<Event> {
        let surface = &mut self.surface;
        let mut events = Vec::new();
        match input {
            Input::App(Event::Pointer(pointer)) => {
                let used = surface.point(pointer, now);
                let is_on_control = surface.touch.held().is_some();
                // A page that takes swipes and also scrolls takes them only on its stage.
                if !(pointer.phase == Phase::Down
                    && surface.scrolls_at(pointer)
                    && self.app.view().swipes)
                {
                    events.push(Event::Pointer(Pointer { is_on_control, ..pointer }));
                }
                events.extend(used.and_then(|target| self.operate(target, outputs)));
            }
            // A PC reports the keys that are typed into a field as well.
            Input::App(Event::Key(_)) if surface.editing.is_some() => {}
            Input::App(Event::Key(key)) if !key.command && key.code == "Tab" => {
                surface.tab(key.shift);
            }
            Input::App(Event::Key(key)) => match surface.key(&key, &self.app.view()) {
                Some(target) if !key.command => events.extend(self.operate(target, outputs)),
                _ if !self.app.view().swipes && surface.scroll_by_key(&key) => {}
                _ => events.push(Event::Key(key)),
            },
            Input::App(event) => {
                if event == Event::Hidden {
                    surface.touch.cancel();
                }
                events.push(event);
            }
            Input::Resize(window) => {
                surface.window = window;
                events.push(Event::Wide(window.has_room_aside()));
            }
            Input::Wheel(distance) => surface.wheel(distance),
            Input::Typed(text) => {
                events.extend(surface.editing.clone().map(|id| Event::Type(id, text)));
            }
            Input::Confirmed(text) => {
                if let Some(id) = surface.editing.take() {
                    events.extend([Event::Type(id.clone(), text), Event::Press(id)]);
                }
            }
            Input::KeyboardHeight(height) => surface.keyboard_height = height,
            Input::KeyboardClosed => surface.editing = None,
        }
        events
    }

    fn operate(
        &mut self,
        Target { id, role, .. }: Target,
        outputs: &mut Vec<Output>,
    ) -> Option<Event> {
        if role != Role::Edit && self.surface.editing.is_some() {
            self.stop_editing(outputs);
            // A tap beside the dialog was meant to put the keyboard away, not to lose the text.
            if role == Role::Dismiss {
                return None;
            }
        }
        match role {
            Role::Press => Some(Event::Press(id)),
            Role::Set(value) | Role::Slide { value, .. } => Some(Event::Set(id, value)),
            Role::Dismiss => Some(Event::Back),
            Role::Edit => {
                let view = self.app.view();
                let field = view.reachable().into_iter().find(|widget| widget.id == id)?;
                if let Kind::Field { value, .. } = &field.kind {
                    outputs.push(Output::ShowKeyboard(value.clone()));
                    self.surface.editing = Some(id);
                }
                None
            }
        }
    }

    fn stop_editing(&mut self, outputs: &mut Vec<Output>) {
        self.surface.editing = None;
        outputs.push(Output::HideKeyboard);
    }
}
