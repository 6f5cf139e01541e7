//! Reaching the controls by keyboard, on a PC.

use alloc::vec::Vec;

use tilewise_app::Key;
use tilewise_app::view::{ButtonStyle, Kind, Palette, Shape, View, Widget};

use crate::block::{Role, Target, bottom, inset, right};
use crate::scene::Scene;

/// The control after or before `focus`, going round at the ends.
pub(crate) fn next(scene: &Scene, focus: Option<&Target>, backwards: bool) -> Option<Target> {
    let mut stops: Vec<&Target> = scene.targets().map(|(_, target)| target).collect();
    stops.retain(|stop| stop.role != Role::Dismiss);
    if backwards {
        stops.reverse();
    }
    let at = focus.and_then(|focus| stops.iter().position(|stop| stop.is(&focus.id, focus.role)));
    at.and_then(|at| stops.get(at + 1)).or(stops.first()).copied().cloned()
}

/// The use that `key` makes of the control in focus, if any.
pub(crate) fn operate(focus: &Target, key: &Key) -> Option<Target> {
    let role = match (focus.role, key.code.as_str()) {
        (Role::Slide { value, max }, "ArrowLeft") => {
            Role::Slide { value: value.saturating_sub(1), max }
        }
        (Role::Slide { value, max }, "ArrowRight") => {
            Role::Slide { value: (value + 1).min(max), max }
        }
        (role, _) if confirms(key) => role,
        _ => return None,
    };
    Some(Target { role, ..focus.clone() })
}

pub(crate) fn confirms(key: &Key) -> bool {
    matches!(key.code.as_str(), "Enter" | "NumpadEnter" | "Space")
}

/// What Enter presses while nothing has the focus: the main button of the dialog, or of a page
/// that shows a panel.
pub(crate) fn default_button(view: &View) -> Option<&Widget> {
    fn find(widget: &Widget) -> Option<&Widget> {
        match widget.kind {
            Kind::Button { style: ButtonStyle::Primary, enabled: true, .. } => Some(widget),
            _ => widget.children.iter().find_map(find),
        }
    }
    match &view.dialog {
        Some(dialog) => find(dialog),
        None => view.panel.as_ref().and_then(|_| view.body.iter().find_map(find)),
    }
}

pub(crate) fn ring(focus: &Target, palette: &Palette) -> Shape {
    // A quarter of a circle of radius 9, as distances from the two edges that it joins.
    const CORNER: [(f32, f32); 4] = [(0.0, 9.0), (1.2, 4.5), (4.5, 1.2), (9.0, 0.0)];
    let rect = inset(focus.rect, 1.0);
    let (left, top, right, bottom) = (rect.x, rect.y, right(rect), bottom(rect));
    let corners = [
        CORNER.map(|(a, b)| (left + a, top + b)),
        CORNER.map(|(a, b)| (right - b, top + a)),
        CORNER.map(|(a, b)| (right - a, bottom - b)),
        CORNER.map(|(a, b)| (left + b, bottom - a)),
    ];
    let points = corners.into_iter().flatten().chain([corners[0][0]]).collect();
    Shape::Line { points, width: 3.0, color: palette.accent }
}
