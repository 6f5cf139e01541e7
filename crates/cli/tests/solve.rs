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
