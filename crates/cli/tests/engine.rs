//! `hint`, `selfplay`, `review` and `train`.

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use serde_json::{Value, json};
use support::{answer, assert_refused, run, tilewise};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn json_answer(arguments: &[&str]) -> Value {
    serde_json::from_str(&answer(&[arguments, &["--json"]].concat(), b"")).unwrap()
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn hint_rates_the_legal_moves_and_names_the_best() {
    let hint = json_answer(&words("hint ba98456732111323 --ms 5"));
    let moves = hint["moves"].as_object().unwrap();
    assert_eq!(moves.keys().collect::<Vec<_>>(), ["up", "right", "down", "left"]);
    assert!(moves["up"].is_null() && moves["down"].is_null());
    let best = moves[hint["best"].as_str().unwrap()].as_f64();
    assert!(best > Some(2048.0) && moves.values().all(|value| value.as_f64() <= best));
}

#[test]
fn hint_reads_a_board_without_quotes() {
    let expected = json_answer(&words("hint 123000001 --depth 2"));
    for board in ["2 4 8 / - - - / 0 0 2", "123 000 001"] {
        assert_eq!(json_answer(&words(&format!("hint {board} --depth 2"))), expected);
    }
}

#[test]
fn hint_takes_the_odds_of_a_link_unless_told_otherwise() {
    let hint = |rest: &str| json_answer(&words(&format!("hint --depth 2 {rest}")));
    let link = "https://example.com/?board=0000010002103456&odds=even";
    assert_eq!(hint(link), hint("0000010002103456 --odds even"));
    assert_eq!(hint(&format!("{link} --odds classic")), hint("0000010002103456"));
}

#[test]
fn hint_answers_each_line_before_the_next_is_sent() {
    let mut child = tilewise(&words("hint --depth 2 --json")).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, best) in [("1234000000000000", json!("down")), ("121212121", Value::Null)] {
        writeln!(stdin, "{board}").unwrap();
        let hint: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(hint["best"], best);
    }
    // A reader that goes away is not an error.
    drop(lines);
    writeln!(stdin, "1234000000000000").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn hint_can_answer_a_bad_line_in_json_and_go_on() {
    let mut child = tilewise(&words("hint --depth 1 --json --keep-going")).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let [bad, good] = ["1234567", "12340000"].map(|board| {
        writeln!(stdin, "{board}").unwrap();
        serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()
    });
    assert!(bad["line"] == 1 && bad["error"].as_str().unwrap().contains('7'), "{bad}");
    assert_eq!(good["best"], "down");
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn hint_for_people_starts_with_the_direction() {
    let hints = answer(&words("hint --depth 1"), b"2 4 8 / 0 0 0 / 0 0 0\n121212121\n");
    let hints: Vec<_> = hints.lines().collect();
    assert!(hints[0].starts_with("down (") && hints[0].contains("up illegal"), "{hints:?}");
    assert_eq!(hints[1], "none: no direction moves");
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (command, cause) in [
        ("hint 12345", "5"),
        ("hint --depth 0", "--depth"),
        ("hint --ms 0", "above 0"),
        ("hint --ms NaN", "above 0"),
        ("hint --odds long", "classic, third or even"),
        ("hint --weights missing.bin", "missing.bin"),
        ("hint --weights Cargo.toml", "not a Tilewise weights file"),
        ("selfplay --games 0", "--games"),
        ("selfplay --games 1 --threads 0", "--threads"),
        ("selfplay --games 1 --size 7x7", "one of 2x4"),
        ("selfplay --games 1 --out Cargo.toml", "cannot create"),
        ("review missing.vrs", "missing.vrs"),
        ("review Cargo.toml", "Cargo.toml"),
        ("train --out missing/weights.bin", "cannot write"),
        ("train --out missing/weights.bin --checkpoint Cargo.toml", "not a training checkpoint"),
    ] {
        assert_refused(&words(command), b"", cause);
    }
}

#[test]
fn selfplay_reports_the_games_that_it_writes_whatever_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    let command = words("selfplay --games 3 --seed 5 --depth 2 --size 3x3 --odds even");
    let summary =
        json_answer(&[&command[..], &["--threads", "2", "--out", text(folder.path())]].concat());
    let scores = [5, 6, 7].map(|seed| {
        let replay =
            json_answer(&["replay", text(&folder.path().join(format!("3x3-even-{seed}.vrs")))]);
        assert_eq!(replay["over"], true);
        let result = &summary["results"][seed - 5];
        assert_eq!(result["seed"], seed);
        for field in ["score", "moves", "board", "over"] {
            assert_eq!(result[field], replay[field]);
        }
        replay["score"].as_f64().unwrap()
    });
    let mean = scores.iter().sum::<f64>() / 3.0;
    let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 6.0).sqrt();
    assert_eq!(summary["games"], 3);
    assert!((summary["mean_score"].as_f64().unwrap() - mean).abs() < 1e-6);
    assert!((summary["std_error"].as_f64().unwrap() - error).abs() < 1e-6);
    assert_eq!(summary["reached"].as_object().unwrap().values().next().unwrap(), 1.0);

    let alone = json_answer(&[&command[..], &["--threads", "1"]].concat());
    assert_eq!(
        (&alone["mean_score"], &alone["reached"]),
        (&summary["mean_score"], &summary["reached"])
    );
}

#[test]
fn selfplay_against_the_clock_stops_at_the_move_cap_and_logs_each_game() {
    let output = run(&words("selfplay --games 2 --ms 0.2 --size 6x6 --max-moves 40 --log"), b"");
    let log = String::from_utf8(output.stderr).unwrap();
    assert_eq!(log.lines().filter(|line| line.contains(" moves 40 ")).count(), 2, "{log}");
    assert!(String::from_utf8(output.stdout).unwrap().contains("Mean moves  40\n"));
}

#[test]
fn one_game_has_no_error_to_print() {
    let command = words("selfplay --games 1 --size 2x4");
    assert!(!answer(&command, b"").contains('±'));
    assert_eq!(json_answer(&command)["std_error"], 0.0);
}

#[test]
fn review_takes_several_files_and_gives_each_moves_board() {
    let folder = tempfile::tempdir().unwrap();
    let selfplay = words("selfplay --games 2 --size 2x4 --max-moves 30 --out");
    let played = json_answer(&[&selfplay[..], &[text(folder.path())]].concat());
    let [first, second] = [0, 1].map(|game| played["results"][game]["replay"].as_str().unwrap());
    let lines = answer(&["review", second, first, "--json"], b"");
    let both: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(both, [second, first].map(|file| json_answer(&["review", file])));
    assert_eq!(both[0]["file"], second);

    let report = answer(&["review", first, second, "--moves"], b"");
    assert!(report.starts_with(&format!("File      {first}\n")) && report.contains(second));
    let last = &both[0]["moves"][29];
    let [board, way] = ["board", "played"].map(|field| last[field].as_str().unwrap());
    assert!(report.contains(&format!("30  {board}  {way}")), "{report}");
    let slid = answer(&["slide", board, way], b"");
    let end = played["results"][1]["board"].as_str().unwrap();
    assert_eq!(slid.chars().zip(end.chars()).filter(|(a, b)| a != b).count(), 1);

    for bad in ["missing.vrs", "Cargo.toml"] {
        assert_refused(&["review", "missing.vrs", first, "Cargo.toml"], b"", bad);
    }
}

#[test]
fn review_grades_every_move_and_leads_people_to_the_decisive_ones() {
    let folder = tempfile::tempdir().unwrap();
    answer(
        &[&words("selfplay --games 1 --depth 1 --size 3x4 --out")[..], &[text(folder.path())]]
            .concat(),
        b"",
    );
    let path = folder.path().join("3x4-classic-1.vrs");
    let review = json_answer(&["review", text(&path)]);
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(json_answer(&["replay", text(&path)])["moves"], moves.len());
    assert!((0.0..100.0).contains(&review["accuracy"].as_f64().unwrap()));
    for entry in moves {
        let faultless = entry["grade"] == "forced" || entry["grade"] == "best";
        assert_eq!(faultless, entry["played"] == entry["best"]);
        assert!(!faultless || entry["loss"] == 0.0);
    }

    let worst = review["decisive"][0].as_u64().unwrap() as usize;
    let report = answer(&["review", "-"], &fs::read(&path).unwrap());
    let headline =
        format!("Move {}: {} was a", worst + 1, moves[worst]["played"].as_str().unwrap());
    assert!(report.contains(&headline) && report.contains("It cost about"), "{report}");
}

#[test]
fn train_resumes_and_writes_weights_that_load_until_they_are_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("weights.bin");
    let train = |moves| answer(&["train", "--out", text(&path), "--moves", moves], b"");
    assert!(!train("20000").contains("Resuming"));
    assert!(train("40000").starts_with("Resuming after 20"));

    let hint = ["hint", "1234000000000000", "--depth", "1", "--weights", text(&path)];
    assert!(answer(&hint, b"").starts_with("down"));
    let weights = fs::read(&path).unwrap();
    fs::write(&path, &weights[..weights.len() - 1]).unwrap();
    assert_refused(&hint, b"", "damaged");
}
