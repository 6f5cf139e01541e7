//! `tilewise export`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{embedded, folder};

/// Opens in DevTools without an account.
const TOURIST_APPID: &str = "touristappid";
const PROJECT_CONFIG: &str = "project.config.json";

#[derive(clap::Subcommand)]
pub(crate) enum Export {
    /// A static site, for any host and any sub-path
    Web { dir: PathBuf },
    /// A mini game project, for WeChat DevTools
    Wechat {
        dir: PathBuf,
        /// Your mini game's AppID, which a preview on a phone needs
        #[arg(long, value_name = "ID", default_value = TOURIST_APPID)]
        appid: String,
    },
}

impl Export {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Web { dir } => {
                folder::write(&dir, &embedded::web())?;
                Ok(writeln!(io::stdout(), "Wrote the web site to {}", dir.display())?)
            }
            Self::Wechat { dir, appid } => {
                write_wechat(&dir, &appid)?;
                Ok(writeln!(io::stdout(), "Wrote the WeChat project to {}", dir.display())?)
            }
        }
    }
}

fn write_wechat(dir: &Path, appid: &str) -> Result<()> {
    let is_real =
        |digits: &str| digits.len() == 16 && digits.chars().all(|c| c.is_ascii_hexdigit());
    ensure!(
        appid == TOURIST_APPID || appid.strip_prefix("wx").is_some_and(is_real),
        "{appid:?} is not an AppID, which is wx and 16 hexadecimal digits"
    );
    // DevTools rewrites this file as soon as it opens the project, which must not bar an update.
    let edited = folder::edited_since_export(dir, PROJECT_CONFIG)?
        .filter(|config| appid == TOURIST_APPID || String::from_utf8_lossy(config).contains(appid));
    let mut files = embedded::wechat();
    let config;
    if let Some((_, bytes)) = files.iter_mut().find(|(name, _)| *name == PROJECT_CONFIG) {
        config = edited.unwrap_or(str::from_utf8(bytes)?.replace(TOURIST_APPID, appid).into());
        *bytes = &config;
    }
    folder::write(dir, &files)
}
