use tilewise_app::{Event, Phase};
use tilewise_jobs::{Answer, Job};

use crate::tab::{Tab, rating};

#[test]
fn a_hint_compares_the_directions_and_marks_the_game() {
    let mut tab = Tab::new("seed=1");
    tab.play(9);
    tab.settle();
    let plain = tab.drawing();
    tab.press("Hint");
    assert!(matches!(tab.job, Some((_, Job::Rate { board, .. })) if board == tab.board()));
    tab.send(Event::EngineLoading(40));
    tab.expect("Loading the engine: 40%");
    tab.answer();
    assert!(tab.spoken().contains("is best: expect about 20,000 more points"));
    assert!(tab.shows(": Best") && tab.shows(": −5.0%") && tab.drawing() != plain);
    tab.reloaded("").expect("Assisted");
    tab.play(1);
    assert!(!tab.shows(": Best"));
}

#[test]
fn a_late_or_failed_hint_shows_nothing_and_costs_nothing() {
    let mut tab = Tab::new("seed=1");
    tab.press("Hint");
    let (id, asked) = (tab.job.clone().unwrap().0, tab.board());
    tab.play(1);
    tab.press("Hint");
    tab.send(Event::Answer(id, Answer::Rated(rating(&asked))));
    tab.send(Event::EngineFailed);
    tab.expect("could not be loaded");
    assert!(!tab.shows(": Best") && !tab.shows("Assisted"));
}

#[test]
fn autoplay_keeps_its_pace_and_ends_with_the_game() {
    let mut tab = Tab::new("seed=1&size=3x3");
    tab.press("Autoplay");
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
    assert_eq!(tab.stat("Assisted best"), tab.stat("Score"));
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
        tab.press("Autoplay");
        tab.answer();
        input(&mut tab);
        tab.wait(1000);
        tab.expect("1 move ·");
        assert!(tab.can_press("Autoplay") && tab.job.is_none());
    }
}

#[test]
fn touching_a_speed_does_not_stop_autoplay() {
    let mut tab = Tab::new("seed=1");
    tab.press("Autoplay");
    tab.touch(Phase::Down, 1, 0.0, 0.0);
    tab.touch(Phase::Up, 1, 0.0, 0.0);
    tab.choose("Slow");
    tab.answer();
    tab.wait(1000);
    assert!(tab.can_press("Stop") && tab.can_press("Undo"));
}
