//! Colours. A test holds every pairing of ink and ground to a contrast of 4.5.

use serde::{Deserialize, Serialize};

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

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | (f32::from(self.0 as u8) * opacity) as u8 as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Palette {
    pub dark: bool,
    pub ground: Color,
    /// Cards, lists, panels and dialogs.
    pub surface: Color,
    /// Plain buttons, stats, fields and tracks.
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
    /// From 2 upwards: the fill, and the colour of the digits.
    pub tiles: [(Color, Color); 18],
}

impl Palette {
    pub const LIGHT: Self = Self {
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
        tiles: tiles(false),
    };

    pub const DARK: Self = Self {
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
        tiles: tiles(true),
    };

    /// A tile's fill and the colour of its digits.
    pub fn tile(&self, exponent: u8) -> (Color, Color) {
        self.tiles[usize::from(exponent.max(1) - 1).min(self.tiles.len() - 1)]
    }
}

const fn tiles(is_dark: bool) -> [(Color, Color); 18] {
    const SOFT: u32 = 0x5f564d;
    const DEEP: u32 = 0x3a2410;
    const WHITE: u32 = 0xffffff;
    const TILES: [(u32, u32); 18] = [
        (0xeee4da, SOFT),
        (0xedd9b0, SOFT),
        (0xf2b179, DEEP),
        (0xf58f55, DEEP),
        (0xcc4a2e, WHITE),
        (0xab2519, WHITE),
        (0xf0d56e, DEEP),
        (0xe8b020, DEEP),
        (0x99cc00, DEEP),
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
    // Pale tiles would glare on black, and outshine the ones that matter.
    const DIM: [(u32, u32); 2] = [(0x57504a, 0xf1ebe1), (0x786548, 0xfff8ec)];
    let (mut tiles, mut index) = ([(Color(0), Color(0)); 18], 0);
    while index < TILES.len() {
        let (fill, ink) = if is_dark && index < DIM.len() { DIM[index] } else { TILES[index] };
        tiles[index] = (Color::rgb(fill), Color::rgb(ink));
        index += 1;
    }
    tiles
}
