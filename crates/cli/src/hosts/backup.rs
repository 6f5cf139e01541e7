//! `tilewise backup`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tilewise_server::{Database, Location, copy_database};

use super::storage::{Storage, is_postgres, name_of};
use crate::{output, terminal};

#[derive(clap::Args)]
pub(crate) struct Backup {
    /// A new SQLite file, or the address of an empty PostgreSQL database
    #[arg(value_name = "FILE|URL")]
    to: String,
    #[command(flatten)]
    from: Storage,
}

impl Backup {
    pub(crate) fn run(self) -> Result<()> {
        let from = self.from.location()?;
        ensure!(
            !matches!(&from, Location::File(path) if !path.is_file()),
            "there is no database at {}",
            name_of(&from)
        );
        let (players, place) = if is_postgres(&self.to) {
            let to = Location::Postgres(self.to);
            (copy(from, to.clone())?, name_of(&to))
        } else {
            (
                copy_to_file(from, Path::new(&self.to))
                    .with_context(|| format!("cannot write {}", self.to))?,
                self.to,
            )
        };
        Ok(writeln!(terminal::stdout(), "Copied {players} players to {place}")?)
    }
}

/// The file appears only when it is whole.
fn copy_to_file(from: Location, path: &Path) -> Result<i64> {
    ensure!(!path.exists(), "it is there already");
    let partial = output::aside(path)?;
    let players = copy(from, Location::File(partial.path().into()))?;
    partial.persist_noclobber(path)?;
    Ok(players)
}

fn copy(from: Location, to: Location) -> Result<i64> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let (from, to) = (Database::at(from), Database::at(to));
        let players = copy_database(&from, &to).await;
        to.close().await;
        players
    })
}
