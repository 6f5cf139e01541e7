//! The `tilewise` program.

mod board;
mod engine;
#[cfg(feature = "hosts")]
mod hosts;
mod input;
mod lines;
mod memory;
mod output;
mod replay;
mod slide;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

/// 2048 for the browser and WeChat. Without a command, it serves the game.
#[derive(Parser)]
#[command(name = "tilewise", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "hosts")]
    #[command(flatten)]
    serve: hosts::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game to a browser
    #[cfg(feature = "hosts")]
    Serve(hosts::Serve),
    /// Copy the server's database, also while it is in use
    #[cfg(feature = "hosts")]
    Backup(hosts::Backup),
    /// Write the game as files to publish
    #[cfg(feature = "hosts")]
    #[command(subcommand)]
    Export(hosts::Export),
    /// Write a commented file for the --config of serve and export
    #[cfg(feature = "hosts")]
    Config(hosts::Starter),
    /// Slide a board, without adding a tile
    Slide(slide::Slide),
    /// Check every move of a replay
    Replay(replay::Replay),
    #[command(flatten)]
    Engine(engine::Command),
}

fn run(arguments: Arguments) -> Result<()> {
    match arguments.command {
        #[cfg(feature = "hosts")]
        None => arguments.serve.run(),
        #[cfg(not(feature = "hosts"))]
        None => anyhow::bail!("this build has no game to serve: it lacks the `hosts` feature"),
        #[cfg(feature = "hosts")]
        Some(Command::Serve(serve)) => serve.run(),
        #[cfg(feature = "hosts")]
        Some(Command::Backup(backup)) => backup.run(),
        #[cfg(feature = "hosts")]
        Some(Command::Export(export)) => export.run(),
        #[cfg(feature = "hosts")]
        Some(Command::Config(starter)) => starter.run(),
        Some(Command::Slide(slide)) => slide.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Engine(command)) => command.run(),
    }
}

fn main() -> ExitCode {
    match Arguments::try_parse().map(run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Ok(Err(error)) => fail(&format!("{error:#}"), 1),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.exit()
        }
        Err(misuse) => {
            let text = misuse.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            fail(&format!("{cause} (see --help)"), 2)
        }
    }
}

/// A reader such as `head` has seen enough, which is not a failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn fail(cause: &str, code: u8) -> ExitCode {
    let line = cause.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let _ = writeln!(terminal::stderr(), "tilewise: {line}");
    ExitCode::from(code)
}
