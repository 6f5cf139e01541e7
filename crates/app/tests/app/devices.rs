//! One game is one game, on any number of devices.

use fastrand::Rng;
use tilewise_library::backup::{Backup, Restore, is_backup};
use tilewise_library::{Library, Moment, WholeGame};
use tilewise_rules::{Direction, Transcript};

use crate::disk::{Contents, Disk, forget};
use crate::fixtures::{COACH_VERSION_1, DAYS_VERSION_1, TIMES_VERSION_1};
use crate::tab::{NOON, Tab, launch};

fn games(tab: &mut Tab) -> Vec<WholeGame> {
    Backup::new(tab.backup()).unwrap().games().games
}

pub(crate) fn lines(tab: &mut Tab) -> Vec<Transcript> {
    games(tab).iter().map(|whole| whole.game.transcript()).collect()
}

pub(crate) fn holds(line: &Transcript, part: &Transcript) -> bool {
    line.start == part.start && line.steps.starts_with(&part.steps)
}

/// Each has its own clock, so that no two games are created in one millisecond.
fn device(number: u64) -> Tab {
    let mut tab = Tab::launch(&Disk::default(), launch(""), NOON + number);
    tab.key("Escape");
    tab
}

fn export(tab: &mut Tab, place: usize) -> Vec<u8> {
    tab.open_game(place);
    tab.press("Export replay");
    tab.saved_file()
}

/// Games that each device deals for itself are 6x6, where two never begin alike by chance.
fn act(devices: &mut [Tab; 3], rng: &mut Rng) {
    let (from, to) = (rng.usize(..3), rng.usize(..3));
    let tab = &mut devices[from];
    let listed = tab.history().len();
    let parcel = match rng.u8(..10) {
        0 => return tab.new_game(&["6×6"]),
        1 => {
            tab.menu("Daily challenge");
            let way =
                ["Play", "Continue", "See the board"].into_iter().find(|it| tab.can_press(it));
            return tab.press(way.unwrap());
        }
        2 if listed > 0 => {
            tab.open_game(rng.usize(..listed));
            return if tab.can_press("Resume") {
                tab.press("Resume")
            };
        }
        3 | 4 if listed > 0 => export(tab, rng.usize(..listed)),
        5 => tab.backup(),
        6 => tab.backup_text().into_bytes(),
        _ => {
            tab.home();
            return (0..rng.usize(3..12)).for_each(|_| tab.go(rng.choice(Direction::ALL).unwrap()));
        }
    };
    let sent = match is_backup(&parcel) {
        true => lines(tab),
        false => vec![tilewise_rules::replay::read(&parcel).unwrap().transcript],
    };
    let before = lines(&mut devices[to]);
    devices[to].receive(&parcel);
    let after = lines(&mut devices[to]);
    for line in sent.iter().chain(&before) {
        assert!(after.iter().any(|kept| holds(kept, line)), "a line was lost");
    }
    // A replay from elsewhere is kept apart from a game that it resembles, and so is a daily game.
    let mut dealt = games(&mut devices[to]);
    dealt.retain(|it| it.summary.seed.is_some() && it.summary.rules().size.name() == "6x6");
    let dealt: Vec<Transcript> = dealt.iter().map(|it| it.game.transcript()).collect();
    for line in &dealt {
        let holders = dealt.iter().filter(|other| holds(other, line));
        assert_eq!(holders.count(), 1, "one is listed twice");
    }
}

#[test]
fn in_any_order_of_play_and_exchange_no_line_is_lost_and_none_is_listed_twice() {
    for seed in 0..60 {
        println!("seed {seed}");
        let (mut rng, mut devices) = (Rng::with_seed(seed), [0, 1, 2].map(device));
        devices.iter_mut().for_each(|tab| tab.new_game(&["6×6"]));
        (0..60).for_each(|_| act(&mut devices, &mut rng));
    }
}

/// All that a new device holds after these backups, but for what is that device's own.
fn merged(backups: &[&Vec<u8>]) -> Contents {
    let disk = Disk::default();
    let library = Library::open(Box::new(disk.clone()), 1, Moment::default());
    for &backup in backups {
        let mut restore = Restore::new(Backup::new(backup.clone()).unwrap());
        while restore.step(&library).is_err() {
            library.take_reply(disk.answer(library.next_request().unwrap()));
        }
    }
    forget(&disk, "tilewise/flag/");
    disk.contents()
}

#[test]
fn merging_is_idempotent_and_depends_on_no_order() {
    for seed in 0..12 {
        let (mut rng, mut devices) = (Rng::with_seed(seed), [0, 1, 2].map(device));
        let fixtures = [COACH_VERSION_1, DAYS_VERSION_1, TIMES_VERSION_1];
        for ((tab, fixture), option) in
            devices.iter_mut().zip(fixtures).zip(["Dark", "Light", "Fast"])
        {
            tab.receive(fixture.as_bytes());
            tab.menu("Settings");
            tab.choose(option);
            tab.new_game(&["6×6"]);
        }
        (0..40).for_each(|_| act(&mut devices, &mut rng));
        let [a, b, c] = &devices.map(|mut tab| tab.backup());
        let whole = merged(&[a, b, c]);
        assert!(whole.pages.len() > 8 && whole.records.len() > 8);
        for order in [&[a, c, b][..], &[b, a, c], &[b, c, a], &[c, a, b], &[c, b, a, b, c, a]] {
            assert_eq!(merged(order), whole, "seed {seed}");
        }
    }
}

#[test]
fn games_that_went_out_as_replays_come_back_in_a_backup_as_themselves() {
    let (mut home, mut away) = (crate::history::with_games(8, 40), Tab::new(""));
    let games = home.history();
    (0..8).for_each(|place| away.receive(&export(&mut home, place)));
    home.receive(&away.backup());
    home.expect("Restored 0 games; 8 already here.");
    away.receive(&home.backup());
    assert_eq!([home.history(), away.history()], [games.clone(), games]);
}

#[test]
fn a_seed_that_was_played_twice_stays_two_games() {
    let mut tab = Tab::new("seed=1");
    tab.play(30);
    tab.open_game(0);
    tab.press("Same tiles again");
    tab.play(10);
    let mut other = Tab::new("");
    other.receive(&tab.backup());
    assert_eq!(other.history(), tab.history());
}

#[test]
fn the_day_goes_by_the_finished_daily_game_whichever_way_the_other_began() {
    for first in Direction::ALL {
        let [mut finished, mut begun] = [0, 1].map(device);
        for tab in [&mut finished, &mut begun] {
            tab.menu("Daily challenge");
            tab.press("Play");
        }
        finished.finish();
        begun.go(first);
        begun.receive(&finished.backup());
        begun.menu("Daily challenge");
        begun.press("See the board");
        assert_eq!(begun.state(), finished.reloaded("").state());
    }
}
