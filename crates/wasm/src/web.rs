//! The app's module for the web, which shows the widget tree as HTML.

use alloc::{string::String, vec::Vec};
use core::cell::RefCell;

use serde::Serialize;
use tilewise_app::view::{Drawing, Shape, View};
use tilewise_app::{App, Effect, Event, Moment, Opening};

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
    drawings: Vec<(String, Redrawing)>,
    /// For the next visit. It comes whenever the page is hidden.
    opening: Option<Opening>,
}

/// A drawing without the shapes that its picture has in the same places already.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Redrawing {
    width: f32,
    height: f32,
    shapes: Vec<Option<Shape>>,
}

impl Redrawing {
    fn of(drawing: &Drawing, shown: Option<&Drawing>) -> Option<Self> {
        let mut old = shown.map_or(&[][..], |shown| &shown.shapes).iter();
        let shapes =
            drawing.shapes.iter().map(|new| (old.next() != Some(new)).then(|| new.clone()));
        let (width, height) = (drawing.width, drawing.height);
        (shown != Some(drawing)).then(|| Self { width, height, shapes: shapes.collect() })
    }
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
    let is_hidden = matches!(event, Event::Hidden);
    let effects = web.app.handle(event, moment);
    let (tree, drawings) = web.changes();
    let opening = is_hidden.then(|| web.app.opening());
    Some(Reply { effects, wake: wake(web.app.wake_at(), moment.now), tree, drawings, opening })
}

impl Web {
    fn changes(&mut self) -> (Option<Tree>, Vec<(String, Redrawing)>) {
        if let (Some(drawing), Some((id, shown))) =
            (self.app.moving_picture(), self.drawings.first_mut())
        {
            let change = Redrawing::of(&drawing, Some(shown)).map(|change| (id.clone(), change));
            *shown = drawing;
            return (None, change.into_iter().collect());
        }
        let tree = Tree { view: self.app.view(), bookmark: self.app.bookmark() };
        let (shown, mut changed) =
            (core::mem::replace(&mut self.drawings, tree.view.drawings()), Vec::new());
        for (id, drawing) in &self.drawings {
            let old = shown.iter().find(|(other, _)| other == id).map(|(_, old)| old);
            changed.extend(Redrawing::of(drawing, old).map(|change| (id.clone(), change)));
        }
        let shown = core::mem::replace(&mut self.tree, json::write(&tree));
        ((shown != self.tree).then_some(tree), changed)
    }
}
