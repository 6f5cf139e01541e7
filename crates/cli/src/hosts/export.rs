//! `tilewise export`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::{WEB, folder};

#[derive(clap::Subcommand)]
pub(crate) enum Export {
    /// A static site, for any host and any sub-path
    Web { dir: PathBuf },
}

impl Export {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Web { dir } => {
                folder::write(&dir, WEB)?;
                Ok(writeln!(io::stdout(), "Wrote the web site to {}", dir.display())?)
            }
        }
    }
}
