use tilewise_app::{Event, Phase};
use tilewise_jobs::Job;
use tilewise_jobs::coaching::Request;

use crate::scripted_engine::answer;
use crate::tab::{Tab, sensible_move};

#[test]
fn a_hint_compares_the_directions_and_marks_the_game() {
    let mut tab = Tab::new("seed=1");
    tab.play(9);
    tab.settle();
    let plain = tab.drawing();
    tab.press("Hint");
    assert!(
        matches!(tab.job, Some((_, Job::Coach(Request::Hint { board, .. }))) if board == tab.board())
    );
    tab.send(Event::EngineLoading(40));
    tab.expect("Loading the engine: 40%");
    tab.answer();
    assert!(tab.spoken().starts_with("Go "));
    assert!(tab.shows(": Best") && tab.shows(": −1,200") && tab.drawing() != plain);
    tab.reloaded("").expect("Assisted");
    tab.play(1);
    assert!(!tab.shows(": Best"));
}

#[test]
fn a_late_or_failed_hint_shows_nothing_and_costs_nothing() {
    let mut tab = Tab::new("seed=1");
    tab.press("Hint");
    let (id, asked) = tab.job.clone().unwrap();
    tab.play(1);
    tab.press("Hint");
    tab.send(Event::Answer(id, answer(asked, sensible_move)));
    tab.send(Event::EngineFailed);
    tab.expect("could not be loaded");
    assert!(!tab.shows(": Best") && !tab.shows("Assisted"));
}

#[test]
fn autoplay_keeps_its_pace_and_ends_with_the_game() {
    let mut tab = Tab::new("seed=1&size=3x3");
    tab.menu("Autoplay");
    tab.answer();
    tab.answer();
    tab.wait(219);
    tab.expect("Autoplay speed");
    assert!(tab.job.is_none());
    tab.wait(1);
    tab.choose("Turbo");
    while tab.job.is_some() {
        tab.answer();
    }
    tab.expect("Game over");
    tab.wait(1000);
    assert_eq!(tab.assisted_best(), tab.stat("Score"));
    tab.new_game(&[]);
    assert_eq!(tab.stat("Best"), 0);
}

#[test]
fn any_input_stops_autoplay_and_makes_no_move() {
    let inputs: [&dyn Fn(&mut Tab); 5] = [
        &|tab| tab.key("ArrowDown"),
        &|tab| tab.key("KeyX"),
        &|tab| tab.press("Stop"),
        &|tab| {
            tab.touch(Phase::Down, 1, 0.0, 0.0);
            tab.touch(Phase::Up, 1, 0.0, 50.0);
        },
        &|tab| {
            tab.touch(Phase::Down, 1, 0.0, 0.0);
            tab.answer();
            tab.wait(2000);
            tab.touch(Phase::Up, 1, 0.0, 0.0);
        },
    ];
    for input in inputs {
        let mut tab = Tab::new("seed=1");
        tab.menu("Autoplay");
        tab.answer();
        input(&mut tab);
        tab.wait(1000);
        tab.expect("1 move ·");
        assert!(!tab.can_press("Stop") && tab.job.is_none());
    }
}

#[test]
fn touching_a_speed_does_not_stop_autoplay() {
    let mut tab = Tab::new("seed=1");
    tab.menu("Autoplay");
    tab.touch(Phase::Down, 1, 0.0, 0.0);
    tab.touch(Phase::Up, 1, 0.0, 0.0);
    tab.choose("Slow");
    tab.answer();
    tab.wait(1000);
    assert!(tab.can_press("Stop") && tab.can_press("Undo"));
}

#[test]
fn the_first_help_in_a_game_says_beforehand_that_it_marks_it() {
    for help in ["Undo", "Hint", "Autoplay"] {
        let mut tab = Tab::new("seed=1");
        tab.accepts_help = false;
        tab.play(9);
        let before = tab.state();
        tab.menu(help);
        tab.expect("mark this game as assisted");
        tab.press("Cancel");
        assert!(tab.state() == before && tab.job.is_none() && !tab.shows("Assisted"));
        tab.menu(help);
        tab.press("Continue");
        if tab.job.is_some() {
            tab.answer();
        }
        tab.expect("Assisted");
        tab.press("Undo");
        assert!(tab.view().dialog.is_none(), "once a game is enough");
    }
}

#[test]
fn a_player_who_knows_is_not_asked_again_and_practice_never_asks() {
    let mut tab = Tab::new("seed=1");
    tab.accepts_help = false;
    tab.press("Hint");
    tab.press("Continue, and don’t ask again");
    for mut tab in [tab.reloaded("seed=2"), Tab::new("board=123000000")] {
        tab.accepts_help = false;
        tab.press("Hint");
        assert!(tab.view().dialog.is_none() && tab.job.is_some());
    }
}

#[test]
fn a_hint_that_would_come_behind_the_menu_is_dropped() {
    let mut tab = Tab::new("seed=1");
    tab.press("Hint");
    tab.press("Menu");
    assert!(tab.job.is_none() && !tab.shows("Assisted"));
}
