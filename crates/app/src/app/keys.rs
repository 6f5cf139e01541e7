//! What a key means.

use tilewise_rules::Direction;

use crate::Key;
use crate::screen::Shortcut;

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

/// No letter does anything but move: players bring habits from other games and layouts.
pub(super) fn shortcut(key: &Key) -> Option<Shortcut> {
    // These reach and press the buttons, autoplay's speeds among them.
    if key.command || matches!(key.key.as_str(), "Tab" | "Shift" | "Enter" | " ") {
        return None;
    }
    Some(match (direction_of(key), key.key.as_str()) {
        (_, "Escape") => Shortcut::Escape,
        (Some(direction), _) => Shortcut::Arrow(direction),
        (_, "Backspace") if key.shift => Shortcut::Redo,
        (_, "Backspace") => Shortcut::Undo,
        (_, "?" | "？") => Shortcut::Hint,
        (_, "Home") => Shortcut::Home,
        (_, "End") => Shortcut::End,
        _ => Shortcut::OtherKey,
    })
}
