//! The app's module for WeChat, which lays the widget tree out itself and paints it as shapes.
//! `hosts/wechat/protocol.ts` is the other side.

use alloc::{boxed::Box, string::String};
use core::cell::RefCell;

use tilewise_app::view::{Drawing, Rect};
use tilewise_app::{App, Event};
use tilewise_canvas::{Canvas, Input, Output, Window};

use crate::boundary::{HostStore, State, give, take};
use crate::effects::{write_effect, write_wake};
use crate::events::{Fields, moment, read_event, read_launch};
use crate::json::Json;
use crate::shapes::write_drawing;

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

/// Takes the staged event and gives `[effects, wake]`.
///
/// # Safety
/// `length` must be that of the staged string.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub unsafe extern "C" fn call(length: usize, now: f64, date: f64, zone_minutes: i32) {
    // SAFETY: passed on from the caller.
    let line = unsafe { take(length) };
    let moment = moment(now, date, zone_minutes);
    let mut state = WECHAT.0.borrow_mut();
    let mut json = Json::default();
    json.open().open();
    if let Some(launch) = read_launch(&line) {
        // The window follows in a resize, before the first tick.
        let app = App::launch(Box::new(HostStore), launch, moment);
        let measure = Box::new(|c: char, bold| measure(c.into(), bold));
        let canvas = Canvas::new(app, Window::default(), measure);
        *state = Some(WeChat { canvas, painted: Drawing::default() });
    } else if let Some(wechat) = state.as_mut() {
        let input = read_input(&line).unwrap_or(Input::App(Event::Tick));
        for output in wechat.canvas.handle(input, moment) {
            wechat.write_output(&mut json, output);
        }
    }
    write_wake(json.close(), state.as_ref().and_then(|wechat| wechat.canvas.wake_at()), now);
    give(&json.close().0);
}

impl WeChat {
    fn write_output(&mut self, json: &mut Json, output: Output) {
        match output {
            Output::App(effect) => write_effect(json, &effect),
            Output::ShowKeyboard(text) => _ = json.tagged("show-keyboard").text(&text).close(),
            Output::HideKeyboard => _ = json.tagged("hide-keyboard").close(),
            Output::Paint { drawing, dark } if drawing != self.painted => {
                write_drawing(json.tagged("paint"), &drawing);
                json.flag(dark).close();
                self.painted = drawing;
            }
            Output::Paint { .. } => {}
        }
    }
}

fn read_input(line: &str) -> Option<Input> {
    let mut fields = Fields(line);
    Some(match fields.word() {
        "resize" => Input::Resize(Window {
            width: fields.length()?,
            height: fields.length()?,
            status_bar: fields.length().unwrap_or(0.0),
            safe_area: read_rect(&mut fields),
            capsule: read_rect(&mut fields),
        }),
        "wheel" => Input::Wheel(fields.length()?),
        "typed" => Input::Typed(String::from(fields.0)),
        "confirmed" => Input::Confirmed(String::from(fields.0)),
        "keyboard-height" => Input::KeyboardHeight(fields.length()?),
        "keyboard-closed" => Input::KeyboardClosed,
        _ => Input::App(read_event(line)?),
    })
}

/// Always reads four fields. What the system did not report arrives as `NaN`.
fn read_rect(fields: &mut Fields) -> Option<Rect> {
    let [x, y, width, height] = [(); 4].map(|()| fields.length());
    Some(Rect::new(x?, y?, width?, height?))
}
