//! Storage that is nearly full, or about to be forgotten.

use tilewise_app::Event;

use crate::disk::Disk;
use crate::history::with_games;
use crate::import::exported;
use crate::tab::{NOON, Tab, launch};

fn leave_room(tab: &Tab, characters: usize) {
    let used = tab.disk.state().used();
    tab.disk.state().quota = Some(used + characters);
}

#[test]
fn a_replay_that_does_not_fit_is_refused_and_leaves_nothing() {
    let (_, file) = exported("seed=1&size=6x6", 2000);
    for room in [0, 1000, 50_100, 53_000] {
        let mut tab = Tab::new("");
        let before = tab.disk.records();
        leave_room(&tab, room);
        tab.receive(&file);
        assert!(tab.shows("no room for that replay") && !tab.shows("not being saved"), "{room}");
        assert_eq!(tab.disk.records(), before);
    }
}

#[test]
fn a_restore_that_does_not_fit_leaves_room_for_the_live_game() {
    let backup = with_games(60, 30).backup();
    let mut tab = Tab::new("seed=1&size=6x6");
    tab.play(8);
    leave_room(&tab, 60_000);
    tab.receive(&backup);
    let added = tab.disk.keys_with("/game/").len() - 1;
    tab.expect(&format!("Restored {added} games. There was no room for {} games.", 60 - added));
    assert!(added > 10);
    tab.home();
    tab.play(3000);
    assert_eq!(tab.reloaded("").state(), tab.state());
}

#[test]
fn a_filler_that_a_killed_tab_left_makes_way() {
    let mut tab = Tab::new("seed=1");
    tab.disk.state().records.insert("tilewise-reserve".into(), ".".repeat(9000));
    leave_room(&tab, 0);
    tab.play(20);
    assert_eq!(tab.reloaded("").state(), tab.state());
}

#[test]
fn a_second_backup_waits_its_turn() {
    let backups = [with_games(300, 3).backup(), with_games(5, 4).backup()];
    let mut tab = Tab::new("");
    for backup in backups {
        tab.send(Event::File(backup));
        tab.wait(16);
        tab.expect("Restoring");
    }
    tab.settle();
    tab.expect("Restored 305 games.");
}

#[test]
fn orphans_are_left_out_of_backups_and_reclaimed_unless_their_head_follows() {
    let mut source = Tab::new("seed=1&size=6x6");
    source.play(1100);
    let (heads, chunks) = (source.disk.keys_with("/game/"), source.disk.keys_with("/moves/"));
    let copy = |tab: &Tab, keys: &[String]| {
        let records = keys.iter().map(|key| (key.clone(), source.disk.records()[key].clone()));
        tab.disk.state().records.extend(records);
    };
    for head_follows in [false, true] {
        let mut tab = Tab::new("");
        copy(&tab, &chunks);
        assert!(!String::from_utf8(tab.backup()).unwrap().contains("/moves/"));
        copy(&tab, if head_follows { &heads } else { &[] });
        tab.wait(3000);
        assert_eq!(tab.disk.keys_with("/moves/").len(), if head_follows { 2 } else { 0 });
    }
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
        assert!(tab.state() == game && !tab.view().unsaved);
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
