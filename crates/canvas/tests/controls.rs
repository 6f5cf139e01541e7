//! Touches, keys and typing do to the controls what a player expects.

mod support;

use support::{NOTCHED, Phone, SMALL, window};
use tilewise_app::view::{Kind, Shape, Widget};
use tilewise_app::{Event, Phase, Pointer};
use tilewise_canvas::{Input, Output, Role, Window};

fn playing(window: Window) -> Phone {
    let mut phone = Phone::new(window, "en", "seed=1");
    for key in ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"].iter().cycle().take(40) {
        phone.key(key);
    }
    phone.settle();
    phone
}

fn widget(phone: &Phone, is_wanted: impl Fn(&Widget) -> bool) -> Widget {
    phone.view().reachable().into_iter().find(|widget| is_wanted(widget)).unwrap().clone()
}

fn scroll_to(phone: &mut Phone, id: &str) {
    for _ in 0..50 {
        let rect = phone.target(id).rect;
        let foot = phone.canvas.target_at(rect.center().0, rect.y + rect.height - 1.0);
        if foot.is_some_and(|it| it.id == id) {
            return;
        }
        phone.input(Input::Wheel(40.0));
        phone.wait(0.0);
    }
    panic!("{id} cannot be brought into view");
}

fn press(phone: &mut Phone, id: &str) {
    scroll_to(phone, id);
    phone.tap(phone.target(id).rect.center());
}

fn choose_from_menu(phone: &mut Phone, entry: &str) {
    press(phone, "menu");
    let item = widget(phone, |it| matches!(&it.kind, Kind::Item { title, .. } if title == entry));
    press(phone, &item.id);
}

fn from_menu(window: Window, entry: &str) -> Phone {
    let mut phone = playing(window);
    choose_from_menu(&mut phone, entry);
    phone
}

fn practising(window: Window) -> Phone {
    let mut phone = playing(window);
    press(&mut phone, "coach");
    press(&mut phone, "positions");
    phone
}

/// In ten steps, a frame apart. The finger stays down.
fn drag(phone: &mut Phone, (x, y): (f32, f32), (by_x, by_y): (f32, f32)) -> (f32, f32) {
    phone.touch(Phase::Down, (x, y));
    for step in 1..=10u8 {
        let part = f32::from(step) / 10.0;
        phone.touch(Phase::Move, (x + by_x * part, y + by_y * part));
        phone.wait(16.0);
    }
    (x + by_x, y + by_y)
}

#[test]
fn a_button_looks_pressed_while_held_and_acts_when_let_go() {
    let mut phone = playing(SMALL);
    let (at_rest, at) = (phone.drawing.clone(), phone.target("new-game").rect.center());
    phone.touch(Phase::Down, at);
    phone.wait(0.0);
    assert!(phone.drawing != at_rest && phone.view().dialog.is_none());
    phone.touch(Phase::Up, (at.0 + 6.0, at.1));
    assert!(phone.view().dialog.is_some());
}

#[test]
fn a_drag_a_cancel_a_second_finger_or_leaving_calls_a_press_off() {
    let other =
        |phase| Event::Pointer(Pointer { phase, id: 1, x: 9.0, y: 9.0, is_on_control: false });
    let own = |phase, (x, y)| Event::Pointer(Pointer { phase, id: 0, x, y, is_on_control: false });
    let at = from_menu(SMALL, "History").target("back").rect.center();
    let cases = [
        (vec![], "play"),
        (vec![own(Phase::Move, (at.0 + 12.0, at.1))], "play"),
        (vec![own(Phase::Move, (at.0 + 24.0, at.1))], "history"),
        (vec![own(Phase::Cancel, at)], "history"),
        (vec![other(Phase::Down), other(Phase::Up)], "history"),
        (vec![Event::Hidden, Event::Shown], "history"),
    ];
    for (between, page) in cases {
        let mut phone = from_menu(SMALL, "History");
        phone.touch(Phase::Down, at);
        between.iter().for_each(|event| phone.send(event.clone()));
        phone.touch(Phase::Up, at);
        assert_eq!(phone.view().page, page, "{between:?}");
    }
}

#[test]
fn a_tap_beside_a_dialog_closes_it_and_reaches_nothing_behind() {
    let mut phone = playing(NOTCHED);
    let behind = phone.target("menu").rect.center();
    press(&mut phone, "new-game");
    let close = phone.target("close").rect;
    phone.tap((close.x - 40.0, close.center().1));
    assert!(phone.view().dialog.is_some(), "the sheet itself is not beside it");
    phone.tap(behind);
    assert!(phone.view().dialog.is_none());
}

/// Low enough for the statistics of one game to scroll.
const LOW: Window = window(320.0, 410.0, 20.0, 0.0);

/// The statistics of a finished game.
fn long_page() -> Phone {
    let mut phone = playing(LOW);
    for key in ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"].iter().cycle().take(1000) {
        phone.key(key);
    }
    phone.wait(1000.0);
    choose_from_menu(&mut phone, "Statistics");
    phone
}

fn scrolled(phone: &Phone, from: f32) -> f32 {
    from - phone.target("filters").rect.y
}

#[test]
fn a_page_follows_the_finger_and_stays_if_the_finger_rested() {
    let mut phone = long_page();
    let top = phone.target("filters").rect.y;
    let end = drag(&mut phone, (160.0, 380.0), (0.0, -150.0));
    phone.wait(200.0);
    phone.touch(Phase::Up, end);
    phone.settle();
    assert_eq!(scrolled(&phone, top).round(), 150.0);

    press(&mut phone, "back");
    choose_from_menu(&mut phone, "Statistics");
    assert_eq!(scrolled(&phone, top), 0.0, "a page opens at its top");
}

#[test]
fn a_thrown_page_coasts_slows_and_then_asks_for_no_frames() {
    let mut phone = long_page();
    let top = phone.target("filters").rect.y;
    let end = drag(&mut phone, (160.0, 380.0), (0.0, -50.0));
    phone.touch(Phase::Up, end);
    let mut offsets = vec![scrolled(&phone, top)];
    while phone.is_animating() && offsets.len() < 50 {
        phone.wait(100.0);
        offsets.push(scrolled(&phone, top));
    }
    let steps: Vec<f32> = offsets.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(steps[0] > 15.0 && steps.is_sorted_by(|a, b| a >= b), "{steps:?}");
    assert_eq!(phone.canvas.wake_at(), None);
}

#[test]
fn the_indicator_shows_only_on_a_page_that_scrolls_and_travels_with_it() {
    let indicator = |phone: &Phone| {
        phone.drawing.shapes.iter().find_map(|shape| match shape {
            Shape::Box { rect, .. } if rect.width == 3.0 => Some(*rect),
            _ => None,
        })
    };
    assert_eq!(indicator(&from_menu(SMALL, "History")), None);
    let mut phone = long_page();
    let at_top = indicator(&phone).unwrap();
    phone.input(Input::Wheel(1e6));
    phone.wait(0.0);
    let at_end = indicator(&phone).unwrap();
    assert!(
        at_top.y < 100.0 && (LOW.height - 18.0..LOW.height).contains(&(at_end.y + at_end.height))
    );
}

#[test]
fn a_slider_takes_taps_and_drags_across_but_lets_drags_down_scroll() {
    let mut phone = from_menu(SMALL, "History");
    let game = widget(&phone, |it| matches!(it.kind, Kind::Item { .. }));
    press(&mut phone, &game.id);
    let tabs = widget(&phone, |it| matches!(it.kind, Kind::Choice { .. }));
    phone.send(tilewise_app::Event::Set(tabs.id, 1));
    phone.settle();
    let id = widget(&phone, |it| matches!(it.kind, Kind::Slider { .. })).id;
    let Role::Slide { max, .. } = phone.target(&id).role else { panic!() };
    scroll_to(&mut phone, &id);
    let rect = phone.target(&id).rect;

    phone.wait(400.0);
    phone.tap((rect.x + 1.0, rect.center().1));
    assert_eq!(phone.target(&id).role, Role::Slide { value: 0, max });
    let end = drag(&mut phone, rect.center(), (150.0, 40.0));
    assert_eq!(phone.target(&id).role, Role::Slide { value: max, max }, "before the finger lifts");
    phone.touch(Phase::Up, end);
    drag(&mut phone, rect.center(), (0.0, -30.0));
    assert_eq!(phone.target(&id).role, Role::Slide { value: max, max });
    assert!(phone.target(&id).rect.y < rect.y - 15.0);
}

fn editing_a_code() -> Phone {
    let mut phone = practising(NOTCHED);
    press(&mut phone, "editor");
    phone.outputs.clear();
    press(&mut phone, "code");
    assert_eq!(phone.outputs, [Output::ShowKeyboard(String::new())]);
    phone
}

#[test]
fn a_field_takes_what_is_typed_and_acts_when_confirmed() {
    let mut phone = editing_a_code();
    phone.input(Input::Typed("1200".into()));
    phone.key("Escape");
    let Kind::Field { value, .. } = widget(&phone, |it| it.id == "code").kind else { panic!() };
    assert_eq!(value, "1200");
    phone.input(Input::Confirmed("12000003".into()));
    let Kind::Picture { table, .. } = phone.view().stage.unwrap().kind else { panic!() };
    assert_eq!(table.unwrap().cells, ["2", "4", "", "", "", "", "", "8"]);
}

#[test]
fn a_field_stays_above_the_keyboard_which_goes_when_the_field_does() {
    let mut phone = editing_a_code();
    phone.input(Input::KeyboardHeight(400.0));
    phone.wait(0.0);
    let is_field =
        |y: &u16| phone.canvas.target_at(99.0, (*y).into()).is_some_and(|it| it.id == "code");
    let rows: Vec<u16> = (0..844).filter(is_field).collect();
    assert!(rows.len() >= 44 && rows.iter().all(|&y| y < 444), "{rows:?}");
    phone.send(Event::Back);
    phone.wait(0.0);
    assert_eq!(phone.outputs.last(), Some(&Output::HideKeyboard));
}

#[test]
fn keys_alone_reach_a_dialogs_controls_and_leave_a_finished_game() {
    let mut phone = Phone::new(window(414.0, 736.0, 0.0, 0.0), "en", "board=456756786789aa34");
    let mut type_keys = |codes: &[&str]| {
        for code in codes {
            phone.key(code);
            phone.settle();
        }
        phone.view()
    };
    assert!(type_keys(&["ArrowLeft"]).panel.is_some());
    assert!(type_keys(&["Enter"]).panel.is_none());
    // To New game, past the menu and Hint; in its sheet, past Close to the first size; then on to Start.
    assert!(type_keys(&["Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "Space"]).dialog.is_some());
    let view = type_keys(&[["Tab"; 7].as_slice(), &["Enter"]].concat());
    let Kind::Picture { table, .. } = view.stage.unwrap().kind else { panic!() };
    assert_eq!((view.dialog, table.unwrap().cells.len()), (None, 8));
}

#[test]
fn the_board_stays_put_whatever_comes_and_goes_around_it() {
    let board = |phone: &Phone| {
        let is_board = |shape: &&Shape| matches!(shape, Shape::Group { rect, .. } if rect.width > 200.0 && (rect.width - rect.height).abs() < 0.1);
        let Some(Shape::Group { rect, .. }) = phone.drawing.shapes.iter().find(is_board) else {
            panic!()
        };
        *rect
    };
    for window in [SMALL, NOTCHED] {
        let mut phone = playing(window);
        let place = board(&phone);
        let autoplay = format!("menu-{}", tilewise_app::view::Icon::Play as usize);
        for id in ["hint", "assist-once", "menu", &autoplay, "stop", "new-game", "start"] {
            press(&mut phone, id);
            assert_eq!(board(&phone), place, "after {id}");
        }
    }
}

#[test]
fn a_window_of_any_size_gets_a_frame() {
    for mut phone in [playing(SMALL), from_menu(SMALL, "Settings"), practising(SMALL)] {
        for (width, height) in [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (120.0, 120.0), (9e3, 9e3)]
        {
            phone.input(Input::Resize(Window { width, height, ..Window::default() }));
            phone.wait(0.0);
            let shapes = format!("{:?}", phone.drawing);
            assert!(!shapes.contains("NaN") && !shapes.contains(": inf"), "{width}x{height}");
        }
    }
}
