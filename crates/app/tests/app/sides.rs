//! Side records, and what else lets releases share one store.

use crate::disk::{disk_with, keys_with, sealed};
use crate::fixtures::{COACH_VERSION_1, records};
use crate::tab::Tab;

const REVIEWED_GAME: &str = "1a2ad127e0089737";

#[test]
fn they_follow_their_game_into_a_backup_and_out_of_the_store() {
    let mut tab = Tab::open(&disk_with(records(COACH_VERSION_1)), "");
    let mut other = Tab::new("");
    other.receive(&tab.backup());
    let kinds = ["game", "own", "review"];
    let mut keys = keys_with(&other.disk, REVIEWED_GAME);
    keys.retain(|key| !key.contains("/summary/"));
    keys.sort();
    assert_eq!(keys, kinds.map(|kind| format!("tilewise/{kind}/{REVIEWED_GAME}")));

    other.open_game(1);
    other.press("Delete");
    other.press("Delete");
    assert_eq!(keys_with(&other.disk, REVIEWED_GAME), [""; 0]);
}

#[test]
fn those_of_a_game_that_an_older_release_deleted_are_reclaimed() {
    let mut records = records(COACH_VERSION_1);
    records.remove(&format!("tilewise/game/{REVIEWED_GAME}"));
    let mut tab = Tab::open(&disk_with(records), "");
    assert_eq!(tab.history().len(), 1);
    tab.wait(3000);
    assert_eq!(keys_with(&tab.disk, REVIEWED_GAME), [""; 0]);
}

#[test]
fn a_language_that_is_not_offered_keeps_the_other_settings_and_itself() {
    let key = "tilewise/settings";
    let disk = disk_with([(key.into(), sealed(key, "dark fr fast 0 1"))].into());
    let mut tab = Tab::open(&disk, "");
    assert!(tab.view().palette.dark && tab.view().language == "en" && !tab.shows("damaged"));
    tab.menu("Settings");
    tab.choose("Light");
    assert!(disk.contents().records["tilewise/preferences"].contains("fr"));
}
