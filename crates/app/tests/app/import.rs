use tilewise_app::{Effect, Event, FilePiece};
use tilewise_library::backup::MAX_BACKUP_BYTES;
use tilewise_rules::{Odds, replay};

use crate::tab::{Tab, file};

pub(crate) fn exported(query: &str, moves: usize) -> (Tab, Vec<u8>) {
    let mut tab = Tab::new(query);
    tab.play(moves);
    tab.open_game(0);
    tab.press("Export replay");
    let file = tab.saved_file();
    (tab, file)
}

#[test]
fn an_exported_game_imports_once_with_its_odds_and_sets_no_best() {
    for odds in ["Classic", "Third", "Even"] {
        let (mut source, file) = exported(&format!("seed=1&size=6x6&odds={odds}"), 400);
        let mut tab = Tab::new("");
        tab.receive(&file);
        assert_eq!(tab.board(), source.board());
        assert!(!tab.can_press("Resume"), "its tiles have no seed");

        source.press("Copy replay");
        let [Effect::Copy(text)] = &source.effects[..] else { panic!() };
        let mut tab = tab.reloaded("");
        tab.send(Event::Paste(format!("{text}\r\n")));
        tab.expect("already in History");
        tab.press("Export replay");
        assert_eq!(tab.saved_file(), file);
        let games = tab.history();
        assert!(
            games.len() == 1
                && games[0].contains(&format!("6×6 · {odds} · 400 moves"))
                && games[0].contains("Imported")
        );
        tab.new_game(&["6×6", odds]);
        assert_eq!(tab.stat("Best"), 0);
    }
}

#[test]
fn ones_own_game_is_recognised_though_it_has_gone_on_since() {
    let (mut tab, file) = exported("seed=1&size=6x6", 400);
    for _ in 0..2 {
        tab.receive(&file);
        tab.expect("already in History");
        assert_eq!(tab.history().len(), 1);
        tab.home();
        tab.play(1);
    }
}

#[test]
fn a_bad_replay_names_its_first_bad_move_and_keeps_the_text() {
    let mut tab = Tab::new("");
    tab.menu("Import and backup");
    tab.type_in("2x4-1_00000g19S002");
    tab.press("Import");
    tab.expect("Move 2 is wrong: the new tile is not a 2 or a 4 on an empty cell.");
    tab.expect(": 2x4-1_00000g19S002");
    assert!(tab.history().is_empty());
}

#[test]
fn oversized_input_is_refused_without_the_engine() {
    let (name, size, bytes) = ("large.txt".into(), MAX_BACKUP_BYTES + 1, Vec::new());
    let unread = FilePiece { name, size, bytes, has_failed: false, place: 0, count: 1 };
    let replay = file(&vec![b'0'; replay::MAX_BYTES + 1]);
    for (event, limit) in [(replay, "4 MiB"), (Event::File(unread), "256 MiB")] {
        let mut tab = Tab::new("");
        tab.send(event);
        assert!(tab.shows(limit) && tab.job.is_none(), "{}", tab.text());
    }
}

#[test]
fn a_stray_paste_leaves_the_game_alone() {
    let mut tab = Tab::new("");
    tab.send(Event::Paste("see you at 4".into()));
    assert_eq!((tab.view().page, tab.job), ("play", None));
}

#[test]
fn a_practice_game_says_why_it_cannot_be_exported() {
    let mut tab = Tab::new("board=123000000");
    tab.play(3);
    tab.open_game(0);
    assert!(!tab.can_press("Export replay") && tab.shows("must start from two new tiles"));
}

#[test]
fn odds_that_a_replay_does_not_carry_are_marked_as_a_guess_until_corrected() {
    let transcript = replay::read(&exported("seed=1&odds=even", 30).1).unwrap().transcript;
    let mut tab = Tab::new("");
    tab.receive(&replay::write_file(&transcript, None).unwrap());
    assert!(tab.history()[0].contains("(guessed)"));
    tab.open_game(0);
    tab.choose("Third");
    tab.press("Export replay");
    assert_eq!(replay::read(&tab.saved_file()).unwrap().odds, Some(Odds::Third));
    assert!(tab.reloaded("").history()[0].contains("4×4 · Third · 30 moves"));
}
