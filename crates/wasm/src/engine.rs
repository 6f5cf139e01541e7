//! The engine's module: a job in, answers out. `hosts/shared/engine-runner.ts` is the other side.

mod findings;
mod runner;

use core::cell::RefCell;

pub use runner::Runner;

use crate::boundary::{State, give, take};
use crate::jobs::{read_job, write_answer};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds, from any origin.
    safe fn now() -> f64;
}

static RUNNER: State<Runner> = State(RefCell::new(None));

/// Takes the staged job, which replaces any other. A trap tells the host that the engine failed.
///
/// # Safety
/// `length` must be that of the staged string.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub unsafe extern "C" fn begin(length: usize) {
    // SAFETY: passed on from the caller.
    let job = read_job(&unsafe { take(length) }).expect("the app wrote the job");
    RUNNER.0.borrow_mut().get_or_insert_default().begin(job);
}

/// Works for about `millis`, and gives an answer if one is due. True while there is more to do.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn work(millis: f64) -> bool {
    let mut state = RUNNER.0.borrow_mut();
    let runner = state.get_or_insert_default();
    if let Some(answer) = runner.work(&|| now(), millis) {
        give(&write_answer(&answer));
    }
    runner.is_busy()
}
