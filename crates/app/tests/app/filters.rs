//! Sorting and filtering History.

use crate::history::with_games;
use crate::tab::Tab;

/// Newest first: practice, assisted 6x6, finished 3x3, 4x4.
fn player() -> Tab {
    let mut tab = Tab::new("seed=1");
    tab.play_taking(8, 9000);
    let mut tab = tab.reloaded("seed=1&size=3x3&odds=even");
    tab.finish();
    let mut tab = tab.reloaded("seed=1&size=6x6");
    tab.play(300);
    tab.press("Undo");
    let mut tab = tab.reloaded("board=12000000");
    tab.play(1);
    tab.menu("History");
    tab.press("Sort and filter");
    tab
}

fn sizes(tab: &mut Tab) -> String {
    tab.listed().iter().map(|line| line.split(" · ").nth(1).unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_order_and_filter_does_what_it_says() {
    for (option, listed) in [
        ("Newest", "2×4 6×6 3×3 4×4"),
        ("Oldest", "4×4 3×3 6×6 2×4"),
        ("Score", "6×6 3×3 4×4 2×4"),
        ("Time", "4×4 6×6 3×3 2×4"),
        ("3×3", "3×3"),
        ("6×6", "6×6"),
        ("Classic", "2×4 6×6 4×4"),
        ("Practice", "2×4"),
        ("Finished", "3×3"),
        ("Unassisted", "2×4 3×3 4×4"),
    ] {
        let mut tab = player();
        tab.choose(option);
        assert_eq!(sizes(&mut tab), listed, "{option}");
    }
}

#[test]
fn filters_add_up_outlast_a_replay_and_can_all_be_lifted() {
    let mut tab = player();
    assert!(!tab.shows("5×5") && !tab.shows("Imported"), "only what is there is offered");
    tab.choose("Regular");
    tab.choose("Unfinished");
    tab.press_starting("");
    tab.press("Back");
    assert_eq!(sizes(&mut tab), "6×6 4×4");
    tab.choose("Even");
    tab.press("Done");
    assert!(tab.shows("No game fits") && tab.shows("Newest first · Even · Regular · Unfinished"));
    tab.press("Show all games");
    assert_eq!(sizes(&mut tab), "2×4 6×6 3×3 4×4");
}

#[test]
fn with_3000_games_sorting_finds_the_oldest_and_reads_nothing() {
    let mut tab = with_games(1, 60);
    for _ in 1..3000 {
        tab.play(1);
        tab.new_game(&[]);
    }
    tab.menu("History");
    tab.press("Sort and filter");
    let before = tab.disk.state().bytes_read;
    tab.choose("Score");
    assert_eq!(tab.disk.state().bytes_read, before);
    assert!(tab.shows("1–10 of 3,000") && tab.listed()[0].contains("60 moves"));
}

#[test]
fn a_reload_keeps_the_filters_and_the_order() {
    let mut tab = player();
    tab.choose("Unassisted");
    tab.choose("Oldest");
    assert_eq!(sizes(&mut tab.refreshed()), "4×4 3×3 2×4");
}
