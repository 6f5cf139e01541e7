//! Practice's library, goals and attempts.

use tilewise_app::Event;
use tilewise_jobs::Job;
use tilewise_rules::Direction::{self, Down, Left, Right};

use crate::tab::Tab;

fn practising(code: &str) -> Tab {
    let mut tab = Tab::new("");
    tab.practice();
    tab.send(Event::Paste(code.into()));
    tab
}

#[test]
fn it_opens_on_a_position_and_the_library_has_more() {
    let mut tab = Tab::new("");
    tab.practice();
    assert!(tab.shows("On the way to 1024") && tab.can_press("Play from here"));
    tab.press("Positions");
    tab.press("The last merge on 3×3");
    assert_eq!((tab.board().size().cells(), tab.chosen("Goal tile")), (9, "512".into()));
    tab.press("Edit the board");
    tab.press("Turn");
    tab.expect("Every new tile matters");
}

#[test]
fn the_engine_tries_the_goal_after_its_rating_and_its_chance_is_a_range() {
    let mut tab = practising("9870000000000001");
    tab.answer();
    assert!(matches!(tab.job, Some((_, Job::Try { goal: 10, .. }))));
    tab.answer();
    assert!(tab.shows("Engine’s chance of 1024: 83–90%") && tab.shows("348 times out of 400"));
    tab.choose("2048");
    assert!(matches!(tab.job, Some((_, Job::Try { goal: 11, .. }))) && !tab.shows("83–"));
    tab.expect(": Best");
}

#[test]
fn turning_and_mirroring_keep_the_goal() {
    let mut tab = practising("654000001");
    tab.choose("256");
    tab.press("Turn");
    assert_eq!(tab.board().code(), "006005104");
    tab.press("Mirror");
    assert_eq!((tab.board().code(), tab.chosen("Goal tile")), ("600500401".into(), "256".into()));
}

#[test]
fn attempts_are_started_again_and_tallied_whichever_way_the_board_is_turned() {
    let mut tab = practising("8800000000000000");
    tab.press("Play from here");
    tab.go(Down);
    tab.expect("1 move · Goal 512");
    tab.press("Start again");
    assert_eq!(tab.board().code(), "8800000000000000");
    tab.go(Left);
    assert!(tab.shows("You made 512 in 1 move!") && tab.shows("512 made"));
    tab.press("Back to the set-up");
    tab.expect("Your attempts: 1 of 2 made");

    tab.press("Mirror");
    tab.press("Start again");
    tab.go(Down);
    tab.press("Undo");
    tab.go(Right);
    let mut tab = tab.refreshed();
    tab.expect("512 made");
    tab.press("Back to the set-up");
    tab.expect("Your attempts: 2 of 3, 1 with help");
    if !tab.shows("Hide the editor") {
        tab.press("Edit the board");
    }
    tab.choose("Even");
    assert!(!tab.shows("Your attempts"));
}

#[test]
fn a_lost_attempt_offers_the_position_again_and_leaves_the_players_game_alone() {
    let mut tab = Tab::new("seed=1");
    tab.play(20);
    let own = tab.state();
    tab.send(Event::Paste("456756786789aa34".into()));
    tab.press("Play from here");
    tab.finish();
    assert!(tab.can_press("Back to my game"));
    tab.send(Event::Press("over-new-game".into()));
    assert_eq!(tab.board().code(), "456756786789aa34");
    tab.press("Back to my game");
    assert_eq!(tab.state(), own);
}

#[test]
fn large_tiles_are_placed_side_by_side_and_do_not_merge() {
    let mut tab = practising("0000000000000001");
    for cell in 0..3 {
        tab.send(Event::Set("board".into(), cell));
        tab.press("Large tile that never merges");
    }
    tab.press("Play from here");
    tab.go(Left);
    assert!(tab.board().code().starts_with("hgf") && tab.stat("Score") == 0);
}

#[test]
fn a_lost_attempt_says_that_its_goal_was_missed() {
    let mut tab = practising("9000000000000001");
    tab.choose("1024");
    tab.press("Play from here");
    for turn in 0..2000 {
        tab.go(Direction::ALL[turn % 4]);
    }
    tab.expect("No 1024 this time.");
}

#[test]
fn a_rating_gives_no_points_of_the_engines_and_no_small_cost_for_wrecking_the_home_row() {
    let mut tab = Tab::new("");
    tab.send(tilewise_app::Event::Paste("2000300012518651".into()));
    tab.answer();
    assert!(
        tab.shows("Up: Risky") && tab.shows("The engine would go") && !tab.shows("200,000"),
        "{}",
        tab.text()
    );
}
