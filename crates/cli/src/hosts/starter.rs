//! `tilewise config`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{output, terminal};

#[derive(clap::Args)]
pub(crate) struct Starter {
    /// Where to write it. A file that is there already is left alone
    #[arg(default_value = super::config::USUAL_NAME)]
    file: PathBuf,
}

impl Starter {
    pub(crate) fn run(self) -> Result<()> {
        let path = self.file.display();
        output::create(&self.file, include_bytes!("starter.toml"))
            .with_context(|| format!("cannot write {path}"))?;
        Ok(writeln!(
            terminal::stdout(),
            "Wrote {path}. Edit it, and try it with: tilewise serve --config {path}"
        )?)
    }
}
