//! Running the built program.
#![allow(dead_code, reason = "each test file uses a part")]

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub(crate) fn tilewise(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilewise"));
    // A server must not write to the data folder of whoever runs the tests.
    command.envs(["HOME", "XDG_DATA_HOME"].map(|name| (name, env!("CARGO_TARGET_TMPDIR"))));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn run(arguments: &[&str], stdin: &[u8]) -> Output {
    let mut child = tilewise(arguments).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may refuse its input before reading all of it.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    })
}

/// What a successful run printed.
pub(crate) fn answer(arguments: &[&str], stdin: &[u8]) -> String {
    let output = run(arguments, stdin);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that a run fails with one line that holds `cause`.
pub(crate) fn assert_refused(arguments: &[&str], stdin: &[u8], cause: &str) {
    let output = run(arguments, stdin);
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?}: {}", output.status);
    assert!(stderr.lines().count() == 1 && stderr.contains(cause), "{arguments:?}: {stderr}");
}
