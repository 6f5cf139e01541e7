//! The app's later part, while it is on its way or cannot be had.

use tilewise_app::{Effect, Event};

use crate::import::exported;
use crate::tab::Tab;

fn with_a_slow_network() -> Tab {
    let mut tab = Tab::new("seed=1");
    tab.loads_at_once = false;
    tab
}

#[test]
fn a_whole_game_and_the_next_need_nothing_more() {
    let mut tab = with_a_slow_network();
    tab.finish();
    tab.expect("Game over");
    tab.press("Play again");
    tab.play(5);
    assert!(!tab.shows("Game over") && !tab.view().busy);
}

#[test]
fn a_page_opens_when_it_arrives_and_says_so_if_that_takes_long() {
    let mut tab = with_a_slow_network();
    tab.press("Menu");
    assert!(tab.effects == [Effect::Load] && tab.view().busy && !tab.shows("Loading…"));
    tab.wait(300);
    tab.expect("Loading…");
    tab.send(Event::Loaded);
    assert!(tab.view().dialog.is_some() && !tab.view().busy && !tab.shows("Loading…"));
}

#[test]
fn a_player_who_has_gone_on_is_not_interrupted() {
    let mut tab = with_a_slow_network();
    tab.press("Menu");
    tab.key("Escape");
    tab.play(1);
    tab.send(Event::Loaded);
    assert!(tab.view().dialog.is_none());
}

#[test]
fn a_failure_is_named_and_the_next_try_asks_again() {
    let mut tab = with_a_slow_network();
    tab.press("Menu");
    tab.send(Event::LoadFailed);
    tab.expect("That page could not be loaded");
    tab.press("Menu");
    assert_eq!(tab.effects, [Effect::Load]);
}

#[test]
fn a_file_and_a_hint_wait_for_it() {
    let (_, file) = exported("seed=2", 30);
    let mut tab = with_a_slow_network();
    tab.send(crate::tab::file(&file));
    tab.play(1);
    tab.send(Event::Loaded);
    tab.expect("Imported into History");

    // In practice, no question comes before a hint.
    let mut tab = Tab::new("board=1100000000000000");
    tab.loads_at_once = false;
    tab.press("Hint");
    assert!(tab.job.is_none() && tab.shows("Loading the engine"));
    tab.send(Event::Loaded);
    assert!(tab.job.is_some());
}

#[test]
fn a_tab_that_an_update_has_left_behind_is_told_to_reload_and_not_to_go_online() {
    let mut tab = with_a_slow_network();
    tab.press("Hint");
    tab.send(Event::Outdated { failed: true });
    assert!(tab.shows("new version") && !tab.shows("offline") && !tab.shows("Loading"));
    tab.press("Reload");
    assert_eq!(tab.effects, [Effect::Reload]);
}
