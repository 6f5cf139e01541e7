//! Each move's time, as an exported replay gives it.

use tilewise_app::Event;
use tilewise_rules::Direction;
use tilewise_rules::replay::{self, Details};

use crate::disk::{Disk, Records, copy_of, disk_with, keys_with, sealed, size};
use crate::fixtures::{TIMES_VERSION_1, VERSION_1, records};
use crate::tab::{DAY, Tab, sensible_move};

const GAME: &str = "seed=1&size=6x6";

fn export(tab: &mut Tab, place: usize) -> Vec<u8> {
    tab.open_game(place);
    tab.press("Export replay");
    let file = tab.saved_file();
    tab.home();
    file
}

fn times(tab: &mut Tab) -> Vec<Option<u32>> {
    replay::read(&export(tab, 0)).unwrap().details.times
}

/// Runs of a count and a time, after a first move that starts the clock.
fn runs(runs: &[(usize, u32)]) -> Vec<Option<u32>> {
    let moves = runs.iter().flat_map(|&(count, ms)| vec![Some(ms); count]);
    [Some(0)].into_iter().chain(moves).collect()
}

fn deviate(tab: &mut Tab, ms: u64) {
    let board = tab.board();
    let is_other = |&to: &Direction| Some(to) != sensible_move(&board) && board.slide(to).is_some();
    tab.pass(ms);
    tab.go(Direction::ALL.into_iter().find(is_other).unwrap());
}

/// Runs `act` as a release that knows nothing of times would.
fn in_an_older_release(disk: &Disk, act: impl FnOnce(&mut Tab)) {
    let is_new = |key: &str| ["/times/", "/splits/", "/fastest/"].iter().any(|it| key.contains(it));
    let kept: Records =
        disk.contents().records.into_iter().filter(|(key, _)| is_new(key)).collect();
    act(&mut Tab::open(disk, ""));
    disk.state().contents.records.retain(|key, _| !is_new(key));
    disk.state().contents.records.extend(kept);
}

#[test]
fn they_take_a_character_a_move_and_their_rounding_does_not_add_up() {
    let mut tab = Tab::new(GAME);
    tab.play_taking(1001, 150);
    let times: Vec<u32> = times(&mut tab).into_iter().flatten().collect();
    assert!(times[1..].iter().all(|ms| ms.abs_diff(150) < 32));
    assert!(times.iter().sum::<u32>().abs_diff(150_000) < 32);
    let records = tab.disk.contents().records;
    let pages = records.iter().filter(|(key, _)| key.contains("/times/"));
    assert!(pages.map(|(key, record)| key.len() + record.len()).sum::<usize>() < 1300);
}

#[test]
fn a_hint_is_part_of_the_thought_and_a_pause_is_not() {
    let mut tab = Tab::new(GAME);
    tab.play(1);
    tab.pass(96);
    tab.press("Hint");
    tab.answer();
    tab.play_taking(1, 64);
    tab.send(Event::Hidden);
    tab.play_taking(1, 9000);
    tab.play_taking(1, 600_000);
    assert_eq!(times(&mut tab), runs(&[(1, 160), (1, 0), (1, 59_968)]));
}

#[test]
fn redo_keeps_a_time_and_a_new_move_takes_its_own() {
    let mut tab = Tab::new(GAME);
    tab.play_taking(260, 64);
    for _ in 0..10 {
        tab.pass(32);
        tab.press("Undo");
    }
    tab.play_taking(1, 224);
    (0..9).for_each(|_| tab.press("Redo"));
    assert_eq!(times(&mut tab), runs(&[(249, 64), (1, 224), (9, 64)]));

    (0..20).for_each(|_| tab.press("Undo"));
    deviate(&mut tab, 192);
    tab.play_taking(29, 96);
    assert_eq!(times(&mut tab), runs(&[(239, 64), (1, 192), (29, 96)]));
}

#[test]
fn a_reload_and_a_second_tab_go_on_with_the_same_record() {
    let mut one = Tab::new(GAME);
    one.play_taking(520, 64);
    let mut other = one.reloaded("");
    other.play_taking(3, 96);
    one.send(Event::StoreChanged);
    one.play_taking(2, 128);
    assert_eq!(times(&mut one), runs(&[(519, 64), (1, 0), (2, 96), (2, 128)]));
}

#[test]
fn a_line_that_diverges_keeps_the_times_of_its_full_pages() {
    let mut one = Tab::new(GAME);
    one.play_taking(260, 64);
    let mut other = Tab::open(&copy_of(&one.disk), "");
    deviate(&mut one, 64);
    other.play(2);
    one.disk.state().contents.records.extend(other.disk.contents().records);
    one.send(Event::StoreChanged);
    one.press("Bring back");
    one.pass(60_000);
    one.play(1);
    let times = times(&mut one);
    assert_eq!((&times[..256], &times[256..261]), (&runs(&[(255, 64)])[..], &[None; 5][..]));
}

#[test]
fn moves_made_by_an_older_release_have_none_and_never_take_anothers() {
    let mut tab = Tab::new(GAME);
    tab.play_taking(270, 64);
    in_an_older_release(&tab.disk, |old| old.play(5));
    let mut tab = tab.reloaded("");
    tab.play_taking(2, 96);
    let expected = [runs(&[(269, 64)]), vec![None; 5], runs(&[(1, 96)])].concat();
    assert_eq!(times(&mut tab), expected);

    in_an_older_release(&tab.disk, |old| {
        (0..4).for_each(|_| old.press("Undo"));
        deviate(old, 64);
        old.play(3);
    });
    let mut tab = tab.reloaded("");
    assert_eq!(times(&mut tab), [runs(&[(255, 64)]), vec![None; 21]].concat());
    assert!(!tab.shows("damaged"));
}

#[test]
fn an_old_game_is_timed_from_where_it_goes_on() {
    let mut tab = Tab::open(&disk_with(records(VERSION_1)), "");
    tab.pass(1_000_000);
    tab.play_taking(3, 96);
    assert_eq!(times(&mut tab), [vec![None; 1097], runs(&[(2, 96)])].concat());
}

#[test]
fn they_are_in_both_backups_and_go_with_their_game() {
    let mut tab = Tab::new(GAME);
    tab.play_taking(600, 64);
    for backup in [tab.backup(), tab.backup_text().into_bytes()] {
        let mut other = Tab::new("");
        other.receive(&backup);
        assert_eq!(times(&mut other), runs(&[(599, 64)]));
        (0..400).for_each(|_| other.key("Backspace"));
        deviate(&mut other, 64);
        other.open_game(0);
        other.press("Delete");
        other.press("Delete");
        assert_eq!(
            [keys_with(&other.disk, "/times/"), keys_with(&other.disk, "/splits/")],
            [[""; 0]; 2]
        );
    }
}

#[test]
fn a_store_with_room_for_the_move_alone_saves_the_move() {
    let mut tab = Tab::new(GAME);
    tab.play(256);
    let used = size(&tab.disk.contents().records);
    tab.disk.state().quota = Some(used + 30);
    tab.play(5);
    assert!(!tab.shows("saved"));
    assert_eq!(tab.reloaded("").state(), tab.state());
}

#[test]
fn an_import_is_exported_with_the_same_records_also_after_a_backup() {
    let mut source = Tab::new(GAME);
    source.play(300);
    let transcript = replay::read(&export(&mut source, 0)).unwrap().transcript;
    let times = (0..300_u32).map(|index| (index % 50 > 0).then_some(index.pow(3) / 7)).collect();
    let details = Details { times, is_opening_reversed: true };
    let file = replay::file_bytes(&replay::write_in_detail(&transcript, None, &details).unwrap());
    let (mut tab, mut other) = (Tab::new(""), Tab::new(""));
    tab.receive(&file);
    assert_eq!(export(&mut tab, 0), file);
    other.receive(tab.backup_text().as_bytes());
    assert_eq!(export(&mut other, 0), file);
}

#[test]
fn version_1_opens_whole_from_storage_and_from_a_backup() {
    let mut restored = Tab::new("");
    restored.receive(TIMES_VERSION_1.as_bytes());
    restored.home();
    for mut tab in [Tab::open(&disk_with(records(TIMES_VERSION_1)), ""), restored] {
        tab.send(Event::Loaded);
        tab.expect("300 moves · 0:49 · 256: −9.6 s");
        assert_eq!(times(&mut tab), runs(&[(298, 160), (1, 1984)]));
        assert_eq!(export(&mut tab, 2), b"2x4-1_\xbe\xfag\xbe\xfa019S");
        tab.menu("Statistics");
        tab.expect("Fastest 0:34.8");
    }
}

#[test]
fn records_with_valid_checksums_and_wrong_contents_do_no_harm() {
    let huge = u64::MAX.to_string();
    for seed in 0..200 {
        let (mut rng, mut records) = (fastrand::Rng::with_seed(seed), records(TIMES_VERSION_1));
        for (key, record) in &mut records {
            if ["/times/", "/splits/", "/fastest/", "/timer"].iter().any(|it| key.contains(it)) {
                let mut payload = record[13..].to_owned();
                let at = rng.usize(..payload.len());
                let junk = rng
                    .choice(["0", " ", "_____________A", &format!(" {huge} ")])
                    .map(String::from);
                payload.replace_range(at..=at, &junk.unwrap());
                *record = sealed(key, &payload);
            }
        }
        let mut tab = Tab::open(&disk_with(records), "");
        tab.menu("Statistics");
        tab.home();
        tab.pass(DAY);
        tab.play(2);
        assert_eq!(times(&mut tab).len(), 302);
    }
}
