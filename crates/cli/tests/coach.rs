mod support;

use std::fs;
use std::path::Path;

use serde_json::Value;
use support::{answer, assert_refused, run};
use tilewise_rules::{Direction, Game, Rules, Size, replay};

const BACKUP: &str = include_str!("../../app/tests/fixtures/version-1.txt");

/// Saves the game of a player who goes round and round, and gives its path.
fn save(folder: &Path, name: &str, size: Size) -> String {
    let mut game = Game::new(Rules { size, ..Rules::default() }, 2);
    for &direction in Direction::ALL.iter().cycle().take(2000) {
        game.play(direction);
    }
    fs::write(
        folder.join(name),
        replay::write_file(&game.transcript(), Some(game.rules().odds)).unwrap(),
    )
    .unwrap();
    folder.join(name).display().to_string()
}

#[test]
fn coaches_games_in_the_order_given() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("b.vrs", Size::STANDARD), ("a.vrs", Size::ALL[1])];
    let [usual, small] = files.map(|(name, size)| save(folder.path(), name, size));
    let report: Value =
        serde_json::from_str(&answer(&["coach", &usual, &small, "--json"], b"")).unwrap();
    assert_eq!([&report["games"][0]["file"], &report["games"][1]["file"]], [&usual, &small]);
    assert!((1000..5000).contains(&report["model"]["mean_score"].as_u64().unwrap()));
    assert!(report["model"]["reached"]["2048"].as_f64().unwrap() < 0.01);
    assert!(report["habits"][0]["worth"].as_f64().unwrap() > 1.5);
    let habits = report["habits"].as_array().unwrap();
    let step = habits.iter().find(|habit| habit["name"] == report["step"]).unwrap();
    assert!(step["worth"].as_f64().unwrap() > 1.0 && step["examples"][0].is_object(), "{step}");
    assert_eq!(step["rate"], report["games"][0]["rates"][step["name"].as_str().unwrap()]);

    let lesson = &report["games"][0]["lessons"][0];
    let index = lesson["move"].as_u64().unwrap() as usize;
    let transcript = replay::read(&fs::read(&usual).unwrap()).unwrap().transcript;
    assert_eq!(lesson["board"], transcript.positions().nth(index).unwrap().board.code());
    assert_eq!(lesson["played"], transcript.steps[index].direction.name());
    assert!(lesson["gain"].as_u64().unwrap() > 0 && lesson["better"] != lesson["played"]);
    assert_eq!(lesson["futures"]["better"]["moves"][0], lesson["better"]);
    assert_eq!(report["games"][0]["fatal"], transcript.steps.len() - 1);
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let whole = folder.path().to_str().unwrap();
    assert_refused(&["coach", whole], b"", "holds no files");
    let bad = format!("{whole}/notes.txt");
    fs::write(&bad, "shopping").unwrap();
    let cause = format!("notes.txt: {}", replay::read(b"shopping").unwrap_err());
    assert_refused(&["coach", whole], b"", &cause);
    let good = save(folder.path(), "a.vrs", Size::ALL[1]);
    assert_refused(&["coach", &good, &bad, &good], b"", &cause);
    assert_refused(&["coach", &bad, "missing.vrs"], b"", "missing.vrs: ");

    let output = run(&["coach", whole], b"");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(&cause));
    assert!(String::from_utf8_lossy(&output.stdout).contains("\nMove "));
}

#[test]
fn reads_a_backup_as_windows_saves_it() {
    let saved = format!("\u{feff}{}\r\n", BACKUP.replace('\n', "\r\n"));
    let report: Value =
        serde_json::from_str(&answer(&["coach", "-", "--json"], saved.as_bytes())).unwrap();
    assert!(report["games"][0]["file"].as_str().unwrap().starts_with("-#"));
    assert_refused(&["coach", "-"], b"tilewise-backup 1\nend\n", "holds no games");
}

#[test]
fn a_backup_gives_its_latest_games_and_says_how_many_are_left() {
    let report = |latest| -> Value {
        let output = answer(&["coach", "-", "--json", "--latest", latest], BACKUP.as_bytes());
        serde_json::from_str(&output).unwrap()
    };
    let (all, one) = (report("all"), report("1"));
    let count = all["games"].as_array().unwrap().len();
    assert!(count > 1 && all["older"] == 0 && one["older"] == count - 1);
    assert!(one["games"][0]["file"] == all["games"][0]["file"] && one["games"][1].is_null());
    assert_refused(&["coach", "-", "--latest", "0"], b"", "a number from 1, or all");
}
