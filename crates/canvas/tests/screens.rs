//! Every screen that pressing things can reach is usable, in every window and both languages.
//! The screens are found by exploring, so a new one is checked without a word about it here.

mod support;

use std::collections::{BTreeSet, VecDeque};

use support::{NOTCHED, Phone, SMALL, measure, window};
use tilewise_app::Event;
use tilewise_app::view::{ButtonStyle, Icon, Kind, Rect, Shape, View, Widget};
use tilewise_canvas::{Input, Role, Window};

const WINDOWS: [Window; 7] = [
    SMALL,
    window(360.0, 640.0, 24.0, 0.0),
    NOTCHED,
    window(768.0, 1024.0, 24.0, 20.0),
    window(844.0, 390.0, 0.0, 21.0),
    window(1366.0, 650.0, 0.0, 0.0),
    window(2560.0, 1440.0, 0.0, 0.0),
];
/// A query, and how many arrow keys to press before exploring.
const STARTS: [(&str, usize); 8] = [
    ("", 0),
    ("seed=1&score=1234567", 12),
    ("seed=1&size=2x4", 400),
    ("seed=1&size=3x3", 600),
    ("seed=1&size=6x6&odds=third", 12),
    ("board=aa00000000000000", 4),
    ("board=456756786789aa34", 1),
    ("seed=nonsense", 0),
];
const LEAST_TARGET: f32 = 43.99;
const LEAST_FONT: f32 = 9.5;

#[derive(Clone, Debug)]
struct Route {
    start: (&'static str, usize),
    events: Vec<Event>,
}

impl Route {
    fn follow(&self, window: Window, language: &str) -> Phone {
        let (query, keys) = self.start;
        let mut phone = Phone::new(window, language, query);
        if keys > 0 && phone.view().page == "help" {
            phone.key("Escape");
        }
        for key in ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"].iter().cycle().take(keys) {
            phone.key(key);
        }
        phone.settle();
        for event in &self.events {
            phone.send(event.clone());
            phone.settle();
        }
        phone
    }
}

/// The roles in which a widget must take input.
fn roles(widget: &Widget) -> Vec<Role> {
    match &widget.kind {
        Kind::Button { style: ButtonStyle::Assistive, .. } => vec![],
        Kind::Button { enabled: true, .. } => vec![Role::Press],
        Kind::Item { .. } if !widget.id.is_empty() => vec![Role::Press],
        Kind::Choice { options, .. } => (0..options.len()).map(Role::Set).collect(),
        Kind::Slider { value, max, .. } => vec![Role::Slide { value: *value, max: *max }],
        Kind::Field { .. } => vec![Role::Edit],
        Kind::Picture { table: Some(table), .. } if table.is_pressable() => {
            (0..table.cells.len()).map(Role::Set).collect()
        }
        _ => vec![],
    }
}

/// Views with the same outline are one screen.
fn outline(view: &View) -> String {
    let part = |widget: &&Widget| {
        let id = widget.id.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
        let cells =
            if matches!(widget.kind, Kind::Picture { .. }) { roles(widget).len() } else { 0 };
        format!("{:?}{id}{cells}", std::mem::discriminant(&widget.kind))
    };
    let parts: BTreeSet<String> = view.reachable().iter().map(part).collect();
    let page = if view.dialog.is_some() { "" } else { view.page };
    format!("{page}{parts:?}")
}

fn explore() -> Vec<Route> {
    let mut queue = VecDeque::from(STARTS.map(|start| Route { start, events: Vec::new() }));
    // Enough games for History to need pages.
    let game = |seed| {
        let presses = ["left", "down", "right"].map(|id| Event::Press(id.into()));
        [Event::Link(format!("seed={seed}"))].into_iter().chain(presses)
    };
    let pages = ["menu".into(), format!("menu-{}", Icon::Clock as usize)].map(Event::Press);
    queue.push_back(Route {
        start: STARTS[1],
        events: (2..30).flat_map(game).chain(pages).collect(),
    });
    let (mut seen, mut routes) = (BTreeSet::new(), Vec::new());
    while let Some(route) = queue.pop_front() {
        let view = route.follow(NOTCHED, "en").view();
        if !seen.insert(outline(&view)) {
            continue;
        }
        for widget in view.reachable() {
            for role in roles(widget).into_iter().take(6) {
                let id = widget.id.clone();
                let event = match role {
                    Role::Set(value) | Role::Slide { max: value, .. } => Event::Set(id, value),
                    Role::Edit => Event::Type(id, "not what was asked for\n".repeat(40)),
                    _ => Event::Press(id),
                };
                queue.push_back(Route { events: [&route.events[..], &[event]].concat(), ..route });
            }
        }
        routes.push(route);
    }
    routes
}

fn unzoomed(it: Window, zoom: f32) -> Window {
    let shrink = |it: Rect| Rect::new(it.x / zoom, it.y / zoom, it.width / zoom, it.height / zoom);
    let [width, height, status_bar] = [it.width, it.height, it.status_bar].map(|it| it / zoom);
    let [safe_area, capsule] = [it.safe_area, it.capsule].map(|it| it.map(shrink));
    Window { width, height, status_bar, safe_area, capsule }
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let width = (a.x + a.width).min(b.x + b.width) - x;
    let height = (a.y + a.height).min(b.y + b.height) - y;
    (width > 0.01 && height > 0.01).then_some(Rect::new(x, y, width, height))
}

fn lies_in(inner: Rect, outer: Rect) -> bool {
    overlap(inner, outer)
        .is_some_and(|both| both.width > inner.width - 0.1 && both.height > inner.height - 0.1)
}

/// Scrolls from top to bottom. At some point each control must be wholly there to touch.
fn check_targets(phone: &mut Phone, window: Window) -> Result<(), String> {
    let (safe, capsule) = (window.safe_area.unwrap(), window.capsule.unwrap());
    let view = phone.view();
    let wanted = |widget| roles(widget).into_iter().map(move |role| (widget, role));
    let mut missing: Vec<(&Widget, Role)> = view.reachable().into_iter().flat_map(wanted).collect();
    loop {
        let targets = phone.canvas.targets();
        for target in targets.iter().filter(|target| target.role != Role::Dismiss) {
            let Rect { x, y, width, height } = target.rect;
            // A chart's columns are parts of one control, as the places on a slider are.
            let is_chart = view.reachable().iter().any(|widget| {
                widget.id == target.id
                    && matches!(widget.kind, Kind::Picture { .. })
                    && view.stage.as_ref() != Some(widget)
            });
            if height < LEAST_TARGET || width < LEAST_TARGET && !is_chart {
                return Err(format!("too small: {target:?}"));
            }
            let spots = [0.02, 0.26, 0.5, 0.74, 0.98];
            let lands = |(across, down): (f32, f32)| {
                phone.canvas.target_at(x + width * across, y + height * down) == Some(target)
            };
            let is_bare = spots.iter().flat_map(|&a| spots.map(|b| (a, b))).all(lands);
            if is_bare && lies_in(target.rect, safe) && overlap(target.rect, capsule).is_none() {
                missing.retain(|(widget, role)| (&widget.id, *role) != (&target.id, target.role));
            }
        }
        check_texts(phone, window)?;
        let before = phone.drawing.clone();
        phone.input(Input::Wheel(24.0));
        phone.wait(0.0);
        if phone.drawing == before {
            break;
        }
    }
    missing
        .first()
        .map_or(Ok(()), |(widget, role)| Err(format!("out of reach: {} {role:?}", widget.id)))
}

/// The visible part of each text outside the pictures.
fn collect_texts(
    shapes: &[Shape],
    origin: (f32, f32),
    clip: Rect,
    texts: &mut Vec<(String, f32, Rect)>,
) {
    let placed =
        |rect: Rect| overlap(Rect { x: rect.x + origin.0, y: rect.y + origin.1, ..rect }, clip);
    for shape in shapes {
        match shape {
            Shape::Box { rect, color, .. } if color.0 as u8 >= 0x80 => {
                if let Some(cover) = placed(*rect) {
                    texts.retain(|text| overlap(text.2, cover).is_none());
                }
            }
            Shape::Text { text, x, y, size, max_width, align, bold, .. } => {
                let natural = text.chars().map(|c| measure(c, *bold) * size).sum::<f32>();
                let width = natural.min(*max_width);
                let size = size * width / natural;
                let left = x - width * [0.0, 0.5, 1.0][*align as usize];
                let rect = placed(Rect::new(left, y - size / 2.0, width, size));
                texts.extend(rect.map(|rect| (text.clone(), size, rect)));
            }
            Shape::Group { rect, scale: 1.0, shapes, .. } => {
                if let Some(clip) = placed(*rect) {
                    collect_texts(shapes, (origin.0 + rect.x, origin.1 + rect.y), clip, texts);
                }
            }
            _ => {}
        }
    }
}

fn check_texts(phone: &Phone, window: Window) -> Result<(), String> {
    let mut texts = Vec::new();
    collect_texts(&phone.drawing.shapes, (0.0, 0.0), Rect::new(-1e4, -1e4, 2e4, 2e4), &mut texts);
    // Gained points float over their figure by design.
    texts.retain(|(text, ..)| !text.starts_with('+'));
    assert!(!texts.is_empty());
    for (index, (text, size, rect)) in texts.iter().enumerate() {
        let fault = if let Some(other) =
            texts[..index].iter().find(|it| overlap(it.2, *rect).is_some())
        {
            format!("overlaps {:?}", other.0)
        } else if !lies_in(*rect, Rect::new(0.0, window.status_bar, window.width, window.height)) {
            "leaves the window".into()
        } else if overlap(*rect, window.capsule.unwrap()).is_some() {
            "lies under the capsule".into()
        } else if *size < LEAST_FONT {
            format!("shrinks to {size}")
        } else {
            continue;
        };
        return Err(format!("{text:?} {fault}"));
    }
    Ok(())
}

fn check_stage(phone: &Phone, window: Window) -> Result<(), String> {
    let Some(Widget { kind: Kind::Picture { drawing, .. }, .. }) = phone.view().stage else {
        return Ok(());
    };
    let place = phone.drawing.shapes.iter().find_map(|shape| match shape {
        Shape::Group { rect, shapes, .. } if *shapes == drawing.shapes => Some(*rect),
        _ => None,
    });
    let is_clear = |rect: &Rect| {
        lies_in(*rect, window.safe_area.unwrap())
            && overlap(*rect, window.capsule.unwrap()).is_none()
    };
    let fits = place.filter(is_clear).is_some_and(|rect| rect.width >= 160.0);
    fits.then_some(()).ok_or(format!("the stage is at {place:?}"))
}

#[test]
fn every_screen_is_usable_everywhere() {
    let routes = explore();
    let pages: BTreeSet<_> =
        routes.iter().map(|route| route.follow(SMALL, "en").view().page).collect();
    println!("{} screens on the pages {pages:?}", routes.len());
    assert!(routes.len() >= 55 && pages.len() >= 12, "the search ended early");

    let mut faults = Vec::new();
    for route in &routes {
        for (window, language) in WINDOWS.iter().flat_map(|&it| [(it, "en"), (it, "zh_CN")]) {
            let mut phone = route.follow(window, language);
            let window = unzoomed(window, phone.zoom());
            if let Err(fault) =
                check_stage(&phone, window).and_then(|()| check_targets(&mut phone, window))
            {
                faults.push(format!(
                    "{}x{} {language}: {fault}, after {route:?}",
                    window.width, window.height
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
