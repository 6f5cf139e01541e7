//! Backups that have been through mail or chat.

use crate::backup::full_life;
use crate::history::with_games;
use crate::review::reviewed;
use crate::tab::Tab;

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
fn the_text_is_much_shorter_than_the_file() {
    let mut tab = with_games(20, 200);
    let (text, file) = (tab.backup_text().len(), tab.backup().len());
    assert!(text * 6 < file * 5, "{text} of {file}");
}

#[test]
fn parts_fit_a_message_and_restore_in_any_order_or_all_at_once() {
    let mut source = reviewed("seed=1");
    for _ in 0..40 {
        source.new_game(&[]);
        source.play(50);
    }
    source.menu("Import and backup");
    source.press("Copy in parts");
    let mut parts = Vec::new();
    while source.can_press(&format!("Copy part {}", parts.len() + 1)) {
        source.press(&format!("Copy part {}", parts.len() + 1));
        parts.push(source.copied());
    }
    assert!(parts.len() > 2 && parts.iter().all(|part| part.len() <= 4000));

    let mut one_by_one = Tab::new("");
    for (index, part) in parts.iter().enumerate().rev() {
        one_by_one.receive(part.as_bytes());
        one_by_one.expect(&format!("That was part {} of {}.", index + 1, parts.len()));
    }
    for mut tab in [one_by_one, restored(&parts.join("\n12:30 Me:\n"))] {
        assert_eq!(tab.history(), source.history());
        assert_eq!(tab.disk.keys_with("/game/").len(), 41);
        assert_eq!(tab.disk.keys_with("/review/").len(), 1);
    }
}
