//! Backups that have been through mail or chat.

use crate::backup::full_life;
use crate::disk::keys_with;
use crate::fixtures::{COACH_VERSION_1, DAYS_VERSION_1, PARTS_VERSION_2};
use crate::history::with_games;
use crate::tab::{DAY, Tab};

fn restored(text: &str) -> Tab {
    let mut tab = Tab::new("");
    tab.receive(text.as_bytes());
    tab
}

/// At exactly this width, wherever that falls.
fn chopped(text: &str, width: usize) -> String {
    let line = |line: &str| {
        let pieces = line.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap());
        pieces.collect::<Vec<_>>().join("\r\n")
    };
    text.lines().map(line).collect::<Vec<_>>().join("\r\n")
}

/// Between words where it can, as mail does.
fn wrapped(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        lines.push(String::new());
        for word in line.split(' ') {
            match lines.last_mut().unwrap() {
                last if last.is_empty() => *last += word,
                last if last.len() + word.len() < width => *last += &format!(" {word}"),
                _ => lines.push(word.into()),
            }
        }
    }
    chopped(&lines.join("\n"), width)
}

#[test]
fn the_file_and_the_text_survive_whatever_is_done_to_their_white_space() {
    let mut source = full_life();
    let games = source.history();
    for backup in [String::from_utf8(source.backup()).unwrap(), source.backup_text()] {
        let signed = |text: &str| {
            format!("你好 Mum (it's me),\n\n{text}\n\n-- \nSent from my phone (the end)")
        };
        for (number, text) in [
            signed(&backup),
            chopped(&backup, 76),
            wrapped(&backup, 72),
            signed(&wrapped(&backup, 60).replace("\r\n", "\n> ")),
            backup.replace(' ', "\u{a0}"),
            backup.replace('\n', " "),
            backup.replace('\n', "  \n\n"),
        ]
        .iter()
        .enumerate()
        {
            let mut tab = restored(text);
            assert!(tab.shows("\nRestored 4 games.\n"), "{number}: {}", tab.text());
            assert_eq!(tab.history(), games);
            tab.home();
            assert!(tab.view().palette.dark && tab.shows("Score to beat"));
        }
    }
}

#[test]
fn a_text_that_is_cut_or_broken_gives_every_intact_game_and_counts_the_rest() {
    let text = with_games(20, 60).backup_text();
    let starts: Vec<usize> = text.match_indices("(game;").map(|(at, _)| at).collect();
    assert_eq!(starts.len(), 20);
    let broken = format!("{}#{}", &text[..starts[3] + 90], &text[starts[3] + 91..]);
    for (text, report) in [
        (&text[..starts[12] + 50], "Restored 12 games. 8 games could not be read."),
        (&broken[..], "Restored 19 games. 1 game could not be read."),
        (&text[starts[5] - 9..], "Restored 15 games. The backup is cut short."),
    ] {
        restored(text).expect(report);
    }
}

#[test]
fn one_message_holds_all_that_is_not_a_game_and_the_best_and_latest_games() {
    let mut source = Tab::new("seed=1&size=5x5");
    source.play(700);
    let best = format!("{} points", crate::medals::grouped(source.stat("Score")));
    source.receive(DAYS_VERSION_1.as_bytes());
    source.receive(COACH_VERSION_1.as_bytes());
    for _ in 0..150 {
        source.new_game(&["4×4"]);
        source.finish();
    }
    source.menu("Import and backup");
    source.press("Copy the message");
    let message = source.copied();
    assert!((3000..=4000).contains(&message.len()), "{}", message.len());
    source.expect("It holds ");

    let mut tab = restored(&format!("12:30 Me:\n{message}\n12:31 Mum: what is this?"));
    assert_eq!(tab.history()[0].split(" · ").next(), source.history()[0].split(" · ").next());
    tab.press("Sort and filter");
    tab.choose("Score");
    assert_eq!(tab.rows()[0].1, best);
    tab.menu("Daily challenge");
    tab.expect("Silver medal: 6,408");
    tab.pass(DAY);
    tab.menu("Coach");
    assert!(tab.can_press("Solve"));
}

#[test]
fn the_parts_of_an_earlier_release_restore_in_any_order_or_all_at_once() {
    let parts: Vec<&str> = PARTS_VERSION_2.lines().collect();
    let mut one_by_one = Tab::new("");
    for (index, part) in parts.iter().enumerate().rev() {
        one_by_one.receive(part.as_bytes());
        one_by_one.expect(&format!("That was part {} of {}.", index + 1, parts.len()));
    }
    for mut tab in [one_by_one, restored(&parts.join("\n12:30 Me:\n"))] {
        assert_eq!((tab.history().len(), keys_with(&tab.disk, "/review/").len()), (9, 1));
    }
}
