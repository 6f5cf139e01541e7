//! The play screen's controls, its result card, and what its moves look like.

use tilewise_app::view::{ButtonStyle, Kind, Palette, Shape};
use tilewise_app::{Event, Key};
use tilewise_rules::Direction::{Left, Right};

use crate::tab::Tab;

fn controls(tab: &Tab) -> Vec<String> {
    let label = |kind: &Kind| match kind {
        Kind::Button { style: ButtonStyle::Assistive, .. } => None,
        Kind::Button { label, .. } | Kind::Choice { label, .. } => Some(label.clone()),
        _ => None,
    };
    tab.view().reachable().iter().filter_map(|widget| label(&widget.kind)).collect()
}

fn badge(tab: &Tab) -> String {
    let badge = |kind: &Kind| match kind {
        Kind::Stat { badge, .. } => badge.clone(),
        _ => String::new(),
    };
    tab.view().widgets().iter().map(|widget| badge(&widget.kind)).collect()
}

#[test]
fn what_applies_only_at_times_takes_a_place_and_adds_none() {
    let mut tab = Tab::new("");
    tab.play(30);
    assert_eq!(controls(&tab), ["Menu", "Hint", "Undo", "New game", "Coach"]);
    tab.press("Undo");
    assert_eq!(controls(&tab), ["Menu", "Hint", "Undo", "Redo", "Coach"]);
    tab.menu("Autoplay");
    assert_eq!(controls(&tab), ["Menu", "Autoplay speed", "Hint", "Undo", "Stop", "Coach"]);
    tab.press("Stop");
    tab.send(Event::Link("board=1100000000000000".into()));
    tab.wait(20_000);
    assert_eq!(controls(&tab), ["Menu", "Hint", "Undo", "New game", "Back to my game"]);
    tab.finish();
    assert_eq!(
        controls(&tab),
        ["Menu", "Back to my game", "Review", "Undo", "Share", "Play again"]
    );
}

#[test]
fn help_gets_a_badge_and_leaves_ones_own_best_in_view() {
    let mut tab = Tab::new("seed=5");
    tab.play(30);
    let own = tab.stat("Score");
    tab.accepts_help = false;
    tab.press("Undo");
    tab.press("Cancel");
    assert_eq!((tab.stat("Score"), badge(&tab)), (own, String::new()), "a slip costs nothing");
    tab.accepts_help = true;
    tab.press("Undo");
    tab.play(30);
    assert!(tab.stat("Score") > own);
    assert_eq!((tab.stat("Best"), badge(&tab)), (own, "Assisted".into()));
}

#[test]
fn hidden_help_has_no_button_and_no_key() {
    let mut tab = Tab::new("seed=5");
    tab.play(10);
    tab.menu("Settings");
    ["show-undo", "show-hint"].into_iter().for_each(|id| tab.send(Event::Set(id.into(), 1)));
    let mut tab = tab.reloaded("");
    tab.home();
    let before = tab.state();
    tab.key("Backspace");
    tab.send(Event::Key(Key {
        code: "Slash".into(),
        key: "?".into(),
        shift: true,
        command: false,
    }));
    assert_eq!((tab.state(), badge(&tab), tab.job.is_none()), (before, String::new(), true));
    assert_eq!(controls(&tab), ["Menu", "New game", "Coach"]);
    tab.finish();
    assert_eq!(controls(&tab), ["Menu", "Review", "Coach", "Share", "Play again"]);
}

#[test]
fn the_result_card_weighs_the_score_gives_a_finding_and_plays_again_in_one_tap() {
    let mut tab = Tab::new("seed=5");
    tab.finish();
    let best = tab.stat("Score");
    tab.expect("Game over. A new best!");
    tab.press("Play again");
    assert_eq!((tab.stat("Score"), tab.view().panel), (0, None));

    let is_worse = |query: &String| {
        let mut other = Tab::new(query);
        other.finish();
        other.stat("Score") < best
    };
    tab.send(Event::Link((6..).map(|seed| format!("seed={seed}")).find(is_worse).unwrap()));
    tab.finish();
    let short = best - tab.stat("Score");
    tab.expect(&format!("{} short of your best", tilewise_words::grouped(short)));
    let card = tab.view().panel.unwrap();
    let Kind::Item { badge: Some(tile), .. } = &card.children[0].kind else { panic!("{card:?}") };
    assert_eq!(tile.text, (1u32 << tab.board().top_exponent()).to_string());
    let Kind::Text { text, .. } = &card.children[1].children[0].kind else { panic!("{card:?}") };
    assert!(text.ends_with('.') && text.len() > 30, "{text}");
}

#[test]
fn the_card_of_a_win_outlasts_the_swipes_that_were_under_way() {
    let mut tab = Tab::new("board=aa00000000000000");
    tab.go(Left);
    tab.pass(200);
    tab.go(Right);
    assert_eq!(controls(&tab), ["Menu", "Review", "Coach", "Share", "Play again", "Keep going"]);
    tab.expect("You made 2048!");
    tab.pass(2000);
    tab.go(Left);
    assert_eq!(tab.view().panel, None);
}

#[test]
fn a_merge_a_chain_and_a_new_largest_tile_each_look_different() {
    // Rings, and dots or pieces, over the board, once the slide and the pop are over.
    let extras = |board: &str, moves: usize| {
        let mut tab = Tab::new(&format!("board={board}"));
        (0..moves).for_each(|_| tab.go(Left));
        tab.wait(300);
        let during = tab.drawing().shapes;
        tab.settle();
        let extras = &during[tab.drawing().shapes.len()..];
        let rings = extras.iter().filter(|shape| matches!(shape, Shape::Line { .. })).count();
        (rings, extras.len() - rings)
    };
    assert_eq!(extras("440000000000a000", 1), (0, 0));
    assert_eq!(extras("445600000000a000", 2), (1, 0));
    assert_eq!(extras("445600000000a000", 3), (2, 0));
    assert_eq!(extras("8800000000000000", 1), (0, 16));
}

#[test]
fn the_classic_look_is_kept_and_has_a_dark_theme() {
    let mut tab = Tab::new("");
    assert_eq!(tab.view().palette, &Palette::LIGHT);
    tab.menu("Settings");
    tab.choose("Classic");
    assert_eq!(tab.reloaded("").view().palette, &Palette::CLASSIC_LIGHT);
    tab.choose("Dark");
    assert_eq!(tab.view().palette, &Palette::CLASSIC_DARK);
}
