//! Themes, as data. A test holds every pairing of ink and ground to a contrast of 4.5.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize};

/// `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Color(pub u32);

impl Color {
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    /// The side of something of this colour that stands out from the page.
    pub fn shaded(self) -> Self {
        Self(self.0 - (self.0 >> 3 & 0x1f1f_1f00) * 2)
    }

    /// So many percent of the way to `other`.
    pub const fn mixed(self, other: Self, percent: u32) -> Self {
        let (mut bytes, to, mut at) = (self.0.to_be_bytes(), other.0.to_be_bytes(), 0);
        while at < bytes.len() {
            bytes[at] =
                ((bytes[at] as u32 * (100 - percent) + to[at] as u32 * percent) / 100) as u8;
            at += 1;
        }
        Self(u32::from_be_bytes(bytes))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | (f32::from(self.0 as u8) * opacity) as u8 as u32)
    }
}

/// The tiles from 2 to 262144. Larger ones look like the last.
pub const TILE_COUNT: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TileColors {
    pub fill: Color,
    /// Of the digits.
    pub ink: Color,
    /// Of the land at the foot of a [`TileStyle::Ridged`] tile, which lies clear of the digits.
    pub ridge: Color,
}

impl TileColors {
    /// Of the mountain behind the digits.
    pub const fn peak(&self) -> Color {
        self.fill.mixed(self.ridge, 55)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TileStyle {
    /// A small landscape, whose mountain grows with the number. Past 2048, each step adds a star.
    Ridged,
    /// A key with a shaded side.
    Raised,
    Flat,
}

/// What stands above the board, and on a shared picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Scenery {
    /// A peak for each tile, which comes out of the mist when the tile is made.
    Mountains,
    /// A step for each tile.
    Steps,
    /// A publisher's picture, by its name in the host, and its size in pixels.
    Picture { source: Name, width: u16, height: u16 },
}

/// A publisher's text. It is read once and never freed, so that a palette can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Name(pub &'static str);

impl<'a> Deserialize<'a> for Name {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(String::deserialize(from)?.leak()))
    }
}

fn keep_faces<'a, D: Deserializer<'a>>(from: D) -> Result<&'static [Face], D::Error> {
    Ok(Vec::deserialize(from)?.leak())
}

/// What a publisher shows on a tile besides its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Face {
    pub label: Option<Name>,
    /// By its name in the host.
    pub picture: Option<Name>,
}

/// One theme, light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Palette {
    pub dark: bool,
    pub ground: Color,
    /// Cards, lists, panels and dialogs.
    pub surface: Color,
    /// Plain buttons, fields and tracks.
    pub well: Color,
    pub well_pressed: Color,
    pub ink: Color,
    pub muted: Color,
    /// Primary buttons, the chosen option, and filled tracks.
    pub button: Color,
    pub button_hover: Color,
    pub button_pressed: Color,
    pub on_button: Color,
    /// The best direction, a strong meter, and the focus ring.
    pub accent: Color,
    pub danger: Color,
    /// Laid over the page behind a dialog.
    pub scrim: Color,
    pub board: Color,
    pub cell: Color,
    /// The sun or the moon, and celebrations. No text stands on it.
    pub sun: Color,
    /// From 2 upwards.
    pub tiles: [TileColors; TILE_COUNT],
    pub tile_style: TileStyle,
    /// From 2 upwards, as far as there are any.
    #[serde(deserialize_with = "keep_faces")]
    pub faces: &'static [Face],
    pub scenery: Scenery,
}

impl Palette {
    /// Up to 2048 each tile is darker than the last, from sand through jade and azure to night.
    pub const LIGHT: Self = Self {
        dark: false,
        ground: Color::rgb(0xeaf3f1),
        surface: Color::rgb(0xffffff),
        well: Color::rgb(0xd9e7e5),
        well_pressed: Color::rgb(0xc6d9d8),
        ink: Color::rgb(0x11233f),
        muted: Color::rgb(0x44586c),
        button: Color::rgb(0x14306b),
        button_hover: Color::rgb(0x1c3f88),
        button_pressed: Color::rgb(0x0d214d),
        on_button: Color::rgb(0xffffff),
        accent: Color::rgb(0x0f4fb5),
        danger: Color::rgb(0xac2410),
        scrim: Color(0x0b183088),
        board: Color::rgb(0xeaf3f1),
        cell: Color::rgb(0xd6e5e3),
        sun: Color::rgb(0xff5a36),
        tiles: ramp([
            (0xfffefa, NIGHT),
            (0xf9e99a, NIGHT),
            (0xa6e388, NIGHT),
            (0x4ccf9f, NIGHT),
            (0x17aebb, NIGHT),
            (0x0079b4, WHITE),
            (0x1156c1, WHITE),
            (0x402fae, WHITE),
            (0x53147a, WHITE),
            (0x480a3a, WHITE),
            (0x0b1126, GOLD),
            (0x06302c, GOLD),
            (0x082750, GOLD),
            (0x2c1259, GOLD),
            (0x4d0c24, GOLD),
            (0x3d2200, GOLD),
            (0x23262e, GOLD),
            (0x000000, GOLD),
        ]),
        tile_style: TileStyle::Ridged,
        faces: &[],
        scenery: Scenery::Mountains,
    };

    /// The same range by moonlight: each tile is lighter than the last, up to the snow of 2048.
    pub const DARK: Self = Self {
        dark: true,
        ground: Color::rgb(0x000000),
        surface: Color::rgb(0x151926),
        well: Color::rgb(0x222839),
        well_pressed: Color::rgb(0x30384e),
        ink: Color::rgb(0xeef3f8),
        muted: Color::rgb(0xa5b1c4),
        button: Color::rgb(0xffd45e),
        button_hover: Color::rgb(0xffdf85),
        button_pressed: Color::rgb(0xe9bb3f),
        on_button: Color::rgb(NIGHT),
        accent: Color::rgb(0x58dcc0),
        danger: Color::rgb(0xff9580),
        scrim: Color(0x000000b0),
        board: Color::rgb(0x000000),
        cell: Color::rgb(0x11141d),
        sun: Color::rgb(0xffe9a8),
        tiles: ramp([
            (0x282e42, WHITE),
            (0x4a3578, WHITE),
            (0x4747b3, WHITE),
            (0x2062c6, WHITE),
            (0x1e92d4, NIGHT),
            (0x06adb8, NIGHT),
            (0x2bc699, NIGHT),
            (0x8bd55e, NIGHT),
            (0xf7d93e, NIGHT),
            (0xffe3c4, NIGHT),
            (0xffffff, NIGHT),
            (0xb9d9ff, NIGHT),
            (0xdcc4ff, NIGHT),
            (0xffbfe0, NIGHT),
            (0xffb59e, NIGHT),
            (0xb5f5dc, NIGHT),
            (0xe9f7a8, NIGHT),
            (0xffc94d, NIGHT),
        ]),
        tile_style: TileStyle::Ridged,
        faces: &[],
        scenery: Scenery::Mountains,
    };

    pub const CLASSIC_LIGHT: Self = Self {
        dark: false,
        ground: Color::rgb(0xfaf8ef),
        surface: Color::rgb(0xfffefa),
        well: Color::rgb(0xeee6d9),
        well_pressed: Color::rgb(0xe2d7c5),
        ink: Color::rgb(0x4a423a),
        muted: Color::rgb(0x665c52),
        // The classic #8f7a66, darkened until white reads on it.
        button: Color::rgb(0x826d59),
        button_hover: Color::rgb(0x73604e),
        button_pressed: Color::rgb(0x625142),
        on_button: Color::rgb(0xffffff),
        accent: Color::rgb(0x106850),
        danger: Color::rgb(0xb3261e),
        scrim: Color(0x2b241d80),
        board: Color::rgb(0xbbada0),
        cell: Color::rgb(0xccc0b3),
        sun: Color::rgb(0xe8b020),
        tiles: ramp(CLASSIC_TILES),
        tile_style: TileStyle::Raised,
        faces: &[],
        scenery: Scenery::Steps,
    };

    pub const CLASSIC_DARK: Self = Self {
        dark: true,
        ground: Color::rgb(0x000000),
        surface: Color::rgb(0x1b1917),
        well: Color::rgb(0x2b2825),
        well_pressed: Color::rgb(0x3b3732),
        ink: Color::rgb(0xf1ebe1),
        muted: Color::rgb(0xb5aca0),
        button: Color::rgb(0xdcc4a3),
        button_hover: Color::rgb(0xe8d3b6),
        button_pressed: Color::rgb(0xc4ab89),
        on_button: Color::rgb(0x201a13),
        accent: Color::rgb(0x5fd6ab),
        danger: Color::rgb(0xff9084),
        scrim: Color(0x000000b0),
        board: Color::rgb(0x211e1b),
        cell: Color::rgb(0x322e2a),
        tiles: {
            // Pale tiles would glare on black, and outshine the ones that matter.
            let mut tiles = CLASSIC_TILES;
            (tiles[0], tiles[1]) = ((0x57504a, 0xf1ebe1), (0x786548, 0xfff8ec));
            ramp(tiles)
        },
        ..Self::CLASSIC_LIGHT
    };

    /// A tile's fill and the colour of its digits.
    pub fn tile(&self, exponent: u8) -> (Color, Color) {
        let TileColors { fill, ink, .. } = self.tile_colors(exponent);
        (fill, ink)
    }

    pub fn tile_colors(&self, exponent: u8) -> TileColors {
        self.tiles[usize::from(exponent.max(1) - 1).min(TILE_COUNT - 1)]
    }

    pub fn face(&self, exponent: u8) -> Face {
        self.faces.get(usize::from(exponent.max(1) - 1)).copied().unwrap_or_default()
    }
}

const WHITE: u32 = 0xffffff;
const NIGHT: u32 = 0x0b1830;
const GOLD: u32 = 0xffd45e;
const TAUPE: u32 = 0x5f564d;
const UMBER: u32 = 0x3a2410;

const CLASSIC_TILES: [(u32, u32); TILE_COUNT] = [
    (0xeee4da, TAUPE),
    (0xedd9b0, TAUPE),
    (0xf2b179, UMBER),
    (0xf58f55, UMBER),
    (0xcc4a2e, WHITE),
    (0xab2519, WHITE),
    (0xf0d56e, UMBER),
    (0xe8b020, UMBER),
    (0x99cc00, UMBER),
    (0x33b5e5, 0x082a3a),
    (0x0076a8, WHITE),
    (0x9653bb, WHITE),
    (0x6d22a3, WHITE),
    (0xc2187a, WHITE),
    (0x00796b, WHITE),
    (0x3043b0, WHITE),
    (0x7a1230, 0xffd966),
    (0x14120f, 0xffd966),
];

/// From fills and inks. A tile's ridge leans to a neighbour's colour, the one that its digits read well on.
const fn ramp(colors: [(u32, u32); TILE_COUNT]) -> [TileColors; TILE_COUNT] {
    let mut tiles = [TileColors { fill: Color(0), ink: Color(0), ridge: Color(0) }; TILE_COUNT];
    let mut at = 0;
    while at < TILE_COUNT {
        let (fill, ink) = (Color::rgb(colors[at].0), Color::rgb(colors[at].1));
        let ridge = match at {
            0 => fill.mixed(Color::rgb(colors[1].0), 45),
            1..6 => fill.mixed(Color::rgb(colors[at + 1].0), 70),
            6..10 => Color::rgb(colors[at - 1].0),
            _ => fill.mixed(Color::rgb(0x4a72e0), 50),
        };
        tiles[at] = TileColors { fill, ink, ridge };
        at += 1;
    }
    tiles
}
