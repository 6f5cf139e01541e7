//! Ways in which a player's data was once lost or falsified.

use tilewise_app::Event;

use crate::disk::{copy_of, disk_with};
use crate::fixtures::{COACH_VERSION_1, DAYS_VERSION_1, records};
use crate::history::with_games;
use crate::import::exported;
use crate::tab::{DAY, Tab};

#[test]
fn nothing_is_called_kept_until_it_is_and_leaving_asks() {
    for is_denied in [false, true] {
        let mut tab = Tab::new("");
        (tab.disk.state().full, tab.disk.state().denied) = (!is_denied, is_denied);
        for moves in [usize::MAX, 30] {
            tab.play(moves);
            tab.new_game(&[]);
            assert!(!tab.shows("kept"), "{}", tab.text());
            assert!(tab.view().unsaved);
        }
    }
}

#[test]
fn a_restore_without_room_for_every_game_still_brings_medals_and_the_notebook() {
    let mut source = with_games(400, 30);
    source.receive(DAYS_VERSION_1.as_bytes());
    source.receive(COACH_VERSION_1.as_bytes());
    let mut tab = Tab::new("");
    tab.disk.state().archive_quota = Some(50_000);
    tab.receive(&source.backup());
    tab.expect("There was no room for");
    tab.menu("Daily challenge");
    tab.expect("Silver medal: 6,408");
    let mut tab = tab.reloaded("");
    tab.pass(DAY);
    tab.menu("Coach");
    assert!(tab.can_press("Solve"));
}

#[test]
fn a_reload_during_a_restore_keeps_the_bests_and_is_told_of() {
    let mut source = with_games(800, 3);
    let (best, backup) = (source.stat("Best"), source.backup());
    let mut tab = Tab::new("");
    tab.answers_at_once = false;
    tab.receive(&backup);
    (0..5).for_each(|_| assert!(tab.answer_archive()));
    tab.expect("Restoring");
    let tab = tab.reloaded("");
    tab.expect("A restore was interrupted");
    assert_eq!(tab.stat("Best"), best);
}

#[test]
fn a_friends_replay_that_begins_like_my_game_leaves_mine_alone() {
    let (_, friends) = exported("seed=20261225&odds=even", usize::MAX);
    let mut tab = Tab::new("seed=20261225&odds=even");
    tab.play(2);
    let mine = tab.state();
    tab.receive(&friends);
    assert_eq!(tab.history().len(), 2);
    tab.menu("Daily challenge");
    tab.press("Continue");
    assert_eq!(tab.state(), mine);
}

#[test]
fn a_tab_keeps_its_game_after_every_write_of_one_that_opens_a_link() {
    let mut tab = Tab::new("");
    tab.play(10);
    let (own, other) = (tab.state(), copy_of(&tab.disk));
    other.state().history = Some(Vec::new());
    for seed in [2, 3] {
        Tab::open(&other, &format!("seed={seed}&score=100")).play(1);
    }
    for contents in other.state().history.take().unwrap() {
        tab.disk.state().contents = contents;
        tab.send(Event::StoreChanged);
        assert_eq!(tab.state(), own);
    }
}

#[test]
fn full_storage_brings_no_untrue_gauge_and_no_deletion_in_bulk() {
    let mut tab = with_games(8, 30);
    tab.disk.state().full = true;
    tab.play(3);
    tab.menu("Import and backup");
    assert!(!tab.shows("0%"), "{}", tab.text());
    assert!(!tab.shows("Delete"), "{}", tab.text());
}

#[test]
fn the_coach_still_knows_a_player_after_100_games_of_another_size() {
    let mut tab = Tab::open(&disk_with(records(COACH_VERSION_1)), "");
    tab.pass(DAY);
    for _ in 0..101 {
        tab.new_game(&["3×3"]);
        tab.play(2);
    }
    tab.menu("Coach");
    assert!(!tab.shows("Play a game on 4×4"), "{}", tab.text());
}

#[test]
fn a_reset_best_is_0_though_a_game_is_on_the_board() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    tab.menu("Statistics");
    tab.press("Reset best scores");
    tab.press("Reset");
    assert_eq!([tab.stat("Best"), tab.reloaded("").stat("Best")], [0, 0]);
}
