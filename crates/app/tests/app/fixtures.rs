//! What each released version stored. A fixture is never edited: a new version adds its own.

use crate::disk::{Contents, Disk, Records, disk_with, sealed};
use crate::tab::{DAY, Tab};

pub(crate) const VERSION_1: &str = include_str!("../fixtures/version-1.txt");

/// The kinds of record that came with the coach, each at its version 1.
pub(crate) const COACH_VERSION_1: &str = include_str!("../fixtures/version-1-coach.txt");

/// One device's records, with an import's odds and the `last/` ones, and its backup as text.
const DEVICE_VERSION_1: &str = include_str!("../fixtures/version-1-device.txt");
const TEXT_VERSION_2: &str = include_str!("../fixtures/version-2-text.txt");

/// "Copy in parts" of 9 games, one of them reviewed: a part to a line.
pub(crate) const PARTS_VERSION_2: &str = include_str!("../fixtures/version-2-parts.txt");

/// A timed game with its splits, a timed import, best times and the timer's setting.
pub(crate) const TIMES_VERSION_1: &str = include_str!("../fixtures/version-1-times.txt");

/// Two days' results, one of them assisted, a day's puzzle and the sound's switch.
pub(crate) const DAYS_VERSION_1: &str = include_str!("../fixtures/version-1-days.txt");

pub(crate) fn records(backup: &str) -> Records {
    let lines = backup.lines().skip(1).filter_map(|line| line.split_once(' '));
    lines.map(|(key, record)| (key.into(), record.into())).collect()
}

#[test]
fn version_1_is_sealed_as_documented() {
    let records = records(VERSION_1);
    assert!(records.len() > 12);
    for (key, record) in records {
        assert_eq!(sealed(&key, &record[13..]), record);
    }
}

#[test]
fn version_1_opens_whole_from_storage_and_from_a_backup() {
    let mut restored = Tab::new("");
    restored.receive(VERSION_1.as_bytes());
    restored.home();
    for mut tab in [Tab::open(&disk_with(records(VERSION_1)), ""), restored] {
        assert_eq!(tab.state(), ("000000210000241000263002347532478b76".into(), 24_064));
        assert!(
            tab.shows("Score to beat: 50,000") && tab.can_press("Redo") && tab.view().palette.dark
        );
        let games = [
            (
                "24,064 points: 2026-12-25 12:02 · 6×6 · Third · 1,097 moves · 1:49 · Assisted · Unfinished",
                "000000000000000000000000100010200100",
            ),
            (
                "36 points: 2026-12-25 12:00 · 3×4 · Even · 6 moves · 0:00 · Practice · Unfinished",
                "200030105634",
            ),
            (
                "3,716 points: 2026-12-25 12:00 · 5×5 · Classic (guessed) · 300 moves · 0:00 · Imported · Unfinished",
                "0000100000000000000200012",
            ),
            (
                "2,084 points: 2026-12-25 12:00 · 4×4 · Classic · 169 moves · 0:16 · Daily",
                "0000000110000003",
            ),
        ];
        assert_eq!(tab.history(), games.map(|game| game.0));
        for (place, (_, after_three_moves)) in games.into_iter().enumerate() {
            tab.open_game(place);
            tab.slide_to(3);
            assert_eq!(tab.board().code(), after_three_moves);
        }
        tab.menu("Daily challenge");
        assert_eq!(tab.stat("Streak"), 1);
        tab.home();
        tab.play(10);
        assert_eq!(tab.state(), ("000002000012013412212621347543478b76".into(), 24_104));
        tab.new_game(&["4×4", "Classic"]);
        assert_eq!(tab.stat("Best"), 2084);
    }
}

#[test]
fn the_coachs_version_1_opens_whole_from_storage_and_from_a_backup() {
    let mut restored = Tab::new("");
    restored.receive(COACH_VERSION_1.as_bytes());
    for mut tab in [Tab::open(&disk_with(records(COACH_VERSION_1)), ""), restored] {
        tab.review(1);
        assert!(tab.shows("You made 128") && tab.job.is_some(), "its game is reviewed again");
        tab.pass(DAY);
        tab.menu("Coach");
        tab.press("Solve");
        assert_eq!(tab.board().total(), 448);
        tab.menu("Coach");
        tab.answer();
        assert!(tab.shows("your level was Beginner") && !tab.shows("damaged"), "{}", tab.text());
        tab.home();
        tab.accepts_help = false;
        tab.press("Undo");
        assert!(tab.view().dialog.is_none());
    }
}

#[test]
fn a_devices_records_and_its_version_2_text_open_whole() {
    let long_game = ("000000200000130000253000465421689854".to_owned(), 8644);
    let (mut device, mut restored) =
        (Tab::open(&disk_with(records(DEVICE_VERSION_1)), ""), Tab::new(""));
    device.press("New game");
    assert_eq!([device.chosen("Board size"), device.chosen("Odds of a 4")], ["5×5", "Even"]);
    device.press("Close");
    device.press("Back to my game");
    assert_eq!(device.state(), long_game);
    restored.receive(TEXT_VERSION_2.as_bytes());
    for mut tab in [device, restored] {
        let games = tab.history().join("\n");
        for words in ["5×5 · Even · 2 moves", "6×6 · Classic · 600 moves", "3×4 · Third · 40 moves"]
        {
            assert!(games.contains(words), "{games}");
        }
        tab.press("8,644 points");
        assert_eq!(tab.board().code(), long_game.0);
        tab.key("Home");
        assert_eq!(tab.board(), Tab::new("seed=1&size=6x6").board());
    }
}

#[test]
fn the_days_version_1_opens_whole_from_storage_and_from_a_backup() {
    let mut restored = Tab::new("");
    restored.receive(DAYS_VERSION_1.as_bytes());
    restored.home();
    let mut stored = Tab::open(&disk_with(records(DAYS_VERSION_1)), "seed=1");
    assert!(stored.has_sound());
    for mut tab in [stored, restored] {
        tab.menu("Daily challenge");
        tab.expect("Silver medal: 6,408");
        tab.expect("Right at the first try");
        assert!(tab.shows("25 Silver") && !tab.shows("24 Gold"));
        assert_eq!(tab.stat("Streak"), 2);
    }
}

/// Both stores of a device on release 2.0.0, with every kind of record that it adds: each page or the
/// journal follows a line of `@` and its name.
const STORES_2_0: &str = include_str!("../fixtures/release-2.0-stores.txt");
const BACKUP_2_0: &str = include_str!("../fixtures/release-2.0-backup.txt");

#[test]
fn release_2_0_opens_whole_from_both_stores_and_from_a_backup() {
    let mut contents = Contents::default();
    for (name, text) in STORES_2_0.split('@').skip(1).filter_map(|part| part.split_once('\n')) {
        match name {
            "journal" => contents.records = records(&format!("\n{text}")),
            page => _ = contents.pages.insert(page.into(), text.into()),
        }
    }
    let (mut device, mut restored) = (Tab::open(&Disk::holding(contents), ""), Tab::new(""));
    device.practice();
    device.press("Go on with the last");
    assert_eq!(device.board().code(), "2000230045006700");
    restored.receive(BACKUP_2_0.as_bytes());
    for mut tab in [device, restored] {
        tab.home();
        tab.wait(20_000);
        tab.expect("Ana had");
        assert_eq!(tab.history().len(), 10);
        tab.menu("Daily challenge");
        assert_eq!(tab.stat("Streak"), 1);
        tab.menu("Settings");
        tab.expect("clubs: 小明");
        tab.pass(DAY);
        tab.menu("Coach");
        tab.expect("Use three directions: Passed");
        tab.press("Notebook");
        assert!(
            tab.shows("The goal is one more 512") && !tab.shows("damaged") && !tab.shows("newer")
        );
    }
}
