use tilewise_app::view::Kind;
use tilewise_app::{Effect, Event};
use tilewise_rules::{Direction::*, Game, Rules};

use crate::disk::{Disk, keys_with};
use crate::tab::{NOON, Tab, launch, painted, sensible_move};

#[test]
fn help_shows_on_the_first_launch_only() {
    let mut tab = Tab::launch(&Disk::default(), launch(""), NOON);
    tab.expect("Tiles slide");
    tab.press("Next");
    tab.expect("Equal tiles merge");
    tab.press("Play");
    assert_eq!(tab.reloaded("").view().page, "play");
    tab.menu("How to play");
    tab.expect("Tiles slide");
    assert!(tab.settle() > 0, "the lesson moves, and then rests");
    tab.press("Skip");
    assert_eq!(tab.view().page, "play");
}

#[test]
fn a_seed_plays_the_same_game_as_the_rules() {
    let (mut tab, mut game) = (Tab::new("seed=11"), Game::new(Rules::default(), 11));
    tab.finish();
    while let Some(direction) = sensible_move(&game.position().board) {
        game.play(direction);
    }
    assert_eq!(tab.state(), (game.position().board.code(), game.position().score));
    tab.expect(&format!("{} moves", game.position().moves));
}

#[test]
fn a_blocked_move_adds_nothing() {
    let mut tab = Tab::new("board=0000000000000100");
    tab.go(Down);
    assert_eq!(
        (tab.state().0.as_str(), tab.spoken().as_str()),
        ("0000000000000100", "Down: blocked.")
    );
    assert!(!tab.can_press("Undo"));
}

#[test]
fn a_move_is_announced() {
    let mut tab = Tab::new("board=33121212");
    tab.go(Left);
    let spoken = tab.spoken();
    assert!(
        spoken.starts_with("Left. Made 16. Score 16. New ")
            && spoken.contains("at row 1, column 4."),
        "{spoken}"
    );
}

#[test]
fn a_move_that_wins_and_ends_the_game_shows_and_records_both() {
    let mut tab = Tab::new("board=456756786789aa34");
    tab.go(Left);
    assert!(tab.spoken().contains("Game over") && tab.spoken().contains("You made 2048!"));
    for mut tab in [tab.reloaded(""), tab] {
        tab.wait(1000);
        tab.expect("Game over");
        tab.expect("You made 2048!");
        assert!(tab.history()[0].starts_with("2,048 points"));
    }
}

#[test]
fn the_goal_is_celebrated_once_and_keys_play_on() {
    let mut tab = Tab::new("seed=1&size=6x6");
    while !tab.shows("You made 2048!") {
        tab.play(1);
    }
    assert_eq!(tab.reloaded("").stat("Best"), tab.stat("Score"));
    let won = tab.state();
    tab.play(1);
    assert_ne!(tab.state(), won);
    tab.press("Keep going");
    tab.press("Undo");
    tab.press("Undo");
    tab.play(2);
    assert!(tab.board().top_exponent() == 11 && !tab.shows("You made"));
}

#[test]
fn game_over_ignores_input_for_one_second() {
    let mut tab = Tab::new("seed=2&size=2x4");
    tab.play(usize::MAX);
    let end = tab.state();
    tab.wait(999);
    for id in ["over-new-game", "over-undo", "undo", "new-game"] {
        tab.send(Event::Press(id.into()));
    }
    tab.key("Backspace");
    assert_eq!((tab.state(), tab.view().dialog), (end.clone(), None));
    tab.wait(1);
    assert!(matches!(tab.view().panel.unwrap().kind, Kind::Panel { opacity: 1.0, .. }));
    tab.press("Undo");
    assert!(tab.view().panel.is_none() && tab.state() != end);
}

#[test]
fn undo_then_the_same_move_brings_the_same_tile_even_after_a_reload() {
    let mut tab = Tab::new("");
    tab.play(30);
    let end = tab.state();
    (0..10).for_each(|_| tab.press("Undo"));
    let mut tab = tab.reloaded("");
    (0..4).for_each(|_| tab.press("Redo"));
    tab.play(6);
    assert_eq!((tab.state(), tab.can_press("Redo")), (end, false));
}

#[test]
fn bests_are_kept_by_size_odds_and_assistance() {
    let mut tab = Tab::new("seed=3");
    tab.play(40);
    let earned = tab.stat("Score");
    tab.press("Undo");
    tab.play(30);
    assert!(tab.assisted_best() == tab.stat("Score") && tab.stat("Score") > earned);
    for (options, best) in
        [(["4×4", "Even"], 0), (["3×3", "Classic"], 0), (["4×4", "Classic"], earned)]
    {
        tab.new_game(&options);
        assert_eq!(tab.stat("Best"), best, "{options:?}");
    }
    let mut practice = tab.reloaded("board=aa00000000000000");
    practice.go(Left);
    assert_eq!((practice.stat("Score"), practice.stat("Best")), (2048, earned));
}

#[test]
fn a_game_left_by_accident_can_be_brought_back() {
    let mut tab = Tab::new("");
    tab.play(50);
    let left = tab.state();
    tab.new_game(&["5×5"]);
    assert_eq!(tab.board().cells().len(), 25);
    tab.press("Bring back");
    assert_eq!((tab.state(), tab.reloaded("").state()), (left.clone(), left));
    assert_eq!(keys_with(&tab.disk, "/game/").len(), 1, "the unplayed game is not kept");
}

#[test]
fn rapid_undo_and_redo_leave_no_ghost_tiles() {
    let mut tab = Tab::new("seed=4");
    tab.play(20);
    for name in ["Undo", "Undo", "Redo", "Undo", "Redo", "Redo", "Undo"] {
        tab.press(name);
        tab.wait(30);
    }
    assert!(tab.settle() > 0);
    assert_eq!(
        (painted(&tab.drawing(), &tab.board()), tab.app.wake_at()),
        (Some(tab.board()), None)
    );
}

#[test]
fn play_time_counts_thought_but_not_absence() {
    let mut tab = Tab::new("seed=5");
    for pause in [0, 4900, 3_600_000] {
        tab.pass(pause);
        tab.play(1);
    }
    tab.send(Event::Hidden);
    tab.pass(30_000);
    tab.play(1);
    tab.reloaded("").expect("4 moves · 1:05");
}

#[test]
fn merges_vibrate_once_that_is_switched_on() {
    let mut tab = Tab::new("board=1100220000000000");
    for (setting, vibrates) in [(1, false), (0, true)] {
        tab.set("vibration", setting);
        tab.home();
        tab.go(Left);
        assert_eq!(tab.effects.contains(&Effect::Vibrate { strong: false }), vibrates);
        tab.press("Undo");
    }
}
