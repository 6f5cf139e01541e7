//! `solve`, and what the other commands say about boards other than 4x4.

mod support;

use serde_json::Value;
use support::{answer, assert_refused};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn solve_prints_the_optimum_and_then_what_hint_says() {
    let boards = "\u{feff}14411579\r\n\r\n12122121\r\n".as_bytes();
    let solved = answer(&words("solve --size 2x4"), boards);
    let (summary, ratings) = solved.split_once('\n').unwrap();
    assert!(summary.ends_with("optimal mean score 2641.87"), "{summary}");
    assert!(ratings.starts_with("up (exact further points: up 289.0, "), "{ratings}");
    assert_eq!(ratings, answer(&["hint"], boards));
}

#[test]
fn solve_answers_in_json_at_other_odds() {
    let solved = answer(&words("solve --size 2x4 --odds even --json"), b"14411579\n");
    let lines: Vec<Value> = solved.lines().map(|line| line.parse().unwrap()).collect();
    let hint: Value = answer(&words("hint 14411579 --odds even --json"), b"").parse().unwrap();
    assert!(lines[0]["odds"] == "even" && lines[0]["optimum"].as_f64() < Some(2000.0));
    assert_eq!((&lines[1]["best"], &lines[1]["worth"]), (&hint["best"], &"exact".into()));
    let up = |rating: &Value| rating["moves"]["up"].as_f64().unwrap();
    assert!((up(&lines[1]) - up(&hint)).abs() < 1e-3);
}

#[test]
fn what_cannot_be_solved_or_trained_is_refused() {
    for (command, stdin, cause) in [
        ("solve --size 3x4", "", "only 2x4 and 3x3"),
        ("solve --size 7x7", "", "expected 2x4 or 3x3"),
        ("solve --size 2x4 --odds even", "110000000", "line 1: the board is 3x3, not 2x4"),
        ("train --size 5x5 --out unused.bin", "", "5x5 has no data"),
        ("train --odds even --out unused.bin", "", "classic odds"),
        ("train --size 3x3 --out unused.bin --checkpoint unused", "", "only 4x4"),
        ("train --size 3x3 --out missing/3x3.bin", "", "cannot write"),
    ] {
        assert_refused(&words(command), stdin.as_bytes(), cause);
    }
}

#[test]
fn train_writes_a_small_file_that_hint_takes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("2x4.bin");
    let path = path.to_str().unwrap();
    answer(&[&words("train --size 2x4 --odds even --out")[..], &[path]].concat(), b"");
    let hint = words("hint 14411579 --odds even");
    assert_eq!(answer(&[&hint[..], &["--weights", path]].concat(), b""), answer(&hint, b""));
}

#[test]
fn figures_that_only_give_an_order_are_not_shown_as_points() {
    let hint = words("hint 12345 00000 00000 00000 00000 --depth 1");
    let text = "down (best first at depth 1: down, up illegal, right illegal, left illegal)\n";
    assert_eq!(answer(&hint, b""), text);
    let json: Value = answer(&[&hint[..], &["--json"]].concat(), b"").parse().unwrap();
    assert!(json["worth"] == "order" && json["moves"]["down"].is_number());
}

const SNAKE: &str = "solve --formation ffffffff00000000";

#[test]
fn a_formation_gives_the_chance_that_macroxue_publishes() {
    let command = format!("{SNAKE} --goal 256 --at 11 --json");
    let output = support::run(&words(&command), b"fdb9eca811120011\n");
    let rating: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(format!("{:.4}", rating["moves"]["right"].as_f64().unwrap()), "0.1246");
    assert!(rating["worth"] == "exact" && rating["board"] == "fdb9eca811120011", "{rating}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("MiB of memory"));
}

#[test]
fn a_table_is_kept_and_is_never_taken_for_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("snake");
    let with_table = |line: &str| format!("{line} --table {}", path.display());
    let (solve, board) = (with_table(&format!("{SNAKE} --goal 32")), b"fdb9eca812120011");
    assert_refused(&words(&with_table("solve")), board, "holds no finished table");
    let solved = answer(&words(&solve), board);
    assert!(
        solved.contains("exact chance of 32: up 1.0000") && solved.contains("down not allowed"),
        "{solved}"
    );
    let table = std::fs::read(&path).unwrap();
    assert_eq!(answer(&words(&with_table("solve")), board), solved);
    assert_refused(&words(&format!("{solve} --odds even")), board, "holds another table");
    assert_refused(&words(&format!("{solve} --at 11")), board, "--at 8,9,10,11,12,13,14,15");
    assert_eq!(std::fs::read(&path).unwrap(), table);

    std::fs::write(&path, &table[..table.len() - 1]).unwrap();
    assert_refused(&words(&solve), board, "damaged or cut short");
    // A run that is stopped has not yet said where its directory is.
    std::fs::write(&path, [&table[..32], &[0; 16], &table[48..99]].concat()).unwrap();
    assert_eq!(answer(&words(&solve), board), solved);
    std::fs::write(&path, "somebody's notes").unwrap();
    assert_refused(&words(&solve), board, "not a Tilewise table");
    assert_eq!(std::fs::read(&path).unwrap(), b"somebody's notes");
}

#[test]
fn a_wrong_formation_is_refused_before_any_solving() {
    for (rest, cause) in [
        ("--goal 250", "a tile from 8"),
        ("--goal 512 --at 3", "only free cells, which are 8,9,"),
        ("--goal 512 --at 99", "only free cells"),
        ("--goal 512 --at x", "numbers of cells"),
        ("--goal 512 1122000000000000", "cell 4 is locked"),
        ("--goal 64 fdb9eca870000000", "cell 8 is free"),
        ("--goal 64 110000000", "3x3, not 4x4"),
    ] {
        assert_refused(&words(&format!("{SNAKE} {rest}")), b"", cause);
    }
    for (code, cause) in [
        ("ff00", "not 4"),
        ("fed0000000000000", "f for a locked"),
        ("f000000000000000", "too many boards"),
    ] {
        assert_refused(&["solve", "--formation", code, "--goal", "512"], b"", cause);
    }
}
