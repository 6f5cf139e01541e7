//! What is on the screen is true now.

use tilewise_app::{Effect, Event};
use tilewise_rules::Rules;

use crate::tab::{DAY, Tab};

#[test]
fn an_engine_failure_changes_language_and_goes_once_a_hint_works() {
    let mut tab = Tab::new("seed=1");
    tab.press("Hint");
    tab.send(Event::EngineFailed);
    tab.expect("The engine could not be loaded");
    tab.menu("Settings");
    tab.choose("中文");
    assert!(tab.shows("引擎") && !tab.shows("engine"), "{}", tab.text());
    tab.choose("English");
    tab.home();
    tab.press("Hint");
    tab.answer();
    assert!(!tab.shows("could not be loaded"));
}

#[test]
fn a_hint_that_is_still_loading_is_dropped_by_escape_or_the_menu() {
    for leave in [|tab: &mut Tab| tab.key("Escape"), |tab: &mut Tab| tab.press("Menu")] {
        let mut tab = Tab::new("seed=1");
        tab.play(3);
        tab.press("Hint");
        let late = tab.job.clone();
        leave(&mut tab);
        assert_eq!(tab.job, None);
        tab.job = late;
        tab.answer();
        tab.home();
        assert!(!tab.shows("Assisted") && !tab.shows(": Best"), "{}", tab.text());
    }
}

#[test]
fn history_and_daily_follow_another_tab_and_midnight() {
    let mut tab = Tab::new("");
    let mut other = tab.reloaded("");
    for (page, words) in [("Daily challenge", "3 moves"), ("History", " points: 2026-12-25")] {
        tab.menu(page);
        other.menu("Daily challenge");
        other.press(if other.can_press("Play") { "Play" } else { "Continue" });
        other.play(3);
        tab.send(Event::StoreChanged);
        tab.settle();
        tab.expect(words);
    }
    tab.menu("Daily challenge");
    let until_midnight = tab.app.wake_at().unwrap() - tab.moment.now;
    assert!(until_midnight < (DAY / 2) as f64);
    tab.wait(until_midnight.ceil() as u64);
    assert!(tab.shows("2026-12-26") && tab.can_press("Play"), "{}", tab.text());
}

#[test]
fn playback_stops_behind_a_sheet() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    tab.open_game(0);
    tab.key("Home");
    tab.press("Play");
    tab.wait(300);
    tab.press("Delete");
    let board = tab.board();
    (0..10).for_each(|_| tab.wait(300));
    assert_eq!(tab.board(), board);
}

#[test]
fn new_game_and_autoplay_remember_their_choices() {
    let mut tab = Tab::new("");
    tab.new_game(&["5×5", "Even"]);
    tab.menu("Autoplay");
    tab.choose("Turbo");
    tab.menu("Daily challenge");
    tab.press("Play");
    let mut tab = tab.reloaded("");
    tab.new_game(&[]);
    tab.expect("5×5 · Even");
    tab.menu("Autoplay");
    assert_eq!(tab.chosen("Autoplay speed"), "Turbo");
}

#[test]
fn the_end_of_a_game_fetches_the_engine() {
    let (mut tab, mut asked) = (Tab::new("seed=1"), Vec::new());
    while !tab.board().is_over() {
        tab.play(1);
        asked.push(tab.effects.contains(&Effect::Prefetch(Rules::default())));
    }
    assert_eq!(asked.iter().position(|&it| it), Some(asked.len() - 1));
}
