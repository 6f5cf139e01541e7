use tilewise_app::{Effect, Event};
use tilewise_jobs::Job;
use tilewise_rules::Odds;

use crate::tab::Tab;

#[test]
fn a_position_is_tapped_in_rated_and_played() {
    let mut tab = Tab::new("");
    tab.practice();
    assert!(!tab.can_press("Clear") && !tab.shows("Odds"));
    tab.press("Edit the board");
    tab.press("Clear");
    assert!(!tab.can_press("Play from here"));
    tab.choose("2×4");
    for (cell, tile) in [(4, "131072"), (5, "8"), (0, "2"), (0, "Empty")] {
        tab.send(Event::Set("board".into(), cell));
        tab.press(tile);
    }
    tab.answer();
    for words in ["Left: No move", "Down: No move", "Right: Best", "Up: −5.0%", ": 0000h300"] {
        tab.expect(words);
    }
    tab.press("Play from here");
    assert_eq!((tab.view().page, tab.state()), ("play", ("0000h300".into(), 0)));
}

#[test]
fn a_code_is_typed_or_pasted_and_a_bad_one_is_kept_with_its_cause() {
    let mut tab = Tab::new("");
    tab.practice();
    tab.send(Event::Paste("https://2048verse.com/p/123234345".into()));
    tab.expect("No direction moves.");
    tab.type_in("2 4 6 8 0 0 0 0");
    tab.press("Load code");
    assert!(tab.shows("“6” is not a tile") && tab.shows(": 2 4 6 8"));
    assert_eq!(tab.board().code(), "123234345");
}

#[test]
fn a_finished_practice_game_is_shared_as_a_board_that_can_be_played() {
    let shared = |tab: &mut Tab| {
        tab.press("Share");
        let [Effect::Share { query, .. }] = &tab.effects[..] else { panic!("{:?}", tab.effects) };
        query.clone()
    };
    let mut tab = Tab::new("board=123000000&odds=even");
    tab.finish();
    assert!(!tab.shows("· Best"), "practice sets none");
    assert_eq!(shared(&mut tab), "board=123000000&odds=even");
    tab.open_game(0);
    tab.slide_to(3);
    assert_eq!(shared(&mut tab), format!("board={}&odds=even", tab.board().code()));
}

#[test]
fn a_pasted_link_brings_its_odds() {
    let mut tab = Tab::new("");
    tab.practice();
    tab.send(Event::Paste("Which way? https://example.com/?board=123000000&odds=even\n".into()));
    assert!(matches!(tab.job, Some((_, Job::Rate { odds: Odds::Even, .. }))), "{:?}", tab.job);
}

#[test]
fn a_look_at_another_size_keeps_the_position() {
    let mut tab = Tab::new("");
    tab.practice();
    tab.send(Event::Paste("123000000".into()));
    tab.choose("2×4");
    assert_eq!(tab.board().code(), "00000000");
    tab.choose("3×3");
    assert_eq!(tab.board().code(), "123000000");
}

#[test]
fn the_board_that_is_shown_is_played_whatever_was_left_in_the_code_box() {
    let mut tab = Tab::new("");
    tab.practice();
    tab.send(Event::Paste("0000010002103456".into()));
    assert!(tab.text().lines().any(|line| line.ends_with("tile numbers: ")), "the field is empty");
    for text in ["1230000000000007", "not a board"] {
        tab.type_in(text);
        tab.press("Play from here");
        assert_eq!((tab.view().page, tab.state().0), ("play", "0000010002103456".into()));
        tab.send(Event::Back);
    }
}
