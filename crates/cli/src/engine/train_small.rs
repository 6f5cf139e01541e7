//! `tilewise train --size`, for boards smaller than 4x4.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tilewise_train::Recipe;

use super::options::Threads;
use super::progress;
use crate::{output, terminal};

pub(super) fn run(recipe: Recipe, threads: &Threads, out: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write {}", out.display());
    // A bad path should fail now, and not after the training.
    output::aside(out).with_context(cannot_write)?;
    let bar = progress::bar(0, "");
    let show = |done, total, unit| progress::show(&bar, done, total, unit);
    let file = threads.pool()?.install(|| recipe.make(&show))?;
    bar.finish_and_clear();
    let file =
        file.with_context(|| format!("the data does not fit in {} bytes", recipe.max_bytes))?;
    output::replace(out, &file).with_context(cannot_write)?;
    Ok(writeln!(terminal::stdout(), "Wrote {} bytes to {}", file.len(), out.display())?)
}
