use tilewise_app::{App, Event, Launch};

use crate::tab::{Tab, launch};

fn pages_on_the_way_out(tab: &mut Tab) -> Vec<&'static str> {
    let mut pages = vec![tab.view().page];
    while tab.view().can_go_back {
        tab.send(Event::Back);
        pages.push(tab.view().page);
        assert!(pages.len() < 10, "{pages:?}");
    }
    pages
}

#[test]
fn going_back_from_a_retry_leads_out_to_the_players_own_game() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    let own = tab.state();
    tab.open_game(0);
    tab.slide_to(5);
    tab.press("Try again from here");
    tab.play(2);
    assert_eq!(pages_on_the_way_out(&mut tab), ["play", "analysis", "history", "play"]);
    assert_eq!(tab.state(), own);
}

#[test]
fn a_retry_of_a_retry_does_too() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    let own = tab.state();
    tab.open_game(0);
    for _ in 0..3 {
        tab.press("Try again from here");
        tab.play(2);
        tab.press("Menu");
        tab.press("History");
        let newest = tab.text().lines().find(|line| line.contains(" points: ")).unwrap().to_owned();
        tab.press(newest.split(':').next().unwrap());
    }
    assert_eq!(pages_on_the_way_out(&mut tab), ["analysis", "history", "play"]);
    assert_eq!(tab.state(), own);
}

#[test]
fn a_frame_of_sliding_tiles_changes_only_the_picture() {
    let mut tab = Tab::new("seed=1");
    tab.play(9);
    let (text, mut frames) = (tab.text(), 0);
    assert_eq!(tab.app.moving_picture(), None, "a move changes more");
    while tab.app.wake_at().is_some() {
        tab.wait(16);
        if let Some(picture) = tab.app.moving_picture() {
            assert!(picture == tab.drawing() && tab.text() == text);
            frames += 1;
        }
    }
    assert!(frames > 10 && tab.app.moving_picture().is_none(), "{frames}");
}

#[test]
fn a_reload_keeps_the_page_the_edited_board_and_the_way_back() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    let own = tab.state();
    tab.practice();
    tab.send(Event::Paste("123000000".into()));
    let mut tab = tab.refreshed();
    assert_eq!((tab.view().page, tab.board().code()), ("practice", "123000000".into()));
    tab.press("Play from here");
    tab.play(2);
    let mut again = tab.refreshed();
    assert_eq!(again.state(), tab.state());
    assert_eq!(pages_on_the_way_out(&mut again), ["play", "practice", "learn", "play"]);
    assert_eq!(again.state(), own);
}

#[test]
fn back_while_a_reloaded_page_is_on_its_way_stays_at_the_board() {
    let mut tab = Tab::new("seed=1");
    tab.menu("History");
    let launch = Launch { bookmark: tab.app.bookmark(), ..launch("") };
    let mut app = App::launch(Box::new(tab.disk.clone()), launch, tab.moment);
    assert!(app.view().can_go_back);
    app.handle(Event::Back, tab.moment);
    app.handle(Event::Loaded, tab.moment);
    assert_eq!((app.view().page, app.view().can_go_back), ("play", false));
}

#[test]
fn the_way_to_ones_own_game_outlasts_time_the_menu_a_reload_and_other_starts() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    let own = tab.state();
    for query in ["seed=20261225&odds=even", "board=123000000"] {
        tab.send(Event::Link(query.into()));
        tab.play(12);
    }
    tab.wait(60_000);
    tab.menu("Settings");
    let mut tab = tab.reloaded("");
    tab.press("Back to my game");
    assert!(tab.state() == own && !tab.can_press("Back to my game"));
}

#[test]
fn the_review_of_an_unfinished_game_can_resume_it() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    let first = tab.state();
    tab.new_game(&[]);
    tab.review(0);
    tab.press("Resume");
    assert_eq!((tab.view().page, tab.state()), ("play", first));
}
