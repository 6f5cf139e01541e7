//! Storage that is nearly full, or about to be forgotten.

use tilewise_app::Event;
use tilewise_library::backup::Backup;

use crate::disk::{Disk, disk_with, keys_with};
use crate::history::with_games;
use crate::import::exported;
use crate::tab::{NOON, Tab, launch};

#[test]
fn a_replay_that_does_not_fit_is_refused_and_leaves_nothing() {
    let (_, file) = exported("seed=1&size=6x6", 2000);
    for room in [0, 1000] {
        let mut tab = Tab::new("");
        let before = tab.disk.contents();
        tab.disk.state().archive_quota = Some(room);
        tab.receive(&file);
        assert!(tab.shows("no room for that replay") && !tab.shows("not being saved"), "{room}");
        assert_eq!(tab.disk.contents(), before);
    }
}

#[test]
fn a_restore_that_does_not_fit_counts_what_is_left_out_and_the_live_game_goes_on() {
    let backup = with_games(600, 10).backup();
    let mut tab = Tab::new("seed=1&size=6x6");
    tab.play(8);
    tab.disk.state().archive_quota = Some(80_000);
    tab.receive(&backup);
    let receipt = tab.text();
    let added = Backup::new(tab.backup()).unwrap().games().games.len() - 1;
    let words = format!("Restored {added} games. There was no room for {} games.", 600 - added);
    assert!(added > 10 && receipt.contains(&words), "{words} {receipt}");
    tab.home();
    tab.play(3000);
    assert_eq!(tab.reloaded("").state(), tab.state());
}

#[test]
fn the_filler_of_an_earlier_release_is_removed() {
    let disk = disk_with([("tilewise-reserve".into(), ".".repeat(9000))].into());
    Tab::open(&disk, "").wait(3000);
    assert_eq!(keys_with(&disk, "reserve"), [""; 0]);
}

#[test]
fn a_second_backup_waits_its_turn() {
    let backups = [with_games(300, 3).backup(), with_games(5, 4).backup()];
    let mut tab = Tab::new("");
    tab.answers_at_once = false;
    for backup in backups {
        tab.receive(&backup);
        tab.expect("Restoring");
    }
    while tab.answer_archive() {}
    tab.expect("Restored 300 games.\nRestored 5 games.");
}

#[test]
fn moves_that_another_tab_has_written_wait_for_their_head() {
    let mut source = Tab::new("seed=1&size=6x6");
    source.play(1100);
    let (mut tab, mut records) = (with_games(8, 3), source.disk.contents().records);
    let chunks = records.extract_if(.., |key, _| key.contains("/moves/"));
    tab.disk.state().contents.records.extend(chunks);
    tab.send(Event::Shown);
    tab.disk.state().contents.records.extend(records);
    let mut tab = tab.reloaded("");
    (0..1100).for_each(|_| tab.key("Backspace"));
    assert_eq!(tab.state(), Tab::new("seed=1&size=6x6").state());
}

#[test]
fn unsaved_moves_outlast_whatever_another_tab_deletes() {
    for doomed in [0, 1] {
        let mut tab = with_games(1, 30);
        tab.send(Event::Link("seed=1&size=6x6".into()));
        tab.play(600);
        let mut other = tab.reloaded("");
        tab.disk.state().full = true;
        tab.play(40);
        let game = tab.state();
        assert!(tab.view().unsaved);

        tab.disk.state().full = false;
        other.open_game(doomed);
        other.press("Delete");
        other.press("Delete");
        other.new_game(&[]);
        tab.send(Event::StoreChanged);
        tab.send(Event::StoreChanged);
        assert_eq!((tab.state(), tab.view().unsaved), (game.clone(), false));
        let mut tab = tab.reloaded("");
        assert_eq!(tab.state(), game);
        (0..640).for_each(|_| tab.key("Backspace"));
        assert!(tab.shows("0 moves") && !tab.shows("damaged"), "{}", tab.text());
    }
}

#[test]
fn a_browser_that_forgets_is_spoken_of_once_when_there_is_something_to_lose() {
    let open = |disk: &Disk, forgets_saves| {
        let mut launch = launch("seed=1&size=6x6");
        launch.abilities.forgets_saves = forgets_saves;
        Tab::launch(disk, launch, NOON)
    };
    let warns_after = |tab: &mut Tab, moves| {
        tab.play(moves);
        tab.new_game(&[]);
        tab.shows("deletes your games")
    };
    assert!(!warns_after(&mut open(&Disk::default(), false), 300));
    let mut tab = open(&Disk::default(), true);
    assert!(!warns_after(&mut tab, 30) && warns_after(&mut tab, 300));
    tab.press("Keep them");
    tab.press("Copy as text");
    let mut installed = Tab::new("");
    installed.receive(tab.copied().as_bytes());
    installed.expect("Restored 2 games.");
    assert!(!warns_after(&mut open(&tab.disk, true), 300));
}

#[test]
fn the_way_to_safety_is_one_that_this_browser_has() {
    for (has_home_screen, is_in_foreign_frame, warning, way) in [
        (true, false, "for a week", "Add to Home Screen"),
        (false, true, "when it quits", "Open the game in its own tab"),
        (false, false, "for a week", "Copy your games now and then"),
    ] {
        let mut launch = launch("seed=1&size=6x6");
        launch.abilities = tilewise_app::Abilities {
            forgets_saves: true,
            has_home_screen,
            is_in_foreign_frame,
            ..launch.abilities
        };
        let mut tab = Tab::launch(&Disk::default(), launch, NOON);
        tab.play(300);
        tab.new_game(&[]);
        tab.expect(warning);
        tab.press("Keep them");
        assert!(tab.shows(way) && tab.shows("Home Screen") == has_home_screen, "{}", tab.text());
    }
}
