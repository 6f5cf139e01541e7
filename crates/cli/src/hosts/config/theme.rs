//! A publisher's theme: its base, the style of its tiles, its scenery, and what its tiles show.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tilewise_app::Brand;
use tilewise_app::view::{Face, Name, Palette, Scenery, TILE_COUNT, TileStyle};

use super::file::{Fault, File, check, read};
use super::picture::{Picture, Use};
use super::{colors, texts};
use crate::hosts::embedded::Files;
use crate::hosts::hash::sha256;

const OWN: [Palette; 2] = [Palette::LIGHT, Palette::DARK];
const CLASSIC: [Palette; 2] = [Palette::CLASSIC_LIGHT, Palette::CLASSIC_DARK];
const LABEL_LENGTH: usize = 12;
/// WeChat's main package holds 4 MB, the game included.
const MOST_PICTURE_BYTES: usize = 3_000_000;

/// From 2 upwards.
type ByTile = [Option<Name>; TILE_COUNT];

pub(super) struct Theme {
    pub palettes: [Palette; 2],
    /// As [`Brand::labelled`].
    pub labelled: Vec<(String, [Palette; 2])>,
    pub files: Files,
}

impl Theme {
    pub(super) fn read(
        file: &File,
        folder: &Path,
        warnings: &mut Vec<Fault>,
    ) -> Result<Self, Fault> {
        let bases = [("mountains", OWN), ("classic", CLASSIC)];
        let bases = check(&file.theme.base, |text| one_of(text, &bases))?.unwrap_or(OWN);
        let mut theme = Self {
            palettes: colors::palettes(&file.colors, bases, warnings)?,
            labelled: Vec::new(),
            files: Files::new(),
        };
        let styles = [
            ("ridged", TileStyle::Ridged),
            ("raised", TileStyle::Raised),
            ("flat", TileStyle::Flat),
        ];
        let style = check(&file.theme.tiles, |text| one_of(text, &styles))?;
        let scenery = check(&file.theme.scenery, |text| theme.scenery(text, folder))?;
        for palette in &mut theme.palettes {
            palette.tile_style = style.unwrap_or(palette.tile_style);
            palette.scenery = scenery.unwrap_or(palette.scenery);
        }
        let mut pictures = ByTile::default();
        for (tile, path) in &file.pictures {
            let name = read(path, |path| {
                theme.add("tile", Picture::open(&folder.join(path), Use::Tile)?.png(192)?)
            })?;
            pictures[read(tile, texts::tile)?] = Some(name);
        }
        let plain = theme.palettes;
        let with_faces = |labels: ByTile| {
            let face = |(label, picture)| Face { label, picture };
            let faces: &[Face] = Vec::from_iter(labels.into_iter().zip(pictures).map(face)).leak();
            plain.map(|palette| Palette { faces, ..palette })
        };
        if !file.pictures.is_empty() {
            theme.palettes = with_faces(ByTile::default());
        }
        theme
            .labelled
            .extend(labels(file)?.into_iter().map(|(code, it)| (code.into(), with_faces(it))));
        Ok(theme)
    }

    fn scenery(&mut self, text: &str, folder: &Path) -> Result<Scenery> {
        if !text.contains('.') {
            let drawn = [("mountains", Scenery::Mountains), ("steps", Scenery::Steps)];
            return one_of(text, &drawn).map_err(|error| anyhow!("{error}, or a picture's file"));
        }
        let picture = Picture::open(&folder.join(text), Use::Scenery)?;
        let (width, height) = picture.size();
        Ok(Scenery::Picture { source: self.add("scenery", picture.whole_png()?)?, width, height })
    }

    /// The name holds a hash of the content, as those of the built files do.
    fn add(&mut self, stem: &str, bytes: Vec<u8>) -> Result<Name> {
        let name: &str = format!("{stem}.{}.png", &sha256(&bytes)[..12]).leak();
        self.files.insert(name, bytes.into());
        ensure!(
            self.files.values().map(|bytes| bytes.len()).sum::<usize>() <= MOST_PICTURE_BYTES,
            "with this picture they come to over {} MB: use fewer or simpler ones",
            MOST_PICTURE_BYTES / 1_000_000
        );
        Ok(Name(name))
    }
}

fn one_of<T: Copy>(text: &str, options: &[(&str, T)]) -> Result<T> {
    let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    let names = Vec::from_iter(options.iter().map(|(name, _)| *name));
    found.map(|(_, it)| *it).with_context(|| format!("{text:?} is not one of {}", names.join(", ")))
}

/// Empty, or with labels for every language.
fn labels(file: &File) -> Result<BTreeMap<&'static str, ByTile>, Fault> {
    let mut labels: BTreeMap<_, ByTile> = BTreeMap::new();
    for (tag, table) in &file.labels {
        let language = read(tag, texts::language)?;
        for (tile, label) in table {
            labels.entry(language).or_default()[read(tile, texts::tile)?] =
                Some(Name(read(label, |text| texts::line(text, LABEL_LENGTH))?.leak()));
        }
    }
    if let Some(any) = labels.values().next().copied() {
        Brand::languages().for_each(|code| _ = labels.entry(code).or_insert(any));
    }
    Ok(labels)
}
