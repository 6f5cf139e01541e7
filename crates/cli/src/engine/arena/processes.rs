//! Starting programs so that they, and whatever they start, end with their game or with the arena.

use std::collections::HashMap;
use std::io;
use std::process::{self, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::strays::Strays;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

struct Running {
    /// Each leads a process group, or on Windows a job, which is ended as one.
    leaders: HashMap<u64, Box<dyn ChildWrapper>>,
    started: u64,
    strays: Strays,
}

impl Running {
    fn end_all(&mut self) {
        self.leaders.drain().for_each(|(_, leader)| end(leader));
        self.strays.end_all();
    }
}

fn end(mut leader: Box<dyn ChildWrapper>) {
    // Either fails only if nothing is left to end.
    let _ = leader.start_kill();
    // A leader can have left its own group.
    let _ = leader.inner_mut().start_kill();
    let _ = leader.wait();
}

#[derive(Clone)]
pub(super) struct Processes(Arc<Mutex<Running>>);

impl Processes {
    /// Also takes over Ctrl-C and its like, which do not reach other process groups.
    pub(super) fn watch() -> Result<Self> {
        let running = Running { leaders: HashMap::new(), started: 0, strays: Strays::adopt() };
        let processes = Self(Arc::new(Mutex::new(running)));
        let watched = processes.clone();
        let on_signal = move || {
            // The lock is held to the end, so that no other program starts.
            let mut running = watched.lock();
            running.end_all();
            process::exit(INTERRUPTED)
        };
        keeping_nohup(|| ctrlc::set_handler(on_signal)).context("cannot watch for Ctrl-C")?;
        Ok(processes)
    }

    pub(super) fn spawn(&self, command: Command) -> io::Result<Process<'_>> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut running = self.lock();
        running.started += 1;
        let key = running.started;
        running.leaders.insert(key, command.spawn()?);
        Ok(Process { processes: self, key })
    }

    pub(super) fn end_all(&self) {
        self.lock().end_all();
    }

    fn lock(&self) -> MutexGuard<'_, Running> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It ends when it is dropped.
pub(super) struct Process<'a> {
    processes: &'a Processes,
    key: u64,
}

impl Process<'_> {
    /// `None` while the program itself runs, whatever its children do.
    pub(super) fn status(&self) -> Option<ExitStatus> {
        self.processes.lock().leaders.get_mut(&self.key)?.inner_mut().try_wait().ok()?
    }

    pub(super) fn end(&self) {
        // Under the lock, so that Ctrl-C cannot come between forgetting it and ending it.
        if let Some(leader) = self.processes.lock().leaders.remove(&self.key) {
            end(leader);
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

/// `nohup` has a hang-up ignored, and a new handler would undo that.
#[cfg(unix)]
fn keeping_nohup<T>(set_handler: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SigHandler, Signal, signal};
    // SAFETY: ignoring a signal runs no code, and the earlier handler is not called.
    let ignore = || unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let (was_ignored, outcome) = (matches!(ignore(), Ok(SigHandler::SigIgn)), set_handler());
    if was_ignored {
        let _ = ignore();
    }
    outcome
}

#[cfg(not(unix))]
fn keeping_nohup<T>(set_handler: impl FnOnce() -> T) -> T {
    set_handler()
}
