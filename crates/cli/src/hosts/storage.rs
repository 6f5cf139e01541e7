//! Which database the server uses.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tilewise_server::Location;

const FILE: &str = "tilewise.sqlite";

#[derive(clap::Args)]
pub(crate) struct Storage {
    /// The folder of the SQLite database [default: tilewise in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Use PostgreSQL, as in postgres://user@host/name. PGPASSWORD may hold the password
    #[arg(long, value_name = "URL", conflicts_with = "data")]
    database: Option<String>,
}

impl Storage {
    pub(super) fn location(&self) -> Result<Location> {
        if let Some(url) = &self.database {
            // The text is not repeated, since it may hold a password.
            ensure!(is_postgres(url), "--database takes an address that starts with postgres://");
            return Ok(Location::Postgres(url.clone()));
        }
        let folder = self.data.clone().or_else(|| Some(dirs::data_local_dir()?.join("tilewise")));
        Ok(Location::File(
            folder.context("there is no data folder: name one with --data")?.join(FILE),
        ))
    }
}

pub(super) fn is_postgres(text: &str) -> bool {
    ["postgres://", "postgresql://"].iter().any(|scheme| text.starts_with(scheme))
}

/// Without a password.
pub(super) fn name_of(location: &Location) -> String {
    match location {
        Location::File(path) => path.display().to_string(),
        Location::Postgres(_) => "the PostgreSQL database".to_owned(),
    }
}
