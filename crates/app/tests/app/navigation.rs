use tilewise_app::Event;

use crate::tab::Tab;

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
    assert_eq!(pages_on_the_way_out(&mut tab), ["play", "study", "history", "play"]);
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
    assert_eq!(pages_on_the_way_out(&mut tab), ["study", "history", "play"]);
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
