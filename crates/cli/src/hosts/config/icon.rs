//! A publisher's one picture, and the square icons that are made from it.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::input::read_bytes;

const MAX_BYTES: usize = 16 << 20;
const SIDES: std::ops::RangeInclusive<u32> = 192..=8192;
const LARGEST_ICON: u32 = 512;

pub(in crate::hosts) struct Icon(DynamicImage);

impl Icon {
    pub(super) fn open(path: &Path) -> Result<Self> {
        Self::read(path).with_context(|| format!("cannot use {} as the icon", path.display()))
    }

    fn read(path: &Path) -> Result<Self> {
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
            SIDES.contains(&width) && SIDES.contains(&height),
            "it is {width}x{height}, and each side must be from {} to {} pixels",
            SIDES.start(),
            SIDES.end()
        );
        let mut picture = DynamicImage::from_decoder(decoder)?.resize(
            LARGEST_ICON,
            LARGEST_ICON,
            FilterType::CatmullRom,
        );
        picture.apply_orientation(orientation);
        Ok(Self(picture))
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
