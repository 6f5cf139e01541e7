//! Seeded mutations of saves, backups and links. Whatever comes in, the game stays playable.

use fastrand::Rng;
use tilewise_app::Event;

use crate::disk::{disk_with, sealed};
use crate::fixtures::{COACH_VERSION_1, VERSION_1, records};
use crate::tab::{DAY, Tab};

type Way<'a> = &'a dyn Fn(&mut Tab);

const ODD_WORDS: [&str; 16] = [
    "",
    "-",
    "0",
    "1",
    "512",
    "1073741823",
    "4294967295",
    "18446744073709551615",
    "imported",
    "daily",
    "zzzzzzzzz",
    "00000000",
    "é",
    "%",
    "%ff",
    ".",
];

fn mutated(rng: &mut Rng, text: &str, separator: &str) -> String {
    let mut words: Vec<String> = text.split(separator).map(String::from).collect();
    let (at, other) = (rng.usize(..words.len()), rng.usize(..words.len()));
    match rng.u8(..6) {
        0 => words.truncate(at),
        1 => words.swap(at, other),
        2 => {
            words[at] = words[at]
                .chars()
                .map(|c| if rng.u8(..8) == 0 { rng.alphanumeric() } else { c })
                .collect()
        }
        _ => words[at] = rng.choice(ODD_WORDS).unwrap().into(),
    }
    words.join(separator)
}

fn use_everything(mut tab: Tab) {
    tab.home();
    tab.key("Backspace");
    tab.play(3);
    tab.pass(1000);
    tab.menu("History");
    for (id, _) in tab.rows() {
        tab.menu("History");
        tab.send(Event::Press(id));
        tab.key("Home");
    }
    for page in ["Statistics", "Daily challenge", "Share this game"] {
        tab.menu(page);
        tab.view();
    }
    tab.new_game(&["4×4"]);
    tab.play(2);
    tab.expect("2 moves");
}

/// The checksums are made good again, so that the parsers behind them are what is tested.
#[test]
fn saves_and_backups_with_valid_checksums_and_wrong_contents() {
    for seed in 0..600 {
        let (mut rng, mut records) = (Rng::with_seed(seed), records(VERSION_1));
        records.remove("tilewise/settings");
        for (key, record) in
            records.iter_mut().filter(|(key, _)| seed % 2 == 0 || key.contains("/game/"))
        {
            if rng.u8(..3) == 0 {
                *record = sealed(key, &mutated(&mut rng, &record[13..], " "));
            }
        }
        if seed % 3 == 0 {
            let lines: String =
                records.iter().map(|(key, record)| format!("{key} {record}\n")).collect();
            let mut tab = Tab::new("");
            tab.receive(
                format!("tilewise-backup 1\n{}", mutated(&mut rng, &lines, "\n")).as_bytes(),
            );
            use_everything(tab);
        } else {
            use_everything(Tab::open(&disk_with(records), ""));
        }
    }
}

#[test]
fn the_coachs_records_with_valid_checksums_and_wrong_contents() {
    for seed in 0..500 {
        let (mut rng, mut records) = (Rng::with_seed(seed), records(COACH_VERSION_1));
        for (key, record) in records.iter_mut().filter(|(key, _)| !key.contains("/game/")) {
            let mut payload = record[13..].to_owned();
            let at = rng.usize(..payload.len());
            payload.replace_range(at..=at, &rng.alphanumeric().to_string());
            *record = sealed(key, &payload);
        }
        let mut tab = Tab::open(&disk_with(records), "");
        tab.pass(9 * DAY);
        let review = |tab: &mut Tab| {
            tab.open_game(1);
            tab.send(Event::Set("tab".into(), 0));
        };
        let coach = |tab: &mut Tab| tab.menu("Coach");
        let ways: [(Way, _); 5] = [
            (&review, "Next finding"),
            (&review, "Try it yourself"),
            (&coach, "Solve"),
            (&coach, "Keep a corner"),
            (&|tab: &mut Tab| tab.menu("Statistics"), "Change"),
        ];
        for (open, button) in ways {
            open(&mut tab);
            for button in [button, "Show answer", "Play on from here"] {
                if tab.can_press(button) {
                    tab.press(button);
                    tab.key("ArrowLeft");
                }
            }
            while tab.view().can_go_back {
                tab.key("Escape");
                tab.pass(1000);
            }
        }
        tab.new_game(&["4×4"]);
        tab.play(2);
        tab.expect("2 moves");
    }
}

#[test]
fn links() {
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let link = rng
            .choice([
                "seed=12&size=3x4&odds=even&score=40&x=1",
                "board=0x12345678%39&odds=third",
                "board=2+4%2C8/.+.+./0+0+2",
            ])
            .unwrap();
        let separator = rng.choice(["=", "&", ""]).unwrap();
        use_everything(Tab::new(&mutated(&mut rng, link, separator)));
    }
}
