//! What a key means.

use tilewise_rules::Direction;

use crate::Key;
use crate::screen::Shortcut;

/// By physical key, so that WASD keeps its shape on AZERTY and Colemak. Arrows also go by meaning,
/// for the number pad.
fn direction_of(key: &Key) -> Option<Direction> {
    let keys = [
        ["ArrowUp", "KeyW", "KeyK"],
        ["ArrowRight", "KeyD", "KeyL"],
        ["ArrowDown", "KeyS", "KeyJ"],
        ["ArrowLeft", "KeyA", "KeyH"],
    ];
    let place = keys.iter().position(|codes| key.key == codes[0] || codes.contains(&&*key.code));
    Some(Direction::ALL[place?])
}

/// No letter does anything but move: players bring habits from other games and layouts.
pub(super) fn shortcut(key: &Key) -> Option<Shortcut> {
    let undo = if key.shift { Shortcut::Redo } else { Shortcut::Undo };
    // Where the layout has no Latin letters, the key's place stands for it.
    let is_z = key.key.eq_ignore_ascii_case("z") || !key.key.is_ascii() && key.code == "KeyZ";
    if key.command && is_z {
        return Some(undo);
    }
    // These reach and press the buttons, autoplay's speeds among them.
    if key.command || matches!(key.key.as_str(), "Tab" | "Shift" | "Enter" | " ") {
        return None;
    }
    Some(match (direction_of(key), key.key.as_str()) {
        (_, "Escape") => Shortcut::Escape,
        (Some(direction), _) => Shortcut::Arrow(direction),
        (_, "Backspace") => undo,
        (_, "?" | "？") => Shortcut::Hint,
        (_, "Home") => Shortcut::Home,
        (_, "End") => Shortcut::End,
        _ => Shortcut::OtherKey,
    })
}
