mod support;

use serde_json::{Value, json};
use support::{answer, assert_refused};
use tilewise_rules::{Direction, Game, Odds, Rules, Size, replay};

fn finished_game() -> Game {
    let mut game = Game::new(Rules { size: Size::ALL[2], ..Rules::default() }, 5);
    while Direction::ALL.into_iter().any(|direction| game.play(direction).is_some()) {}
    game
}

#[test]
fn reports_where_a_game_ends() {
    let game = finished_game();
    let end = game.position();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, replay::write_file(&game.transcript(), None).unwrap()).unwrap();
    let path = file.path().to_str().unwrap();

    let report = answer(&["replay", path, "--json"], b"");
    let expected = json!({
        "size": "3x4", "moves": end.moves, "score": end.score, "board": end.board.code(), "over": true
    });
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap(), expected);
    assert!(answer(&["replay", path], b"").contains(&format!("Score  {}\n", end.score)));

    let pasted = format!("\u{feff}{}\r\n", replay::write(&game.transcript(), None).unwrap());
    assert_eq!(answer(&["replay", "-", "--json"], pasted.as_bytes()), report);
}

#[test]
fn names_the_cause_of_bad_input() {
    let mut transcript = finished_game().transcript();
    transcript.steps[6].spawn.cell = 20;
    assert_refused(&["replay", "-"], &replay::write_file(&transcript, None).unwrap(), "move 7: ");
    assert_refused(&["replay", "-"], b"", "empty");
    assert_refused(&["replay", "-"], &vec![b'0'; 2 * replay::MAX_BYTES], "at most 4 MiB");
    assert_refused(&["replay", "missing.vrs"], b"", "missing.vrs: ");
    assert_refused(&["replay"], b"", "FILE");
}

#[test]
fn uses_carried_odds_and_marks_a_guess() {
    let mut transcript = finished_game().transcript();
    transcript.steps.truncate(3);
    for (carried, odds) in [(Some(Odds::Even), "even"), (None, "classic")] {
        let file = replay::write_file(&transcript, carried).unwrap();
        let report = answer(&["replay", "-"], &file);
        assert!(
            report.contains(odds) && report.contains("a guess") == carried.is_none(),
            "{report}"
        );
        let review: Value =
            serde_json::from_str(&answer(&["review", "-", "--json"], &file)).unwrap();
        assert_eq!(
            (&review["odds"], &review["odds_guessed"]),
            (&json!(odds), &json!(carried.is_none()))
        );
    }
}

#[test]
fn reads_another_format_and_names_joined_replays() {
    let old = "replay_(!äfC\n";
    assert!(answer(&["replay", "-", "--json"], old.as_bytes()).contains("0000000000021002"));
    assert_refused(&["replay", "-"], old.repeat(2).as_bytes(), "two replays are joined");
}
