//! The engine's module: a job in, answers out. `hosts/shared/engine-runner.ts` is the other side.
//! A trap tells the host that the engine failed.

mod grading;
mod runner;
mod supplies;
mod trying;
mod weighing;

use core::cell::RefCell;

pub use runner::{Runner, Status};
use tilewise_jobs::{pack, unpack};

use crate::boundary::{Staged, State, give, give_bytes};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds, from any origin.
    safe fn now() -> f64;
}

static RUNNER: State<Runner> = State(RefCell::new(None));

/// Takes the staged job, which replaces any other.
///
/// # Safety
/// `length` must be that of the staged string.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub unsafe extern "C" fn begin(length: usize) {
    // SAFETY: passed on from the caller.
    let job = unpack(&unsafe { Staged::take(length) }.bytes()).expect("the app wrote the job");
    RUNNER.0.borrow_mut().get_or_insert_default().begin(job);
}

/// Takes the staged data file, which is the one that [`work`] named last.
///
/// # Safety
/// `length` must be that of the staged string.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub unsafe extern "C" fn provide(length: usize) {
    // SAFETY: passed on from the caller.
    let bytes = unsafe { Staged::take(length) }.bytes();
    RUNNER.0.borrow_mut().get_or_insert_default().provide(&bytes);
}

/// Works for about `millis`, and gives an answer if one is due. Returns 0 when the job is done, 1
/// while there is more to do, and 2 if it needs a data file, whose name it then gives.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn work(millis: f64) -> u32 {
    let mut state = RUNNER.0.borrow_mut();
    let runner = state.get_or_insert_default();
    if let Some(answer) = runner.work(&|| now(), millis) {
        give_bytes(&pack(&answer));
    }
    match runner.status() {
        Status::Idle => 0,
        Status::Busy => 1,
        Status::Needs(file) => {
            give(&file.name());
            2
        }
    }
}
