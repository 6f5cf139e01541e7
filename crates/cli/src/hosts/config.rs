//! A publisher's file, checked whole before anything is written. `starter.toml` describes its keys.

mod colors;
mod file;
mod picture;
mod texts;
mod theme;

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tilewise_app::Brand;
use tilewise_rules::Rules;

use super::embedded::Files;
use crate::input::read_bytes;
use crate::terminal;
use file::{Fault, File};
pub(super) use picture::Picture;
use picture::Use;
pub(super) use texts::check_appid;
use theme::Theme;

pub(super) const USUAL_NAME: &str = "tilewise.toml";
/// The built page has only the English one.
const CHINESE_DESCRIPTION: &str = "打开就能玩的 2048：离线可用，每局都会保存，还有教练带你进步。";
const MAX_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub(crate) struct ConfigOption {
    /// Your name, icon, theme and defaults: `tilewise config` writes a file to start from
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub(super) struct Config {
    pub brand: Brand,
    /// In the default language, or else in English.
    pub name: Option<String>,
    pub description: Option<String>,
    pub url: Option<String>,
    pub appid: Option<String>,
    pub saves: Option<String>,
    pub icon: Option<Picture>,
    /// Of tiles and scenery, by the names that `brand` gives them.
    pub pictures: Files,
}

impl ConfigOption {
    /// Warns on stderr of colours that are hard to read.
    pub(super) fn load(&self) -> Result<Option<Config>> {
        let Some(path) = &self.config else {
            if Path::new(USUAL_NAME).is_file() {
                eprintln!("tilewise: note: {USUAL_NAME} is not used without --config {USUAL_NAME}");
            }
            return Ok(None);
        };
        let text = read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
        let placed = |Fault { at, cause }: Fault| {
            let line =
                1 + text.as_bytes()[..at.min(text.len())].iter().filter(|&&it| it == b'\n').count();
            format!("{}, line {line}: {cause}", path.display())
        };
        let mut warnings = Vec::new();
        let config = Config::read(&text, path.parent().unwrap_or(path), &mut warnings);
        let config = config.map_err(|fault| anyhow!(placed(fault)))?;
        warnings.into_iter().for_each(|warning| {
            _ = writeln!(terminal::stderr(), "tilewise: warning: {}", placed(warning))
        });
        Ok(Some(config))
    }
}

fn read_text(path: &Path) -> Result<String> {
    let (bytes, mut text) = (read_bytes(path, MAX_BYTES)?, String::new());
    ensure!(bytes.len() <= MAX_BYTES, "it is over {} KiB", MAX_BYTES >> 10);
    let mut decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(&bytes[..]);
    decoder.read_to_string(&mut text).context("save it as UTF-8")?;
    Ok(text)
}

impl Config {
    /// The game's own picture for links would misrepresent an edition with an icon or a theme.
    pub(super) fn shows_our_preview(&self) -> bool {
        self.icon.is_none()
            && self.brand.palettes == Brand::default().palettes
            && self.brand.labelled.is_empty()
    }

    fn read(text: &str, folder: &Path, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let file = File::parse(text)?;
        let (names, descriptions) =
            (texts::by_language(&file.name, 40)?, texts::by_language(&file.description, 200)?);
        let language = file::check(&file.defaults.language, texts::language)?;
        let in_usual_language =
            |texts: &BTreeMap<&str, String>| texts.get(language.unwrap_or("en")).cloned();
        let theme = Theme::read(&file, folder, warnings)?;
        let brand = Brand {
            names: names.iter().map(|(&code, name)| (code.into(), name.clone())).collect(),
            language: language.map(String::from),
            rules: Rules {
                size: file::check(&file.defaults.size, texts::size)?.unwrap_or_default(),
                odds: file::check(&file.defaults.odds, texts::odds)?.unwrap_or_default(),
            },
            palettes: theme.palettes,
            labelled: theme.labelled,
            privacy: file::check(&file.privacy, texts::address)?,
            notices: texts::notices(&file.notices)?,
            rank_key: file::check(&file.rank_key, |key| texts::line(key, 64))?,
            server: file::check(&file.server, texts::url)?,
        };
        Ok(Self {
            brand,
            pictures: theme.files,
            name: in_usual_language(&names),
            description: in_usual_language(&descriptions)
                .or_else(|| (language == Some("zh")).then(|| CHINESE_DESCRIPTION.into())),
            url: file::check(&file.url, texts::url)?,
            appid: file::check(&file.appid, |id| check_appid(id).map(|()| id.to_owned()))?,
            saves: file::check(&file.saves, texts::saves)?,
            icon: file::check(&file.icon, |name| Picture::open(&folder.join(name), Use::Icon))?,
        })
    }
}
