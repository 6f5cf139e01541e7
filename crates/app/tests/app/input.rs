use tilewise_app::{Effect, Event, Key, Phase::*};

use crate::tab::Tab;

/// A lone tile in the middle, which can go any way.
fn centred() -> Tab {
    Tab::new("board=000050000")
}

fn tile(tab: &Tab) -> &'static str {
    match tab.board().cells().iter().position(|&tile| tile == 5).unwrap() {
        1 => "up",
        3 => "left",
        4 => "still",
        5 => "right",
        7 => "down",
        _ => "moved twice",
    }
}

fn key(code: &str, key: &str) -> Key {
    Key { code: code.into(), key: key.into(), ..Key::default() }
}

#[test]
fn letters_go_by_position() {
    for (code, meaning, went) in [
        ("KeyW", "z", "up"),
        ("KeyS", "r", "down"),
        ("KeyA", "A", "left"),
        ("KeyD", "в", "right"),
        ("Numpad8", "ArrowUp", "up"),
    ] {
        let mut tab = centred();
        tab.send(Event::Key(key(code, meaning)));
        assert_eq!((tile(&tab), tab.effects.contains(&Effect::KeyUsed)), (went, true));
    }
}

#[test]
fn no_other_letter_does_anything_and_command_keys_are_the_browsers() {
    let mut tab = Tab::new("seed=1");
    tab.play(10);
    let before = tab.view();
    let letters = ('A'..='Z')
        .filter(|c| !"WASD".contains(*c))
        .map(|c| key(&format!("Key{c}"), &c.to_lowercase().to_string()));
    for key in letters
        .chain(["ArrowLeft", "KeyW", "KeyD"].map(|code| Key { command: true, ..key(code, code) }))
    {
        tab.send(Event::Key(key));
        assert_eq!((tab.view(), &tab.effects), (before.clone(), &vec![]));
    }
}

#[test]
fn a_swipe_fires_once_as_soon_as_it_is_clear() {
    for (path, went) in [
        (&[(Move, 10.0, 0.0), (Up, 10.0, 0.0)][..], "still"),
        (&[(Move, 11.0, 2.0)], "right"),
        (&[(Move, -12.0, 11.0)], "still"),
        (&[(Move, -12.0, 11.0), (Move, -13.0, 25.0)], "down"),
        (&[(Move, -12.0, 11.0), (Up, -12.0, 11.0)], "left"),
        (&[(Move, 0.0, -20.0), (Move, 90.0, -20.0), (Up, 90.0, -20.0)], "up"),
        (&[(Move, 5.0, 0.0), (Cancel, 50.0, 0.0), (Up, 50.0, 0.0)], "still"),
    ] {
        let mut tab = centred();
        tab.touch(Down, 1, 0.0, 0.0);
        path.iter().for_each(|&(phase, x, y)| tab.touch(phase, 1, x, y));
        assert_eq!(tile(&tab), went, "{path:?}");
    }
}

#[test]
fn a_second_finger_makes_no_move() {
    let mut tab = centred();
    for (phase, id, x) in [
        (Down, 1, 0.0),
        (Down, 2, 0.0),
        (Move, 2, 50.0),
        (Up, 2, 50.0),
        (Move, 1, 50.0),
        (Up, 1, 50.0),
    ] {
        tab.touch(phase, id, x, 0.0);
    }
    assert_eq!(tile(&tab), "still");
}

#[test]
fn a_lift_that_was_never_reported_does_not_block_swipes() {
    let mut tab = centred();
    tab.touch(Down, 1, 0.0, 0.0);
    tab.pass(3000);
    tab.touch(Down, 2, 0.0, 0.0);
    tab.touch(Move, 2, 30.0, 0.0);
    assert_eq!(tile(&tab), "right");
}

#[test]
fn a_drag_that_starts_on_a_button_does_not_press_it() {
    let mut tab = centred();
    for (distance, opens) in [(30.0, false), (3.0, true)] {
        tab.touch(Down, 1, 0.0, 0.0);
        tab.touch(Up, 1, distance, 0.0);
        tab.press("New game");
        assert_eq!((tile(&tab), tab.view().dialog.is_some()), ("right", opens));
    }
}

#[test]
fn a_dialog_shuts_out_the_game() {
    let mut tab = centred();
    tab.press("Menu");
    tab.key("ArrowUp");
    tab.send(Event::Press("up".into()));
    tab.touch(Down, 1, 0.0, 0.0);
    tab.touch(Up, 1, 50.0, 0.0);
    tab.key("Escape");
    assert_eq!(tile(&tab), "still");
    tab.press("Move up");
    assert_eq!(tile(&tab), "up");
}
