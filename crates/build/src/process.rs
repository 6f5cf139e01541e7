//! Running other programs, and telling the user about it.

use std::io::Write;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Reports a step. Cargo hides a build script's output, so there it also goes to the terminal.
pub fn say(step: &str) {
    eprintln!("tilewise: {step}");
    if env::var_os("CARGO_CFG_TARGET_ARCH").is_some() {
        let terminal = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
        if let Ok(mut terminal) = fs::OpenOptions::new().write(true).open(terminal) {
            // The escape clears cargo's progress bar from the line.
            let _ = writeln!(terminal, "\r\x1b[K    tilewise {step}");
        }
    }
}

/// Runs a command and returns what it printed. If it fails, the error holds its messages.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|s| String::from_utf8_lossy(s));
    ensure!(output.status.success(), "{name} failed ({})\n{stdout}{stderr}", output.status);
    eprint!("{stderr}");
    Ok(stdout.into_owned())
}

/// Runs a command in view of the user.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}
