//! From keys, touches and widget ids to actions.

use alloc::string::String;

use tilewise_rules::Direction;

use crate::action::Action;
use crate::pages::{Page, StudyAction};
use crate::view::Kind;
use crate::{App, Effect, Key, Phase, Pointer};

/// By physical key, so that WASD keeps its shape on AZERTY and Colemak. Arrows also go by meaning,
/// for the number pad.
fn direction_of(key: &Key) -> Option<Direction> {
    let keys =
        [("ArrowUp", "KeyW"), ("ArrowRight", "KeyD"), ("ArrowDown", "KeyS"), ("ArrowLeft", "KeyA")];
    let place = keys
        .iter()
        .position(|(arrow, letter)| key.key == *arrow || key.code == *arrow || key.code == *letter);
    Some(Direction::ALL[place?])
}

impl App {
    pub(crate) fn takes_swipes(&self) -> bool {
        self.dialog.is_none() && matches!(self.page(), None | Some(Page::Help))
    }

    pub(crate) fn key(&mut self, key: &Key) {
        // These reach and press the buttons, autoplay's speeds among them.
        if key.command || matches!(key.key.as_str(), "Tab" | "Shift" | "Enter" | " ") {
            return;
        }
        let action = self.action_of_key(key);
        if action.is_some() {
            self.effects.push(Effect::KeyUsed);
        }
        if let (false, false, Some(action)) = (self.stop_autoplay(), self.is_guarded(), action) {
            self.act(action, 0);
        }
    }

    /// No letter does anything but move: players bring habits from other games and layouts.
    fn action_of_key(&self, key: &Key) -> Option<Action> {
        if key.key == "Escape" {
            return Some(Action::Back);
        }
        if self.dialog.is_some() {
            return None;
        }
        Some(match (self.page(), direction_of(key), key.key.as_str()) {
            (None, Some(direction), _) => Action::Move(direction),
            (None, _, "Backspace") if key.shift => Action::Redo,
            (None, _, "Backspace") => Action::Undo,
            (None, _, "?" | "？") => Action::Hint,
            (Some(Page::Help), Some(Direction::Right), _) => self.pages.help.next(),
            (Some(Page::Help), Some(Direction::Left), _) => Action::HelpPage(0),
            (Some(Page::Study), Some(Direction::Right), _) => Action::Study(StudyAction::Next),
            (Some(Page::Study), Some(Direction::Left), _) => Action::Study(StudyAction::Previous),
            (Some(Page::Study), _, "Home") => Action::Study(StudyAction::GoTo(0)),
            (Some(Page::Study), _, "End") => Action::Study(StudyAction::GoTo(usize::MAX)),
            _ => return None,
        })
    }

    pub(crate) fn pointer(&mut self, pointer: Pointer) {
        // Tracked everywhere, so that a finger lifted over a dialog is not taken to be still down.
        let swiped = self.swipe.track(pointer, self.moment.now);
        if !self.takes_swipes() {
            return self.swipe.ignore();
        }
        if self.is_guarded() {
            return self.swipe.spoil();
        }
        if pointer.phase != Phase::Move {
            self.hold_autoplay(pointer.phase == Phase::Down);
        }
        let Some(direction) = swiped else { return };
        match (self.page(), direction) {
            (None, _) if self.stop_autoplay() => {}
            (None, _) => self.act(Action::Move(direction), 0),
            (_, Direction::Right) => self.act(Action::HelpPage(0), 0),
            (_, Direction::Left) => self.act(self.pages.help.next(), 0),
            _ => {}
        }
    }

    /// Input can arrive for a widget that has just gone or been disabled, so the view decides.
    fn live_widget(&self, id: &str) -> Option<(Action, Kind)> {
        let view = self.view();
        let widget = view.reachable().into_iter().find(|widget| widget.id == id)?;
        Some((widget.action?, widget.kind.clone())).filter(|_| !self.is_guarded())
    }

    pub(crate) fn press(&mut self, id: &str) {
        let is_drag = self.swipe.swallows_press(self.moment.now);
        let Some((action, kind)) = self.live_widget(id).filter(|_| !is_drag) else { return };
        if matches!(
            kind,
            Kind::Button { enabled: true, .. } | Kind::Item { .. } | Kind::Field { .. }
        ) {
            self.notices.withdraw_offer(action);
            self.act(action, 0);
        }
    }

    pub(crate) fn set(&mut self, id: &str, value: usize) {
        let Some((action, kind)) = self.live_widget(id) else { return };
        let values = match kind {
            Kind::Choice { options, .. } => options.len(),
            Kind::Slider { max, .. } => max + 1,
            Kind::Picture { table: Some(table), .. } => table.cells.len(),
            _ => 0,
        };
        if value < values {
            self.act(action, value);
        }
    }

    pub(crate) fn type_in(&mut self, id: &str, text: String) {
        match self.live_widget(id) {
            Some((Action::Practice(_), Kind::Field { .. })) => self.pages.practice.set_code(text),
            Some((Action::Transfer(_), Kind::Field { .. })) => self.set_pasted_text(text),
            _ => {}
        }
    }

    pub(crate) fn paste(&mut self, text: String) {
        if self.page() == Some(Page::Practice) {
            self.pages.practice.set_code(text);
            self.load_practice_code();
        } else {
            self.receive_text(text);
        }
    }
}
