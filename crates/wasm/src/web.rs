//! The app's module for the web, which shows the widget tree as HTML.

mod tree;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::cell::RefCell;

use tilewise_app::view::{Drawing, Kind};
use tilewise_app::{App, Event, Moment};

use crate::app::effects::{write_effect, write_wake};
use crate::app::events::{moment, read_event, read_launch};
use crate::app::json::{Json, UNNAMED};
use crate::app::{fields, shapes::write_drawing, store::HostStore};
use crate::boundary::{State, give};

/// The app, and what the page already shows, which is not sent again.
struct Web {
    app: App,
    tree: String,
    /// By id, the stage's first.
    drawings: Vec<(String, Drawing)>,
}

static WEB: State<Web> = State(RefCell::new(None));

/// Reads the host's event, and gives the `Reply` of `hosts/web/tree.ts`. False, with nothing done,
/// if the event cannot be read.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn call(now: f64, date: f64, zone_minutes: i32) -> bool {
    reply(&mut WEB.0.borrow_mut(), moment(now, date, zone_minutes)).map(|it| give(&it.0)).is_some()
}

fn reply(state: &mut Option<Web>, moment: Moment) -> Option<Json> {
    let event = match fields::text("type")?.as_str() {
        "launch" => {
            let app = App::launch(Box::new(HostStore), read_launch(true)?, moment);
            *state = Some(Web { app, tree: String::new(), drawings: Vec::new() });
            Event::Tick
        }
        kind => read_event(kind, state.as_ref()?.app.later())?,
    };
    let (web, mut json) = (state.as_mut()?, Json::default());
    let effects = web.app.handle(event, moment);
    json.object(UNNAMED)
        .array("effects", &effects, |json, it| write_effect(json, it, web.app.later()));
    write_wake(&mut json, web.app.wake_at(), moment.now);
    web.write_changes(&mut json);
    json.end();
    Some(json)
}

impl Web {
    fn write_changes(&mut self, json: &mut Json) {
        json.object("drawings");
        if let (Some(drawing), Some((id, shown))) =
            (self.app.moving_picture(), self.drawings.first_mut())
        {
            if drawing != *shown {
                write_drawing(json, id, &drawing);
                *shown = drawing;
            }
            json.end();
            return;
        }
        let (view, shown) = (self.app.view(), core::mem::take(&mut self.drawings));
        for widget in view.widgets() {
            let Kind::Picture { drawing, .. } = &widget.kind else { continue };
            let picture = (widget.id.clone(), drawing.clone());
            if !shown.contains(&picture) {
                write_drawing(json, &widget.id, drawing);
            }
            self.drawings.push(picture);
        }
        json.end();
        let tree = tree::write_view(&view, &self.app.bookmark());
        if tree != self.tree {
            json.raw("tree", &tree);
            self.tree = tree;
        }
    }
}
