mod support;

use serde_json::{Value, json};
use support::{answer, assert_refused};
use tilewise_rules::{Direction, Game, Rules, Size, vrs};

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
    std::fs::write(&file, vrs::write_file(&game.transcript()).unwrap()).unwrap();
    let path = file.path().to_str().unwrap();

    let report = answer(&["replay", path, "--json"], b"");
    let expected = json!({
        "size": "3x4", "moves": end.moves, "score": end.score, "board": end.board.code(), "over": true
    });
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap(), expected);
    assert!(answer(&["replay", path], b"").contains(&format!("Score  {}\n", end.score)));

    let pasted = format!("\u{feff}{}\r\n", vrs::write(&game.transcript()).unwrap());
    assert_eq!(answer(&["replay", "-", "--json"], pasted.as_bytes()), report);
}

#[test]
fn names_the_cause_of_bad_input() {
    let mut transcript = finished_game().transcript();
    transcript.steps[6].spawn.cell = 20;
    assert_refused(&["replay", "-"], &vrs::write_file(&transcript).unwrap(), "move 7: ");
    assert_refused(&["replay", "-"], b"", "empty");
    assert_refused(&["replay", "-"], &vec![b'0'; 2 * vrs::MAX_BYTES], "at most 4 MiB");
    assert_refused(&["replay", "missing.vrs"], b"", "missing.vrs: ");
    assert_refused(&["replay"], b"", "FILE");
}
