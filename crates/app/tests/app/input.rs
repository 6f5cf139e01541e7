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
        ("KeyH", "h", "left"),
        ("KeyJ", "j", "down"),
        ("KeyK", "k", "up"),
        ("KeyL", "l", "right"),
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
        .filter(|c| !"WASDHJKL".contains(*c))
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
        (&[(Move, 11.0, 2.0)], "still"),
        (&[(Move, 11.0, 2.0), (Up, 11.0, 2.0)], "right"),
        (&[(Move, 24.0, 2.0)], "right"),
        (&[(Move, -12.0, 11.0), (Move, -13.0, 25.0)], "down"),
        (&[(Move, -12.0, 11.0), (Up, -12.0, 11.0)], "left"),
        (&[(Move, 0.0, -30.0), (Move, 90.0, -30.0), (Up, 90.0, -30.0)], "up"),
        (&[(Move, 5.0, 0.0), (Cancel, 50.0, 0.0), (Up, 50.0, 0.0)], "still"),
    ] {
        let mut tab = centred();
        tab.touch(Down, 1, 0.0, 0.0);
        path.iter().for_each(|&(phase, x, y)| tab.touch(phase, 1, x, y));
        assert_eq!(tile(&tab), went, "{path:?}");
    }
}

/// Follows straight lines through `corners`, reporting the finger every `step` pixels.
fn stroke(tab: &mut Tab, corners: &[(f32, f32)], step: f32) {
    let (mut x, mut y, mut ahead) = (0.0, 0.0, step);
    tab.touch(Down, 1, x, y);
    for &(to_x, to_y) in corners {
        let length = f32::hypot(to_x - x, to_y - y);
        while ahead <= length {
            tab.pass(8);
            tab.touch(Move, 1, x + (to_x - x) * ahead / length, y + (to_y - y) * ahead / length);
            ahead += step;
        }
        (x, y, ahead) = (to_x, to_y, ahead - length);
    }
    tab.touch(Move, 1, x, y);
}

#[test]
fn twitched_curved_and_hooked_strokes_go_where_they_were_meant_at_any_speed() {
    let strokes: [&[(f32, f32)]; 6] = [
        &[(0.0, -12.0), (140.0, -12.0)],
        &[(0.0, -20.0), (140.0, -20.0)],
        &[(-12.0, 0.0), (140.0, 5.0)],
        &[(5.0, -9.0), (16.0, -19.0), (36.0, -28.0), (70.0, -33.0), (140.0, -28.0)],
        &[(30.0, 4.0), (60.0, 18.0), (85.0, 42.0), (100.0, 70.0)],
        &[(90.0, 0.0), (95.0, 15.0), (80.0, 45.0)],
    ];
    for (corners, step) in
        strokes.iter().flat_map(|it| [1.0, 4.0, 15.0, 45.0].map(|step| (it, step)))
    {
        let mut tab = centred();
        stroke(&mut tab, corners, step);
        assert_eq!(tile(&tab), "right", "before the lift: {corners:?} by {step}");
    }
}

#[test]
fn a_tap_that_drifts_on_a_button_is_a_tap() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    let end = tab.state();
    (0..10).for_each(|_| tab.press("Undo"));
    for drift in [11.0, -11.0, 0.0, 15.0, -15.0, 20.0, 23.0, 3.0, 12.0, -23.0] {
        tab.tap("Redo", 100.0, drift);
    }
    assert_eq!(tab.state(), end);
}

#[test]
fn command_z_undoes_and_with_shift_redoes() {
    for (code, letter) in [("KeyZ", "z"), ("KeyW", "z"), ("KeyZ", "я")] {
        let mut tab = centred();
        tab.key("ArrowUp");
        tab.send(Event::Key(Key { command: true, ..key(code, letter) }));
        assert_eq!(tile(&tab), "still");
        tab.send(Event::Key(Key {
            command: true,
            shift: true,
            ..key(code, &letter.to_uppercase())
        }));
        assert_eq!(tile(&tab), "up");
    }
}

#[test]
fn a_second_tap_does_not_land_on_what_the_first_uncovered() {
    for (pause, x, lands) in [(120, 105.0, false), (120, 200.0, true), (400, 100.0, true)] {
        let mut tab = centred();
        tab.accepts_help = false;
        tab.press("New game");
        tab.tap("Start", 100.0, 0.0);
        tab.pass(pause);
        tab.tap("Hint", x, 0.0);
        assert_eq!(tab.view().dialog.is_some(), lands, "after {pause} ms at {x}");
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
