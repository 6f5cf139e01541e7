use tilewise_app::Event;
use tilewise_rules::Direction;

use crate::disk::{Disk, Records, copy_of, disk_with, keys_with};
use crate::tab::{Tab, sensible_move};

fn long_game(moves: usize) -> Tab {
    let mut tab = Tab::new("seed=1&size=6x6");
    tab.play(moves);
    tab
}

/// Looking two moves ahead for points is enough to last on 6x6.
fn survive(tab: &mut Tab, moves: usize) {
    for _ in 0..moves {
        let board = tab.board();
        let points = |&first: &Direction| {
            let slide = board.slide(first)?;
            let second = Direction::ALL
                .map(|second| slide.board.slide(second).map_or(0, |slide| slide.gained));
            Some(slide.gained + second.into_iter().max()?)
        };
        tab.go(Direction::ALL.into_iter().max_by_key(points).unwrap());
    }
}

fn deviate(tab: &mut Tab) {
    let board = tab.board();
    let other = Direction::ALL
        .into_iter()
        .find(|&d| Some(d) != sensible_move(&board) && board.slide(d).is_some());
    tab.go(other.unwrap());
}

/// Opens the whole game, which checks every chunk.
fn is_whole(tab: &mut Tab) -> bool {
    if !tab.history().is_empty() {
        tab.open_game(0);
    }
    !tab.shows("damaged")
}

#[test]
fn saving_cut_off_after_any_write_gives_the_last_or_the_previous_move() {
    let mut tab = Tab::new("seed=1&size=6x6");
    let mut cuts = 0;
    let mut cut_everywhere = |tab: &mut Tab, act: &dyn Fn(&mut Tab)| {
        let before = tab.state();
        tab.disk.state().history = Some(Vec::new());
        act(tab);
        let journal = tab.disk.state().history.take().unwrap();
        for contents in journal {
            let mut revived = Tab::open(&Disk::holding(contents), "");
            assert!([&before, &tab.state()].contains(&&revived.state()));
            assert!(is_whole(&mut revived));
            cuts += 1;
        }
        assert_eq!(tab.reloaded("").state(), tab.state());
    };
    (0..1030).for_each(|_| cut_everywhere(&mut tab, &|tab| tab.play(1)));
    (0..520).for_each(|_| cut_everywhere(&mut tab, &|tab| tab.press("Undo")));
    cut_everywhere(&mut tab, &deviate);
    assert_eq!(keys_with(&tab.disk, "/moves/").len(), 0, "the abandoned line's chunks are gone");
    (0..5).for_each(|_| cut_everywhere(&mut tab, &|tab| tab.play(1)));
    cut_everywhere(&mut tab, &|tab| tab.new_game(&["3×3"]));
    assert!(cuts > 2000);
}

#[test]
fn a_move_and_a_launch_cost_the_same_after_100_000_moves() {
    let mut tab = long_game(0);
    let cost = |tab: &mut Tab| {
        let disk = tab.disk.clone();
        let counters = || {
            let state = disk.state();
            (state.reads, state.bytes_written)
        };
        let start = counters();
        survive(tab, 1024);
        let played = counters();
        assert_eq!(tab.reloaded("").state(), tab.state());
        (played.0 - start.0, played.1 - start.1, counters().0 - played.0)
    };
    let early = cost(&mut tab);
    survive(&mut tab, 100_000 - 2048);
    let late = cost(&mut tab);
    tab.expect("100,000 moves");
    assert!(
        late.0 < early.0 * 11 / 10 && late.1 < early.1 * 11 / 10 && late.2 == early.2,
        "{early:?} {late:?}"
    );
    assert!(late.1 / 1024 < 700);
}

#[test]
fn undo_reaches_back_through_chunks_after_a_reload() {
    let mut tab = long_game(1100).reloaded("");
    (0..1100).for_each(|_| tab.key("Backspace"));
    assert_eq!(tab.reloaded("").state(), long_game(0).state());
}

#[test]
fn damage_to_any_record_is_kept_aside_and_spares_the_rest() {
    let mut tab = Tab::new("");
    tab.play(30);
    let mut tab = tab.reloaded("seed=1&size=6x6");
    tab.play(600);
    let records = tab.disk.contents().records;
    for (key, record) in &records {
        for damaged in [
            &record[..record.len() - 1],
            "",
            "{\"grid\":null}",
            "42",
            &record.replacen(' ', " f", 2),
        ] {
            let disk = disk_with(records.clone());
            disk.state().contents.records.insert(key.clone(), damaged.into());
            let mut tab = Tab::open(&disk, "");
            tab.backup();
            tab.expect("damaged");
            let after = disk.contents().records;
            assert!(
                after.iter().any(|(key, text)| key.contains("/damaged/") && text == damaged),
                "{key}"
            );
            let spared = |(other, text): (&String, &String)| {
                other == key || other.ends_with("current") || after.get(other) == Some(text)
            };
            assert!(records.iter().all(spared), "{key}");
            tab.home();
            let before = tab.state();
            tab.play(1);
            assert_ne!(tab.state(), before);
        }
    }
}

#[test]
fn a_lost_pointer_or_chunk_does_not_lose_the_game() {
    let tab = long_game(600);
    for part in ["current", "/moves/"] {
        let disk = copy_of(&tab.disk);
        let key = keys_with(&disk, part).remove(0);
        disk.state().contents.records.insert(key, "tw1".into());
        let mut revived = Tab::open(&disk, "");
        assert_eq!(revived.state(), tab.state());
        (0..100).for_each(|_| revived.key("Backspace"));
        revived.expect("damaged");
        assert_eq!(revived.reloaded("").state(), revived.state());
    }
}

#[test]
fn a_newer_version_is_left_untouched() {
    let newer: Records = long_game(600)
        .disk
        .contents()
        .records
        .into_iter()
        .map(|(key, record)| (key, record.replacen("tw1", "tw2", 1)))
        .collect();
    let mut tab = Tab::open(&disk_with(newer.clone()), "");
    tab.expect("newer version");
    tab.play(20);
    tab.send(Event::Link("seed=1&size=6x6".into()));
    tab.play(20);
    tab.expect("20 moves");
    tab.history();
    assert!(newer.iter().all(|(key, record)| tab.disk.contents().records.get(key) == Some(record)));
}

#[test]
fn with_storage_denied_everything_works_until_the_page_closes() {
    let disk = Disk::default();
    disk.state().denied = true;
    let mut tab = Tab::open(&disk, "");
    tab.expect("not being saved");
    tab.play(30);
    let first = tab.state();
    tab.press("Dismiss");
    tab.expect("Not saved");
    tab.new_game(&[]);
    assert_eq!(tab.stat("Best"), first.1);
    tab.press("Bring back");
    assert_eq!(tab.state(), first);

    let mut elsewhere = Tab::new("");
    elsewhere.receive(&tab.backup());
    elsewhere.home();
    assert_eq!(elsewhere.state(), first);
}

#[test]
fn storage_that_fills_keeps_the_old_save_and_catches_up_later() {
    let mut tab = long_game(500);
    let saved = tab.state();
    tab.disk.state().full = true;
    tab.play(600);
    tab.expect("not being saved");
    assert_eq!(tab.reloaded("").state(), saved);
    tab.disk.state().full = false;
    tab.play(1);
    assert!(!tab.shows("saved"));
    assert_eq!(tab.reloaded("").state(), tab.state());
    assert!(is_whole(&mut tab));
}

#[test]
fn storage_that_is_wiped_mid_game_is_written_again() {
    let mut tab = long_game(600);
    tab.disk.state().contents.records.clear();
    tab.play(1);
    assert_eq!(Tab::open(&tab.disk, "").state(), tab.state());
    assert!(is_whole(&mut tab));
}
