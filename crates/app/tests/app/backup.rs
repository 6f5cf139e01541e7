use tilewise_rules::Direction;

use crate::fixtures::VERSION_1;
use crate::import::exported;
use crate::tab::Tab;

/// One of everything that can be stored.
pub(crate) fn full_life() -> Tab {
    let mut tab = Tab::new("");
    tab.menu("Settings");
    tab.choose("Dark");
    tab.choose("Fast");
    tab.menu("Daily challenge");
    tab.press("Play");
    tab.finish();
    tab.receive(&exported("seed=5&size=5x5", 300).1);
    let mut tab = tab.reloaded("board=123456000000&odds=even");
    tab.play(6);
    let mut tab = tab.reloaded("seed=18446744073709551615&size=6x6&odds=third&score=50000");
    tab.play(1100);
    (0..3).for_each(|_| tab.press("Undo"));
    tab
}

#[test]
fn a_backup_restores_everything_in_any_encoding_and_only_once() {
    let mut source = full_life();
    let (games, backup) = (source.history(), source.backup());
    source.home();
    let text = String::from_utf8(backup).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let mut tab = Tab::new("");
        tab.receive(&bytes);
        tab.expect("Restored 4 games.");
        let restored = tab.backup();
        tab.receive(&bytes);
        tab.expect("Restored 0 games; 4 already here.");
        assert_eq!((tab.backup(), tab.history()), (restored, games.clone()));
        tab.menu("Daily challenge");
        assert!(tab.stat("Streak") == 1 && tab.view().palette.dark);
        tab.home();
        assert_eq!((tab.state(), tab.assisted_best()), (source.state(), source.assisted_best()));
    }
}

#[test]
fn the_longer_line_wins_and_different_lines_are_both_kept() {
    let mut phone = Tab::new("seed=1&size=5x5");
    phone.play(20);
    let (early, mut laptop) = (phone.backup(), Tab::new(""));
    laptop.receive(&early);
    phone.home();
    phone.play(20);
    laptop.receive(&phone.backup());
    laptop.receive(&early);
    assert_eq!(laptop.history(), phone.history());

    for (tab, direction) in [(&mut phone, Direction::Up), (&mut laptop, Direction::Right)] {
        tab.home();
        tab.go(direction);
        tab.play(3);
    }
    let own = laptop.state();
    for _ in 0..2 {
        laptop.receive(&phone.backup());
        assert_eq!(laptop.history().len(), 2);
    }
    laptop.home();
    assert_eq!(laptop.state(), own);
}

#[test]
fn the_same_replay_imported_on_two_devices_is_one_game() {
    let file = exported("seed=5", 50).1;
    let [mut one, mut other] = [(); 2].map(|()| Tab::new(""));
    one.receive(&file);
    other.receive(&file);
    one.receive(&other.backup());
    assert_eq!(one.history().len(), 1);
}

#[test]
fn a_bad_backup_names_its_fault_and_gives_what_it_can() {
    let text = VERSION_1;
    for (bad, cause, games) in [
        (text.replace("backup 1", "backup 3"), "newer version", 0),
        (text.replacen("\ntilewise/", "\nelsewhere/", 1), "Some records could not be read", 4),
        (text.replacen(" practice ", " played ", 1), "1 game could not be read", 3),
        (text[..text.find("tilewise/moves/").unwrap() + 9].into(), "cut short", 2),
    ] {
        let mut tab = Tab::new("");
        tab.receive(bad.as_bytes());
        tab.expect(cause);
        assert_eq!(tab.history().len(), games, "{cause}");
    }
}

#[test]
fn a_restore_stops_and_says_so_when_the_store_is_full() {
    let mut tab = Tab::new("");
    tab.disk.state().full = true;
    tab.receive(&full_life().backup());
    tab.expect("There was no room for 4 games.");
}
