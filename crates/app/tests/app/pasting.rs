//! Whatever is pasted or dropped, on any screen, is opened or gets a message.

use tilewise_app::Event;

use crate::import::exported;
use crate::tab::{Tab, one_of_files};

#[test]
fn every_kind_of_text_opens_from_every_page() {
    let (mut source, _) = exported("seed=1", 20);
    source.press("Copy replay");
    let (replay, backup) = (source.copied(), source.backup_text());
    for page in ["", "Practice", "History", "Settings", "Import and backup", "Coach"] {
        for (text, opens, words) in [
            (replay.as_str(), "analysis", "Imported into History."),
            (&backup, "transfer", "Restored 1 game."),
            ("2 4 8\n0 0 0\n0 0 0", "practice", "code: 123000000"),
            ("Beat me: https://example.com/?seed=5&amp;score=40.", "play", "Score to beat: 40"),
        ] {
            let mut tab = Tab::new("");
            match page {
                "" => {}
                "Practice" => tab.practice(),
                _ => tab.menu(page),
            }
            tab.send(Event::Paste(text.into()));
            tab.settle();
            assert!(tab.view().page == opens && tab.shows(words), "on {page}: {}", tab.text());
        }
    }
}

#[test]
fn a_position_link_opens_on_the_play_screen_and_other_words_get_a_message() {
    let mut tab = Tab::new("");
    tab.send(Event::Paste("see you at 4".into()));
    tab.expect("That is not a replay, a backup, a board or a link");
    tab.send(Event::Paste("https://example.com/?board=123000000".into()));
    assert_eq!((tab.view().page, tab.board().code()), ("play", "123000000".into()));
}

#[test]
fn of_several_files_each_is_imported_or_named_as_refused() {
    let mut tab = Tab::new("");
    let replays = [1, 2, 3].map(|seed| exported(&format!("seed={seed}"), 20).1);
    let files = [&replays[0][..], b"4x4-1_000", &replays[1], b"\x89PNG", &replays[2]];
    for (place, bytes) in files.into_iter().enumerate() {
        tab.send(one_of_files(&format!("<{place}>.txt"), bytes, place, files.len()));
    }
    let text = tab.text();
    for (place, words) in
        ["Imported", "cut short", "Imported", "not a replay", "Imported"].iter().enumerate()
    {
        let receipt = text.lines().find(|line| line.starts_with(&format!("<{place}>.txt: ")));
        assert!(receipt.is_some_and(|line| line.contains(words)), "{text}");
    }
    assert_eq!(tab.history().len(), 3);
}

#[test]
fn ambiguous_text_keeps_its_meaning_and_offers_the_other() {
    let mut tab = Tab::new("");
    tab.send(Event::Paste("0xb10002000".into()));
    tab.expect("That was read as this 3×3 board");
    tab.press("Read as 4×4, with leading zeros");
    assert_eq!(tab.board().code(), "0000000b10002000");

    tab.type_in("[[1,2,3,0],[0,0,0,0],[0,0,0,0],[0,0,0,5]]");
    tab.press("Load code");
    tab.expect("is not a tile");
    tab.press("Read as 4×4, in powers of two");
    assert_eq!(tab.board().code(), "1230000000000005");
}

#[test]
fn the_original_games_saved_state_is_played_on_with_its_score() {
    let column = |x: usize| match x {
        0 => r#"[{"position":{"x":0,"y":0},"value":64},null,null,null]"#,
        _ => "[null,null,null,null]",
    };
    let cells = [0, 1, 2, 3].map(column).join(",");
    let mut tab = Tab::new("");
    tab.send(Event::Paste(format!(r#"{{"grid":{{"size":4,"cells":[{cells}]}},"score":320}}"#)));
    tab.press("Play from here");
    assert_eq!(tab.state(), ("6000000000000000".into(), 320));
}
