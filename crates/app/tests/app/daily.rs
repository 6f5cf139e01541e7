use crate::disk::Disk;
use crate::tab::{DAY, NOON, Tab, launch};

fn daily(disk: &Disk, day: u64, zone_minutes: i32) -> Tab {
    let mut tab = Tab::launch(disk, launch(""), NOON + day * DAY);
    tab.moment.zone_minutes = zone_minutes;
    tab.menu("Daily challenge");
    tab
}

#[test]
fn everyone_gets_the_seed_of_their_local_date() {
    for (zone, date, seed) in [
        (-480, "12-25", "seed=20261225&odds=even"),
        (480, "12-25", "seed=20261225&odds=even"),
        (780, "12-26", "seed=20261226&odds=even"),
    ] {
        let mut tab = daily(&Disk::default(), 0, zone);
        tab.press("Play");
        tab.expect(&format!("Daily {date}"));
        assert_eq!(tab.state(), Tab::new(seed).state());
    }
}

#[test]
fn the_streak_grows_by_the_day_and_ends_with_a_missed_one() {
    let disk = Disk::default();
    for (day, before, after) in [(0, 0, 1), (1, 1, 2), (2, 2, 3), (4, 0, 1), (3, 3, 4), (7, 0, 1)] {
        let mut tab = daily(&disk, day, 0);
        assert_eq!(tab.stat("Streak"), before, "day {day}");
        tab.press("Play");
        tab.play(2);
        assert_eq!(daily(&disk, day, 0).stat("Streak"), after, "day {day}");
    }
    let tab = daily(&disk, 9, 0);
    assert_eq!([tab.stat("Streak"), tab.stat("Longest"), tab.stat("Days played")], [0, 5, 6]);
}

#[test]
fn the_day_has_one_game_whose_result_is_shared() {
    let mut tab = daily(&Disk::default(), 0, 0);
    tab.press("Play");
    tab.play(20);
    let played = tab.state();
    tab.new_game(&[]);
    tab.menu("Daily challenge");
    tab.press("Share result");
    let shared = format!("{:?}", tab.effects);
    assert!(
        shared.contains(&format!("Tilewise 2048 daily 2026-12-25: I scored {}", played.1)),
        "{shared}"
    );
    tab.press("Continue");
    assert_eq!(tab.state(), played);
}

#[test]
fn an_assisted_result_says_so() {
    let mut tab = daily(&Disk::default(), 0, 0);
    tab.press("Play");
    tab.play(3);
    tab.press("Undo");
    tab.menu("Daily challenge");
    tab.expect("2 moves · Assisted");

    let mut tab = tab.reloaded("seed=20261225&odds=even&score=4");
    tab.finish();
    tab.expect("Challenge won, with assistance.");
}

#[test]
fn a_link_from_a_zone_ahead_begins_tomorrows_game() {
    let mut tab = Tab::new("seed=20261226&odds=even&score=400");
    tab.play(12);
    let mut next_day = daily(&tab.disk, 1, 0);
    next_day.press("Continue");
    assert!(next_day.state() == tab.state() && !next_day.shows("Assisted"));
    next_day.play(1);
    assert_eq!(daily(&tab.disk, 1, 0).stat("Streak"), 1);
}

#[test]
fn a_game_begun_before_midnight_counts_for_its_day() {
    let mut tab = daily(&Disk::default(), 0, 0);
    tab.wait(DAY / 2 - 10_000);
    tab.press("Play");
    tab.wait(20_000);
    tab.play(1);
    let mut next_day = daily(&tab.disk, 1, 0);
    next_day.press("Play");
    next_day.play(1);
    assert_eq!(daily(&tab.disk, 1, 0).stat("Streak"), 2);
}
