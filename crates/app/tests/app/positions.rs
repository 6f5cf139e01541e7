//! Practice's library, goals and attempts.

use std::collections::BTreeSet;

use tilewise_app::{Effect, Event, Fetched};
use tilewise_jobs::{Answer, Chances, Job};
use tilewise_rules::Direction::{self, Down, Left, Right};

use crate::disk::Disk;
use crate::tab::{DAY, NOON, Tab, launch};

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
    for words in ["An estimate of the chance of 1024", "83–90%", "Right: ≈87%", "Down: ≈83%"]
    {
        tab.expect(words);
    }
    tab.choose("2048");
    assert!(matches!(tab.job, Some((_, Job::Try { goal: 11, .. }))) && !tab.shows("83–"));
    tab.expect(": Best");
}

#[test]
fn exact_chances_say_so_and_a_move_that_shifts_the_formation_has_none() {
    let mut tab = practising("hgfeabcd12100001");
    tab.answer();
    let (id, _) = tab.job.take().unwrap();
    let values = [Some(0.7824), Some(0.99996), None, Some(1.0)];
    tab.send(Event::Answer(id, Answer::Solved(Chances { values, is_exact: true })));
    for words in
        ["Exact: the chance of 128", "Up: 78.2%", "Right: 99.9%", "Down: Breaks", "Left: 100.0%"]
    {
        tab.expect(words);
    }
}

#[test]
fn a_servers_table_overrules_the_engine_and_a_stale_reply_does_not() {
    let mut launch = launch("");
    launch.brand.server = Some("./".into());
    let mut tab = Tab::launch(&Disk::default(), launch, NOON);
    tab.practice();
    tab.send(Event::Paste("hgf2edc112100001".into()));
    tab.answer();
    let asked = tab.effects.iter().find_map(|effect| match effect {
        Effect::Fetch { id, url, body, .. } => Some((*id, format!("{url} {body}"))),
        _ => None,
    });
    let (id, request) = asked.unwrap();
    assert_eq!(request, "./api/v1/chances?goal=512&odds=classic hgf2edc112100001\n");
    for (id, is_taken) in [(id - 1, false), (id, true)] {
        tab.send(Event::Fetched(Fetched { id, status: 200, body: "833300 1 - 2\n".into() }));
        assert_eq!(tab.shows("Up: 83.3%") && tab.job.is_none(), is_taken);
    }
}

#[test]
fn a_formation_has_many_starts_with_one_tally_and_notices_when_it_is_broken() {
    let mut tab = practising("hgfeabcd12100001");
    let mut starts = BTreeSet::new();
    for _ in 0..30 {
        tab.press("Another start");
        starts.insert(tab.board().code());
    }
    assert!(starts.len() > 15 && starts.iter().all(|it| it.starts_with("hgfeabcd")), "{starts:?}");
    tab.press("Play from here");
    tab.go(Down);
    assert!(tab.shows("the formation is broken") && tab.shows("Goal 128 · formation broken"));
    tab.press("Undo");
    assert!(!tab.shows("· formation broken"));
    tab.press("Back to the set-up");
    tab.press("Another start");
    tab.expect("Your attempts: 0 of 1 made");
}

#[test]
fn a_run_ends_with_what_each_move_gave_away_and_the_worst_become_puzzles() {
    let mut tab = practising("8800000000000000");
    tab.press("Play from here");
    // The scripted engine likes Down, Left and Right in turn, and never Up.
    [Down, Direction::Up, Right].into_iter().for_each(|direction| tab.go(direction));
    tab.press("Review");
    tab.answer();
    for words in [
        "of your chance of 512",
        "Going up gave away 5.0% of the chance",
        "Exact for 2 of the 3 moves",
    ] {
        tab.expect(words);
    }
    tab.press("Back");
    tab.press("Back to my game");
    tab.pass(DAY);
    tab.menu("Coach");
    tab.press("Notebook");
    tab.expect("The goal is one more 512");
    tab.press("Show answer");
    tab.expect("gives away 5.0% of the chance of 512");
}

#[test]
fn the_stages_of_ones_own_game_are_starts() {
    let mut tab = Tab::new("seed=1");
    tab.finish();
    let top = tab.board().top_exponent();
    tab.practice();
    tab.press("Positions");
    tab.press_starting(&format!("One more {}", 1 << top));
    assert_eq!(
        (tab.board().top_exponent(), tab.chosen("Goal tile")),
        (top, format!("{}", 1 << top))
    );
}

#[test]
fn a_game_played_elsewhere_is_followed_tile_by_tile_and_sets_no_record() {
    let mut tab = practising("1100230045006700");
    tab.press("From this board");
    tab.go(Left);
    tab.go(Right);
    assert!(tab.board().code() == "2000230045006700" && tab.shows("First tap the cell"));
    for (cell, code) in [(0, "2000"), (2, "2010"), (2, "2020"), (3, "2001"), (3, "2002")] {
        tab.send(Event::Set("board".into(), cell));
        assert_eq!(tab.board().code()[..4], *code);
    }
    assert!(matches!(&tab.job, Some((_, Job::Rate { board, .. })) if *board == tab.board()));
    tab.answer();
    tab.press("Make that move");
    let slid = tab.board();
    let mut later = tab.reloaded("");
    later.practice();
    later.press("Go on with the last");
    assert!(later.board() == slid && later.shows("Tap the cell where"));

    tab.press("Undo");
    assert_eq!(tab.board().code(), "2002230045006700");
    tab.press("Undo");
    assert_eq!(tab.board().code(), "1100230045006700");
    assert!(tab.history().is_empty());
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
    assert!(tab.spoken().contains("You made 512 in 1 move!") && tab.shows("512 made"));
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
