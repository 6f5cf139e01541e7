//! The app's module for WeChat, which lays the widget tree out itself and paints it as shapes.

use alloc::{boxed::Box, vec::Vec};
use core::cell::RefCell;

use serde::Serialize;
use tilewise_app::Moment;
use tilewise_app::view::Drawing;
use tilewise_canvas::{Canvas, Input, Output, Window};

use crate::app::{fields, json, launch, moment, wake};
use crate::boundary::{State, give};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The width of a character at a font size of 1.
    safe fn measure(code_point: u32, bold: bool) -> f32;
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WeChatReply"))]
pub struct Reply {
    outputs: Vec<Output>,
    /// Milliseconds until the next tick: 0 for the next frame, and none for never.
    wake: Option<u32>,
}

struct WeChat {
    canvas: Canvas,
    /// What the screen shows, which is not sent again.
    painted: Drawing,
}

static WECHAT: State<WeChat> = State(RefCell::new(None));

/// Reads the host's event, and gives a [`Reply`]. False, with nothing done, if it cannot be read.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn call(now: f64, date: f64, zone_minutes: i32) -> bool {
    let reply = reply(&mut WECHAT.0.borrow_mut(), moment(now, date, zone_minutes));
    reply.map(|reply| give(&json::write(&reply))).is_some()
}

fn reply(state: &mut Option<WeChat>, moment: Moment) -> Option<Reply> {
    let (mut outputs, wechat) = match state {
        Some(wechat) => {
            let input = fields::read().map(Input::App).or_else(fields::read)?;
            (wechat.canvas.handle(input, moment), wechat)
        }
        None => {
            // The window follows in a resize, before the first tick.
            let measure = Box::new(|c: char, bold| measure(c.into(), bold));
            let canvas = Canvas::new(launch(moment)?, Window::default(), measure);
            (Vec::new(), state.insert(WeChat { canvas, painted: Drawing::default() }))
        }
    };
    outputs.retain(|output| match output {
        Output::Paint { drawing, .. } if *drawing == wechat.painted => false,
        Output::Paint { drawing, .. } => {
            wechat.painted = drawing.clone();
            true
        }
        _ => true,
    });
    Some(Reply { outputs, wake: wake(wechat.canvas.wake_at(), moment.now) })
}
