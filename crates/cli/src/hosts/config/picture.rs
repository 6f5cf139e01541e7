//! A publisher's pictures, and the sizes that are made from them.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::input::read_bytes;

const MAX_BYTES: usize = 16 << 20;
const LONGEST_SIDE: u32 = 8192;

/// What a picture is for.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Icon,
    Tile,
    Scenery,
}

pub(in crate::hosts) struct Picture(DynamicImage);

impl Picture {
    pub(super) fn open(path: &Path, usage: Use) -> Result<Self> {
        let (name, shortest_side, bounds) = match usage {
            Use::Icon => ("the icon", 192, (512, 512)),
            Use::Tile => ("a tile's picture", 16, (192, 192)),
            Use::Scenery => ("the scenery", 192, (1600, 400)),
        };
        Self::read(path, shortest_side..=LONGEST_SIDE, bounds)
            .with_context(|| format!("cannot use {} as {name}", path.display()))
    }

    fn read(path: &Path, sides: RangeInclusive<u32>, bounds: (u32, u32)) -> Result<Self> {
        let bytes = read_bytes(path, MAX_BYTES)?;
        ensure!(bytes.len() <= MAX_BYTES, "it is over {} MiB", MAX_BYTES >> 20);
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        ensure!(
            reader.format().is_some_and(|it| it.reading_enabled()),
            "it is not a PNG, JPEG or WebP picture"
        );
        let mut decoder = reader.into_decoder()?;
        let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation()?);
        ensure!(
            sides.contains(&width) && sides.contains(&height),
            "it is {width}x{height}, and each side must be from {} to {} pixels",
            sides.start(),
            sides.end()
        );
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        Ok(Self(picture.resize(bounds.0, bounds.1, FilterType::CatmullRom)))
    }

    pub(super) fn size(&self) -> (u16, u16) {
        (self.0.width() as u16, self.0.height() as u16)
    }

    pub(super) fn whole_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.to_rgba8().write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
        Ok(bytes)
    }

    /// A picture that is not square is centred whole, on nothing.
    pub(in crate::hosts) fn png(&self, side: u32) -> Result<Vec<u8>> {
        let picture = self.0.resize(side, side, FilterType::CatmullRom).into_rgba8();
        let (mut square, mut bytes) = (RgbaImage::new(side, side), Vec::new());
        let margin = |length: u32| i64::from(side - length) / 2;
        imageops::replace(&mut square, &picture, margin(picture.width()), margin(picture.height()));
        square.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
        Ok(bytes)
    }
}
