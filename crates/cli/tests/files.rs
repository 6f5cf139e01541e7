//! Names that a terminal would obey, folders, and failures that must leave nothing behind.
#![cfg(unix)]

mod support;

use std::fs;
use std::process::{Command, Output};

use support::run;

const NAME: &str = "a\u{1b}[2J\u{9b}b";

fn printed(output: &Output) -> String {
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

/// Runs the program under a limit of the shell's.
fn limited(limit: &str, arguments: &[&str]) -> Output {
    let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$@\" </dev/null");
    Command::new("sh")
        .args(["-c", &script, "sh", env!("CARGO_BIN_EXE_tilewise")])
        .args(arguments)
        .output()
        .unwrap()
}

#[test]
fn review_takes_a_folder_and_no_command_prints_an_escape() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, text) in
        [("1.vrs", "2x4-1_00000g19S"), ("2.vrs", "2x4-1_00000g19S"), ("notes", "hello")]
    {
        fs::write(folder.path().join(format!("{NAME}{ending}")), text).unwrap();
    }
    let (path, bot) = (folder.path().to_str().unwrap(), format!("true {NAME}"));
    let review = run(&["review", path, "--json"], b"");
    let files = review
        .stdout
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<serde_json::Value>(line).ok());
    assert_eq!(files.filter(|it| it["file"].as_str().unwrap().contains(NAME)).count(), 2);
    assert!(review.status.success() && printed(&review).contains("skipped"));
    for command in [
        &["review", path][..],
        &["coach", path],
        &["replay", NAME],
        &["arena", "--bot", &bot, "--games", "1"],
        &[NAME],
    ] {
        let text = printed(&run(command, b""));
        assert!(text.contains('b') && !text.contains(['\u{1b}', '\u{9b}']), "{command:?}: {text}");
    }
}

#[test]
#[cfg(feature = "hosts")]
fn a_write_that_fails_leaves_nothing_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    let [config, site] =
        ["edition.toml", "site"].map(|name| folder.path().join(name).display().to_string());
    assert!(!limited("-f 0", &["config", &config]).status.success());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert!(!limited("-f 100", &["export", "web", &site]).status.success());
    let names =
        fs::read_dir(&site).unwrap().map(|entry| entry.unwrap().file_name().display().to_string());
    assert_eq!(
        Vec::from_iter(names.filter(|name| name.contains(".tmp") || name.contains(".part"))),
        [""; 0]
    );
    assert!(
        run(&["config", &config], b"").status.success()
            && run(&["export", "web", &site], b"").status.success()
    );
    assert!(fs::read_to_string(format!("{site}/licenses.txt")).unwrap().contains("postcard v1"));
}

#[test]
#[cfg(target_os = "linux")]
fn solving_without_the_memory_for_it_ends_in_one_line() {
    let output = limited("-d 60000", &["solve", "--size", "3x3", "--threads", "2"]);
    assert_eq!(
        (output.status.code(), printed(&output).as_str()),
        (Some(1), "tilewise: there is not enough memory\n")
    );
}
