//! The app's module for the web, which shows the widget tree as HTML.

mod tree;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::cell::RefCell;

use tilewise_app::view::{Drawing, Kind};
use tilewise_app::{App, Event};

use crate::boundary::{HostStore, State, give, take};
use crate::effects::{write_effect, write_wake};
use crate::events::{moment, read_event, read_launch};
use crate::json::Json;
use crate::shapes::write_drawing;

/// The app, and what the page already shows, which is not sent again.
struct Web {
    app: App,
    tree: String,
    drawings: Vec<(String, Drawing)>,
}

static WEB: State<Web> = State(RefCell::new(None));

/// Takes the staged event and gives `[effects, wake, tree or null, changed drawings]`.
///
/// # Safety
/// `length` must be that of the staged string.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub unsafe extern "C" fn call(length: usize, now: f64, date: f64, zone_minutes: i32) {
    // SAFETY: passed on from the caller.
    let line = unsafe { take(length) };
    let moment = moment(now, date, zone_minutes);
    let mut state = WEB.0.borrow_mut();
    if let Some(launch) = read_launch(&line) {
        let app = App::launch(Box::new(HostStore), launch, moment);
        *state = Some(Web { app, tree: String::new(), drawings: Vec::new() });
    }
    let Some(web) = state.as_mut() else { return };

    let mut json = Json::default();
    json.open().open();
    for effect in &web.app.handle(read_event(&line).unwrap_or(Event::Tick), moment) {
        write_effect(&mut json, effect);
    }
    write_wake(json.close(), web.app.wake_at(), now);
    web.write_changes(&mut json);
    give(&json.close().0);
}

impl Web {
    fn write_changes(&mut self, json: &mut Json) {
        let view = self.app.view();
        let tree = tree::write_view(&view);
        json.raw(if tree == self.tree { "null" } else { &tree });
        self.tree = tree;

        let shown = core::mem::take(&mut self.drawings);
        json.open();
        for widget in view.widgets() {
            let Kind::Picture { drawing, .. } = &widget.kind else { continue };
            let picture = (widget.id.clone(), drawing.clone());
            if !shown.contains(&picture) {
                write_drawing(json.tagged(&widget.id), drawing);
                json.close();
            }
            self.drawings.push(picture);
        }
        json.close();
    }
}
