//! What a returning player is shown.

use tilewise_app::Event;

use crate::disk::copy_of;
use crate::medals::grouped;
use crate::tab::{DAY, NOON, Tab, launch};

fn returned(tab: &Tab, days: u64, query: &str) -> Tab {
    Tab::launch(&copy_of(&tab.disk), launch(query), NOON + days * DAY)
}

fn after_the_daily() -> Tab {
    let mut tab = Tab::new("seed=20261225&odds=even");
    tab.finish();
    tab
}

#[test]
fn yesterdays_dead_board_gives_way_to_a_new_one_and_to_what_waits_today() {
    let mut warm = after_the_daily();
    let (end, score) = (warm.board(), warm.stat("Score"));
    let cold = returned(&warm, 1, "");
    warm.pass(DAY);
    warm.send(Event::Shown);
    for mut tab in [cold, warm] {
        tab.expect("Daily challenge: Play today to keep your streak of 1 day");
        tab.expect(&format!("Your last game: {} points", grouped(score)));
        assert_eq!(tab.rows().len(), 3);
        tab.press("Just play");
        assert!(tab.stat("Score") == 0 && tab.board() != end && !tab.shows("Even"));
        assert!(tab.reloaded("").view().dialog.is_none());
    }
}

#[test]
fn each_row_is_one_tap_from_its_thing() {
    let yesterday = after_the_daily();
    let follow = |row: usize| {
        let mut tab = returned(&yesterday, 1, "");
        tab.send(Event::Press(tab.rows().remove(row).0));
        tab
    };
    assert!(follow(0).view().can_go_back && follow(0).view().dialog.is_none());
    assert_eq!(follow(1).board(), Tab::new("seed=20261226&odds=even").board());
    assert_eq!(follow(2).view().page, "analysis");
}

#[test]
fn nothing_comes_between_a_player_and_a_live_game_a_link_or_the_days_own_result() {
    let (finished, mut unfinished) = (after_the_daily(), Tab::new("seed=1"));
    unfinished.play(20);
    let linked = Tab::new("seed=5");
    for (tab, shown) in [
        (returned(&finished, 0, ""), &finished),
        (returned(&unfinished, 3, ""), &unfinished),
        (returned(&finished, 3, "seed=5"), &linked),
    ] {
        assert!(tab.view().dialog.is_none() && tab.state() == shown.state());
    }
}
