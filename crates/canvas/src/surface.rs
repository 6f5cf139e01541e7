//! Shows a view, and turns what the player does to it into the app's events.

use alloc::{string::String, vec, vec::Vec};

use tilewise_app::view::{Drawing, Kind, Rect, Shape, View};
use tilewise_app::{Key, Pointer};

use crate::block::{Role, Target, bottom};
use crate::focus;
use crate::page::Page;
use crate::scene::{Pane, Scene};
use crate::scroll::Scroll;
use crate::text::{Measure, Ruler};
use crate::touch::Touch;
use crate::widgets::Builder;
use crate::window::Window;

const ENTRANCE_MS: f64 = 180.0;
/// The system puts a text box of its own on top of its keyboard.
const KEYBOARD_BAR: f32 = 64.0;

/// Everything about the screen that the app does not hold: what a browser would keep for it.
pub(crate) struct Surface {
    pub(crate) window: Window,
    /// The id of the field that the system's keyboard is typing into.
    pub(crate) editing: Option<String>,
    pub(crate) keyboard_height: f32,
    pub(crate) touch: Touch,
    /// As last painted, since that is what the player aims at.
    pub(crate) scene: Scene,
    ruler: Ruler,
    scrolls: [Scroll; 3],
    focus: Option<Target>,
    page: (&'static str, usize),
    /// Whether the page fits its window, as it did when no dialog lay over it.
    fits: bool,
    /// The open dialog's title, which tells one dialog from the next.
    dialog: Option<String>,
    /// When the dialog began to come in, until it is in.
    entering_since: Option<f64>,
    /// How far the scene is painted above its place, to keep a field clear of the keyboard.
    lift: f32,
}

impl Surface {
    pub(crate) fn new(window: Window, measure: Measure) -> Self {
        Self {
            window,
            editing: None,
            keyboard_height: 0.0,
            touch: Touch::default(),
            scene: Scene::default(),
            ruler: Ruler::new(measure),
            scrolls: Default::default(),
            focus: None,
            page: ("", 0),
            fits: false,
            dialog: None,
            entering_since: None,
            lift: 0.0,
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.entering_since.is_some() || self.scrolls.iter().any(Scroll::is_coasting)
    }

    pub(crate) fn draw(&mut self, view: &View, now: f64) -> Drawing {
        self.follow(view, now);
        let left = self.entering_since.map_or(0.0, |since| 1.0 - (now - since) / ENTRANCE_MS);
        let left = left.max(0.0) as f32;
        if left == 0.0 {
            self.entering_since = None;
        }
        let frame = self.window.frame();
        let build = Builder {
            ruler: &self.ruler,
            palette: view.palette,
            held: self.touch.held(),
            editing: self.editing.as_deref(),
            is_compact: false,
        };
        let (scrolls, entrance) = (&mut self.scrolls, 1.0 - left * left * left);
        let page = Page {
            build,
            frame,
            scrolls,
            now,
            entrance,
            fits: self.fits,
            is_flanked: !view.aside.is_empty() && self.window.has_room_aside(),
            scene: Scene::default(),
        };
        self.scene = page.arrange(view);

        let mut shapes = core::mem::take(&mut self.scene.shapes);
        self.focus = self.focus.take().and_then(|focus| self.find(&focus.id, focus.role).cloned());
        if let Some(focus) = &self.focus {
            shapes.push(focus::ring(focus, view.palette));
        }
        let Rect { width, height, .. } = frame.whole;
        self.lift = self.lift_for_keyboard(height);
        if self.lift > 0.0 {
            let rect = Rect::new(0.0, -self.lift, width, height + self.lift);
            shapes = vec![Shape::Group { rect, scale: 1.0, opacity: 1.0, shapes }];
        }
        shapes.insert(0, Shape::Box { rect: frame.whole, radius: 0.0, color: view.palette.ground });
        Drawing { width, height, shapes }
    }

    /// Forgets what belonged to a page or a dialog that has gone.
    fn follow(&mut self, view: &View, now: f64) {
        let dialog = view.dialog.as_ref().and_then(|dialog| match &dialog.kind {
            Kind::Dialog { title } => Some(title),
            _ => None,
        });
        if (view.page, view.part) != self.page {
            self.page = (view.page, view.part);
            self.scrolls[Pane::Body as usize] = Scroll::default();
        }
        if dialog.is_none() {
            self.fits = view.fits();
        }
        if dialog != self.dialog.as_ref() {
            let opens = view.motion && self.dialog.is_none();
            self.entering_since = opens.then_some(now);
            self.dialog = dialog.cloned();
            self.scrolls[Pane::Dialog as usize] = Scroll::default();
        }
    }

    fn lift_for_keyboard(&self, height: f32) -> f32 {
        let field = self.editing.as_ref().and_then(|id| self.find(id, Role::Edit));
        let visible = height - (self.keyboard_height + KEYBOARD_BAR) / self.window.zoom();
        let covered = field.filter(|_| self.keyboard_height > 0.0);
        covered.map_or(0.0, |field| (bottom(field.rect) - visible).min(field.rect.y).max(0.0))
    }

    pub(crate) fn find(&self, id: &str, role: Role) -> Option<&Target> {
        self.scene.targets().map(|(_, target)| target).find(|target| target.is(id, role))
    }

    pub(crate) fn targets(&self) -> Vec<Target> {
        self.scene.targets().map(|(_, target)| target.clone()).collect()
    }

    pub(crate) fn target_at(&self, x: f32, y: f32) -> Option<&Target> {
        self.scene.target_at(x, y + self.lift)
    }

    /// Returns the target that the pointer used, if any.
    pub(crate) fn point(&mut self, pointer: Pointer, now: f64) -> Option<Target> {
        self.focus = None;
        let zoom = self.window.zoom();
        let pointer = Pointer { x: pointer.x / zoom, y: pointer.y / zoom + self.lift, ..pointer };
        self.touch.follow(pointer, &self.scene, &mut self.scrolls, now)
    }

    pub(crate) fn scrolls_at(&self, Pointer { x, y, .. }: Pointer) -> bool {
        let zoom = self.window.zoom();
        self.scene.layer_at(x / zoom, y / zoom + self.lift).is_some_and(|it| it.scrolls.is_some())
    }

    /// Scrolls every part that can, since a wheel does not say where the pointer is.
    pub(crate) fn wheel(&mut self, distance: f32) {
        for pane in self.scene.layers.iter().filter_map(|layer| layer.scrolls) {
            self.scrolls[pane as usize].shift(distance / self.window.zoom());
        }
    }

    /// Whether the key is one that scrolls, which it then does.
    pub(crate) fn scroll_by_key(&mut self, key: &Key) -> bool {
        let page = 0.6 * self.window.height;
        let steps =
            [("ArrowDown", 40.0), ("ArrowUp", -40.0), ("PageDown", page), ("PageUp", -page)];
        let step = steps.into_iter().find(|(name, _)| *name == key.key);
        step.map(|(_, distance)| self.wheel(distance)).is_some()
    }

    /// Moves the focus on, and scrolls it into sight.
    pub(crate) fn tab(&mut self, backwards: bool) {
        self.focus = focus::next(&self.scene, self.focus.as_ref(), backwards);
        let found = self.scene.targets().find(|(_, target)| Some(*target) == self.focus.as_ref());
        let Some((layer, Target { rect, .. })) = found else { return };
        if let Some(pane) = layer.scrolls {
            let below = (bottom(*rect) - bottom(layer.area)).max(0.0);
            self.scrolls[pane as usize].shift((rect.y - layer.area.y).min(below));
        }
    }

    /// Returns the target that the key used, if any.
    pub(crate) fn key(&self, key: &Key, view: &View) -> Option<Target> {
        match &self.focus {
            Some(focus) => focus::operate(focus, key),
            None if focus::confirms(key) => {
                self.find(&focus::default_button(view)?.id, Role::Press).cloned()
            }
            None => None,
        }
    }
}
