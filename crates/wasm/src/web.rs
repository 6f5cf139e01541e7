//! The app's module for the web, which shows the widget tree as HTML.

use alloc::{string::String, vec::Vec};
use core::cell::RefCell;

use serde::Serialize;
use tilewise_app::view::{Drawing, Kind, View};
use tilewise_app::{App, Effect, Event, Moment};

use crate::app::{fields, json, launch, moment, wake};
use crate::boundary::{State, give};

/// The tree and the drawings are sent only when they have changed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WebReply"))]
pub struct Reply {
    effects: Vec<Effect>,
    /// Milliseconds until the next tick: 0 for the next frame, and none for never.
    wake: Option<u32>,
    tree: Option<Tree>,
    /// Each with its picture's id.
    drawings: Vec<(String, Drawing)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Tree {
    view: View,
    bookmark: String,
}

/// The app, and what the page already shows.
struct Web {
    app: App,
    tree: String,
    /// By id, the stage's first.
    drawings: Vec<(String, Drawing)>,
}

static WEB: State<Web> = State(RefCell::new(None));

/// Reads the host's event, and gives a [`Reply`]. False, with nothing done, if it cannot be read.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn call(now: f64, date: f64, zone_minutes: i32) -> bool {
    let reply = reply(&mut WEB.0.borrow_mut(), moment(now, date, zone_minutes));
    reply.map(|reply| give(&json::write(&reply))).is_some()
}

fn reply(state: &mut Option<Web>, moment: Moment) -> Option<Reply> {
    let (event, web) = match state {
        Some(web) => (fields::read()?, web),
        None => {
            let web = Web { app: launch(moment)?, tree: String::new(), drawings: Vec::new() };
            (Event::Tick, state.insert(web))
        }
    };
    let effects = web.app.handle(event, moment);
    let (tree, drawings) = web.changes();
    Some(Reply { effects, wake: wake(web.app.wake_at(), moment.now), tree, drawings })
}

impl Web {
    fn changes(&mut self) -> (Option<Tree>, Vec<(String, Drawing)>) {
        let mut changed = Vec::new();
        if let (Some(drawing), Some(shown)) = (self.app.moving_picture(), self.drawings.first_mut())
        {
            if drawing != shown.1 {
                shown.1 = drawing;
                changed.push(shown.clone());
            }
            return (None, changed);
        }
        let tree = Tree { view: self.app.view(), bookmark: self.app.bookmark() };
        let shown = core::mem::take(&mut self.drawings);
        for widget in tree.view.widgets() {
            let Kind::Picture { drawing, .. } = &widget.kind else { continue };
            let picture = (widget.id.clone(), drawing.clone());
            if !shown.contains(&picture) {
                changed.push(picture.clone());
            }
            self.drawings.push(picture);
        }
        let shown = core::mem::replace(&mut self.tree, json::write(&tree));
        ((shown != self.tree).then_some(tree), changed)
    }
}
