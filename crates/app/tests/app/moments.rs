//! What the play screen makes of a new tile, a record, a challenge and the end.

use tilewise_app::view::Kind;
use tilewise_app::{Effect, Event, Outcome, System};
use tilewise_rules::Direction::Left;

use crate::tab::Tab;

#[test]
fn the_first_screen_names_the_game_in_each_language() {
    let mut tab = Tab::new("");
    tab.expect("Tilewise 2048");
    tab.send(Event::System(System { language: "zh-CN".into(), ..System::default() }));
    tab.expect("妙合 2048");
    assert_eq!(tab.view().title, "妙合 2048");
}

#[test]
fn only_a_new_largest_tile_throws_sparks() {
    let extra_shapes = |board: &str| {
        let mut tab = Tab::new(&format!("board={board}"));
        tab.send(Event::Loaded);
        tab.go(Left);
        tab.wait(300);
        let during = tab.drawing().shapes.len();
        tab.settle();
        assert_eq!(tab.app.wake_at(), None);
        during - tab.drawing().shapes.len()
    };
    let boards = ["7700000000000000", "7700000000008000", "4400000000000000"];
    assert_eq!(boards.map(extra_shapes), [16, 0, 0]);
}

#[test]
fn a_record_is_cheered_once_as_it_falls_but_not_in_a_first_game() {
    let cheers_at = |tab: &mut Tab, moves: usize| {
        let mut scores = Vec::new();
        for _ in 0..moves {
            let before = tab.stat("Score");
            tab.play(1);
            scores
                .extend(tab.spoken().contains("A new best!").then(|| (before, tab.stat("Score"))));
        }
        scores
    };
    let mut tab = Tab::new("seed=1");
    assert_eq!(cheers_at(&mut tab, 20), []);
    let best = tab.stat("Best");
    tab.new_game(&[]);
    let [(before, after)] = cheers_at(&mut tab, 60)[..] else { panic!("not once") };
    assert!(before <= best && best < after);
}

#[test]
fn a_challenge_shows_the_gap_to_the_senders_score() {
    let mut tab = Tab::new("seed=1&score=100");
    tab.play(5);
    tab.expect(&format!("{} behind", 100 - tab.stat("Score")));
    tab.play(40);
    tab.expect(&format!("{} ahead", tab.stat("Score") - 100));
}

#[test]
fn a_copied_share_shows_its_picture_and_a_copied_backup_does_not() {
    let mut tab = Tab::new("seed=1");
    tab.play(10);
    tab.menu("Share this game");
    let [Effect::Share { card, .. }] = &tab.effects.clone()[..] else { panic!() };
    tab.send(Event::Outcome(Outcome::Copied));
    tab.press("Save picture");
    assert_eq!(tab.effects, [Effect::SavePicture(card.clone())]);

    tab.backup_text();
    tab.send(Event::Outcome(Outcome::Copied));
    assert!(tab.view().dialog.is_none() && tab.shows("Copied."));
}

#[test]
fn only_a_wide_window_gets_recent_games_and_the_pace() {
    let mut tab = Tab::new("seed=1");
    tab.play(10);
    let title = format!("Score {}", tab.stat("Score"));
    tab.new_game(&[]);
    tab.send(Event::Loaded);
    assert_eq!(tab.view().aside, []);

    tab.send(Event::Wide(true));
    tab.play(61);
    assert_eq!(tab.stat("Moves a minute"), 610);
    assert!(tab.view().aside.iter().all(|card| card.kind == Kind::Card));
    tab.press(&title);
    assert_eq!(tab.view().page, "analysis");
}
