//! `tilewise config`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

#[derive(clap::Args)]
pub(crate) struct Starter {
    /// Where to write it. A file that is there already is left alone
    #[arg(default_value = super::config::USUAL_NAME)]
    file: PathBuf,
}

impl Starter {
    pub(crate) fn run(self) -> Result<()> {
        let path = self.file.display();
        File::create_new(&self.file)
            .and_then(|mut file| file.write_all(include_bytes!("starter.toml")))
            .with_context(|| format!("cannot write {path}"))?;
        Ok(writeln!(
            io::stdout(),
            "Wrote {path}. Edit it, and try it with: tilewise serve --config {path}"
        )?)
    }
}
