//! The app's module for WeChat, which lays the widget tree out itself and paints it as shapes.
//! `hosts/wechat/protocol.ts` is the other side.

use alloc::{boxed::Box, format, vec::Vec};
use core::cell::RefCell;

use tilewise_app::view::{Drawing, Rect};
use tilewise_app::{App, Consent, Event, Later, Moment};
use tilewise_canvas::{Canvas, Input, Output, Window};

use crate::app::effects::{write_effect, write_wake};
use crate::app::events::{moment, read_event, read_launch};
use crate::app::fields::{length, text};
use crate::app::json::{Json, UNNAMED};
use crate::app::{shapes::write_drawing, store::HostStore};
use crate::boundary::{State, give};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The width of a character at a font size of 1.
    safe fn measure(code_point: u32, bold: bool) -> f32;
}

struct WeChat {
    canvas: Canvas,
    /// What the screen shows, which is not sent again.
    painted: Drawing,
}

static WECHAT: State<WeChat> = State(RefCell::new(None));

/// Reads the host's event, and gives a `Reply`. False, with nothing done, if it cannot be read.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn call(now: f64, date: f64, zone_minutes: i32) -> bool {
    let reply = reply(&mut WECHAT.0.borrow_mut(), moment(now, date, zone_minutes));
    reply.map(|json| give(&json.0)).is_some()
}

fn reply(state: &mut Option<WeChat>, moment: Moment) -> Option<Json> {
    let outputs = match text("type")?.as_str() {
        "launch" => {
            // The window follows in a resize, before the first tick.
            let app = App::launch(Box::new(HostStore), read_launch(false)?, moment);
            let measure = Box::new(|c: char, bold| measure(c.into(), bold));
            let canvas = Canvas::new(app, Window::default(), measure);
            *state = Some(WeChat { canvas, painted: Drawing::default() });
            Vec::new()
        }
        kind => {
            let canvas = &mut state.as_mut()?.canvas;
            canvas.handle(read_input(kind, canvas.app().later())?, moment)
        }
    };
    let (wechat, mut json) = (state.as_mut()?, Json::default());
    json.object(UNNAMED).array("outputs", outputs, |json, it| wechat.write_output(json, it));
    write_wake(&mut json, wechat.canvas.wake_at(), moment.now);
    json.end();
    Some(json)
}

impl WeChat {
    fn write_output(&mut self, json: &mut Json, output: Output) {
        match output {
            Output::App(effect) => write_effect(json, &effect, self.canvas.app().later()),
            Output::ShowKeyboard(text) => _ = json.typed("show-keyboard").text("text", &text).end(),
            Output::HideKeyboard => _ = json.typed("hide-keyboard").end(),
            Output::Paint { drawing, dark } if drawing != self.painted => {
                write_drawing(json.typed("paint"), "drawing", &drawing).flag("dark", dark).end();
                self.painted = drawing;
            }
            Output::Paint { .. } => {}
        }
    }
}

fn read_input(kind: &str, later: Option<Later>) -> Option<Input> {
    Some(match kind {
        "resize" => Input::Resize(Window {
            width: length("width")?,
            height: length("height")?,
            status_bar: length("statusBar").unwrap_or(0.0),
            safe_area: read_edges("safeArea"),
            capsule: read_edges("capsule"),
        }),
        "friends" => Input::App(Event::Friends(match text("consent")?.as_str() {
            "unasked" => Consent::Unasked,
            "given" => Consent::Given,
            "refused" => Consent::Refused,
            "failed" => Consent::Failed,
            _ => return None,
        })),
        "wheel" => Input::Wheel(length("distance")?),
        "typed" => Input::Typed(text("text")?),
        "confirmed" => Input::Confirmed(text("text")?),
        "keyboard-height" => Input::KeyboardHeight(length("height")?),
        "keyboard-closed" => Input::KeyboardClosed,
        _ => Input::App(read_event(kind, later)?),
    })
}

/// `None` where the system did not say.
fn read_edges(name: &str) -> Option<Rect> {
    let edge = |edge: &str| length(&format!("{name}.{edge}"));
    let (left, top) = (edge("left")?, edge("top")?);
    Some(Rect::new(left, top, edge("right")? - left, edge("bottom")? - top))
}
