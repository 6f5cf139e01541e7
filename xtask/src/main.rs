//! The project's chores.

mod bench;
mod dist;
mod sizes;
mod test;
mod tools;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use tilewise_build::{Builder, write_files};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what the tests need, and run them
    Test(test::Test),
    /// Measure the web build in Chromium
    Bench(bench::Bench),
    /// Pack the program and the built hosts into an archive in dist/
    Dist,
    /// Build only the web site, into a folder
    Site { dir: PathBuf },
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Test(test) => test.run(),
        Task::Bench(bench) => bench.run(),
        Task::Dist => dist::run(),
        Task::Site { dir } => write_files(&Builder::new(tools::root())?.site()?, &dir),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}
