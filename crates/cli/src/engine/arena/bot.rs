//! Talking to a program for one game. Its pipes are left to threads, so that it cannot block the arena.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tilewise_rules::{Board, Direction, Rules};

use super::answer::Printed;
use super::fault::{Fault, Kind, quoted};
use super::processes::{Process, Processes};
use crate::lines::MAX_LINE_BYTES;

/// How long a program has to end by itself, and its stderr to arrive.
const GRACE: Duration = Duration::from_millis(500);
/// How often a silent program is checked on. Its children can keep its stdout open after a crash.
const GLANCE: Duration = Duration::from_millis(100);

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Terms {
    /// A bot loses the game if an answer takes longer than this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 5000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout_ms: u32,
    /// The first answer of a game may take this much longer, for the bot to start
    #[arg(long, value_name = "N", default_value_t = 5000)]
    start_ms: u32,
    /// Show what bots print on stderr; otherwise only a crash shows its last line
    #[arg(long)]
    show_stderr: bool,
}

pub(super) struct Bot<'a> {
    process: Process<'a>,
    boards: Sender<Board>,
    stdout: Receiver<Vec<u8>>,
    /// Gives the end of stderr once that is closed.
    stderr: Receiver<Vec<u8>>,
    printed: Printed,
    terms: Terms,
    was_asked: bool,
}

impl<'a> Bot<'a> {
    pub(super) fn start(
        processes: &'a Processes,
        command_line: &str,
        rules: Rules,
        terms: Terms,
    ) -> Result<Self> {
        let mut command = shell(command_line);
        command.env("TILEWISE_SIZE", rules.size.name()).env("TILEWISE_ODDS", rules.odds.name());
        let start = || -> io::Result<Self> {
            let [(from_arena, mut input), (output, to_arena), (notes, to_notes)] =
                [io::pipe()?, io::pipe()?, io::pipe()?];
            let notes_to = if terms.show_stderr { Stdio::inherit() } else { to_notes.into() };
            command.stdin(from_arena).stdout(to_arena).stderr(notes_to);
            let process = processes.spawn(command)?;

            let (boards, to_send) = mpsc::channel::<Board>();
            thread::Builder::new().spawn(move || {
                to_send
                    .iter()
                    .try_for_each(|board| input.write_all((board.code() + "\n").as_bytes()))
            })?;
            // It is bounded, so a flood waits in the pipe and not in memory.
            let (received, stdout) = mpsc::sync_channel(1);
            thread::Builder::new()
                .spawn(move || chunks(output).try_for_each(|it| received.send(it)))?;
            let (ended, stderr) = mpsc::channel();
            thread::Builder::new().spawn(move || ended.send(tail(notes)))?;
            Ok(Self {
                process,
                boards,
                stdout,
                stderr,
                printed: Printed::default(),
                terms,
                was_asked: false,
            })
        };
        start().with_context(|| format!("cannot start {command_line}"))
    }

    pub(super) fn ask(&mut self, board: Board) -> Result<Direction, Fault> {
        let is_first = !std::mem::replace(&mut self.was_asked, true);
        if !is_first && let Ok(unasked) = self.stdout.try_recv() {
            self.printed.add(&unasked)?;
            self.printed.expect_nothing()?;
        }
        let Terms { timeout_ms, start_ms, .. } = self.terms;
        let ms = u64::from(timeout_ms) + if is_first { start_ms.into() } else { 0 };
        let deadline = Instant::now() + Duration::from_millis(ms);
        // A program that has closed its stdin goes on to crash or to fall silent.
        let _ = self.boards.send(board);
        let mut is_slow = false;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            // Read before the wait, so that an answer just before the end is not missed.
            let has_ended = is_slow && self.process.status().is_some();
            match self.stdout.recv_timeout(left.min(GLANCE)) {
                Ok(bytes) => self.printed.add(&bytes)?,
                Err(RecvTimeoutError::Timeout) if !has_ended && left.is_zero() => {
                    return Err(self.timeout(ms));
                }
                Err(RecvTimeoutError::Timeout) if !has_ended => is_slow = true,
                Err(_) => return Err(self.crash()),
            }
            if let Some(direction) = self.printed.take_move(board)? {
                return Ok(direction);
            }
        }
    }

    /// Closes stdin, and gives the program a moment to save its work.
    pub(super) fn dismiss(self) {
        drop(self.boards);
        let deadline = Instant::now() + GRACE;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.stdout.recv_timeout(left).is_ok()
        {}
    }

    fn timeout(&self, ms: u64) -> Fault {
        Kind::Timeout.because(match self.printed.words() {
            Some(words) => format!("in {ms} ms it printed {} but no line break", quoted(&words)),
            None => format!("no answer in {ms} ms; is its output flushed?"),
        })
    }

    fn crash(&mut self) -> Fault {
        // A program's pipes close just before its status can be read.
        let deadline = Instant::now() + GRACE;
        while self.process.status().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        let mut cause = match self.process.status() {
            Some(status) => format!("it ended ({status})"),
            None => "it closed its output".to_owned(),
        };
        self.process.end();
        let stderr = self.stderr.recv_timeout(GRACE).unwrap_or_default();
        if let Some(last) = String::from_utf8_lossy(&stderr).trim().lines().last() {
            cause += &format!(" after saying {}", quoted(last.trim()));
        }
        Kind::Crash.because(cause)
    }
}

#[cfg(unix)]
fn shell(command_line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", command_line]);
    command
}

#[cfg(windows)]
fn shell(command_line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    // With /S, cmd takes off the outer quotes and leaves the rest as it was typed.
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command_line}\""));
    command
}

fn chunks(mut pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = [0; 2 * MAX_LINE_BYTES];
    std::iter::from_fn(move || match pipe.read(&mut buffer) {
        Ok(length @ 1..) => Some(buffer[..length].to_vec()),
        Err(error) if error.kind() == ErrorKind::Interrupted => Some(Vec::new()),
        _ => None,
    })
}

fn tail(pipe: impl Read) -> Vec<u8> {
    chunks(pipe).fold(Vec::new(), |mut tail, chunk| {
        tail.extend(chunk);
        tail.split_off(tail.len().saturating_sub(MAX_LINE_BYTES))
    })
}
