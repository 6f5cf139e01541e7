//! `tilewise export`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::config::{ConfigOption, check_appid};
use super::embedded::Files;
use super::{branding, folder};
use crate::terminal;

/// Opens in DevTools without an account.
const TOURIST_APPID: &str = "touristappid";
const PROJECT_CONFIG: &str = "project.config.json";

#[derive(clap::Subcommand)]
pub(crate) enum Export {
    /// A static site, for any host and any sub-path
    Web {
        dir: PathBuf,
        #[command(flatten)]
        config: ConfigOption,
    },
    /// A mini game project, for WeChat DevTools
    Wechat {
        dir: PathBuf,
        /// Your mini game's AppID, which a preview on a phone needs [default: the config's, or
        /// touristappid]
        #[arg(long, value_name = "ID")]
        appid: Option<String>,
        #[command(flatten)]
        config: ConfigOption,
    },
}

impl Export {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Web { dir, config } => {
                folder::write(&dir, &branding::site(config.load()?.as_ref(), false)?)?;
                Ok(writeln!(terminal::stdout(), "Wrote the web site to {}", dir.display())?)
            }
            Self::Wechat { dir, appid, config } => {
                let config = config.load()?;
                let files = branding::project(config.as_ref())?;
                let appid = appid.or(config.and_then(|config| config.appid));
                write_wechat(&dir, files, appid.as_deref().unwrap_or(TOURIST_APPID))?;
                Ok(writeln!(terminal::stdout(), "Wrote the WeChat project to {}", dir.display())?)
            }
        }
    }
}

fn write_wechat(dir: &Path, mut files: Files, appid: &str) -> Result<()> {
    check_appid(appid)?;
    // DevTools rewrites this file as soon as it opens the project, which must not bar an update.
    let edited = folder::edited_since_export(dir, PROJECT_CONFIG)?
        .filter(|config| appid == TOURIST_APPID || String::from_utf8_lossy(config).contains(appid));
    let fresh = str::from_utf8(&files[PROJECT_CONFIG])?.replace(TOURIST_APPID, appid);
    files.insert(PROJECT_CONFIG, edited.unwrap_or(fresh.into()).into());
    folder::write(dir, &files)
}
