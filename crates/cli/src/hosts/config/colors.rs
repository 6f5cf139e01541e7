//! A publisher's colours, the shades that follow from them, and whether they can be read.

use anyhow::{Result, anyhow, ensure};
use tilewise_app::view::{Color, Palette};

use super::file::{Colors, Fault, Text, check, read};

/// The game's promise for all text, which is WCAG's level AA.
const LEAST_CONTRAST: f64 = 4.5;
const WHITE: Color = Color::rgb(0xffffff);
const BLACK: Color = Color::rgb(0);

fn color(text: &str) -> Result<Color> {
    let parsed = csscolorparser::parse(text);
    let bytes =
        parsed.map_err(|_| anyhow!("{text:?} is not a colour, such as \"#1c5fb0\""))?.to_rgba8();
    ensure!(bytes[3] == u8::MAX, "{text:?} must not be transparent");
    Ok(Color(u32::from_be_bytes(bytes)))
}

fn contrast(one: Color, other: Color) -> f64 {
    let brightness = |color: Color| {
        let [red, green, blue, alpha] = color.0.to_be_bytes();
        let [red, green, blue, _] =
            csscolorparser::Color::from_rgba8(red, green, blue, alpha).to_linear_rgba();
        f64::from(0.2126 * red + 0.7152 * green + 0.0722 * blue) + 0.05
    };
    brightness(one).max(brightness(other)) / brightness(one).min(brightness(other))
}

fn mixed(color: Color, with: Color, percent: u32) -> Color {
    let (from, to) = (color.0.to_be_bytes(), with.0.to_be_bytes());
    let channel =
        |at: usize| (u32::from(from[at]) * (100 - percent) + u32::from(to[at]) * percent) / 100;
    Color(u32::from_be_bytes([0, 1, 2, 3].map(|at| channel(at) as u8)))
}

/// One of black and white always reads well, and the softer inks are tried first.
fn ink_on(fill: Color) -> Color {
    let reads_well = |ink: &Color| contrast(fill, *ink) >= LEAST_CONTRAST;
    [Color::rgb(0x201a13), WHITE].into_iter().find(reads_well).unwrap_or(BLACK)
}

/// Against the worst of the grounds that an accent is written on.
fn contrast_in(palette: &Palette, accent: Color) -> f64 {
    let grounds = [palette.ground, palette.surface, palette.well, palette.well_pressed];
    grounds.into_iter().map(|ground| contrast(ground, accent)).fold(f64::MAX, f64::min)
}

fn nearest_readable(palette: &Palette, accent: Color) -> Color {
    let far = if palette.dark { WHITE } else { BLACK };
    let mut shades = (0..100).map(|percent| mixed(accent, far, percent));
    shades.find(|&shade| contrast_in(palette, shade) >= LEAST_CONTRAST).unwrap_or(far)
}

/// A button moves away from its ink as it is pressed, so its label only gains.
fn accented(palette: Palette, accent: Color) -> Palette {
    let ink = ink_on(accent);
    let away = if ink == WHITE { BLACK } else { WHITE };
    let [button_hover, button_pressed] = [10, 22].map(|percent| mixed(accent, away, percent));
    Palette { accent, button: accent, button_hover, button_pressed, on_button: ink, ..palette }
}

fn warning(palette: &Palette, text: &Text, accent: Color) -> Option<Fault> {
    let (ratio, theme) =
        (contrast_in(palette, accent), if palette.dark { "dark" } else { "light" });
    let cause = format!(
        "{:?} has a contrast of {:.1} in the {theme} theme, and text needs {LEAST_CONTRAST}: \"#{:06x}\" would do",
        text.get_ref(),
        (ratio * 10.0).floor() / 10.0,
        nearest_readable(palette, accent).0 >> 8
    );
    (ratio < LEAST_CONTRAST).then(|| Fault { at: text.span().start, cause })
}

/// Light, then dark.
pub(super) fn palettes(colors: &Colors, warnings: &mut Vec<Fault>) -> Result<[Palette; 2], Fault> {
    let tiles = tiles(colors)?;
    let (light, dark) = (check(&colors.accent, color)?, check(&colors.dark_accent, color)?);
    for (palette, text, accent) in
        [(Palette::LIGHT, &colors.accent, light), (Palette::DARK, &colors.dark_accent, dark)]
    {
        warnings.extend(
            text.as_ref().zip(accent).and_then(|(text, accent)| warning(&palette, text, accent)),
        );
    }
    let dark = dark.or(light.map(|accent| nearest_readable(&Palette::DARK, accent)));
    Ok([(Palette::LIGHT, light), (Palette::DARK, dark)].map(|(mut palette, accent)| {
        for &(tile, fill) in &tiles {
            palette.tiles[tile.ilog2() as usize - 1] = (fill, ink_on(fill));
        }
        accent.map_or(palette, |accent| accented(palette, accent))
    }))
}

/// The number on a tile, and its fill.
fn tiles(colors: &Colors) -> Result<Vec<(u32, Color)>, Fault> {
    let largest = 1u32 << Palette::LIGHT.tiles.len();
    let number = |text: &str| {
        let tile =
            text.parse().ok().filter(|it: &u32| it.is_power_of_two() && (2..=largest).contains(it));
        tile.ok_or_else(|| {
            anyhow!("{text:?} is not a tile: expected 2, 4, 8 and so on, up to {largest}")
        })
    };
    colors.tiles.iter().map(|(tile, fill)| Ok((read(tile, number)?, read(fill, color)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_wcags() {
        let ratios = [(BLACK, WHITE), (Color::rgb(0x767676), WHITE)]
            .map(|(one, other)| contrast(one, other));
        assert_eq!(ratios.map(|ratio| (ratio * 100.0).round()), [2100.0, 454.0]);
    }

    #[test]
    fn every_derived_colour_keeps_the_promise() {
        for chosen in (0..1 << 24).step_by(4099).map(Color::rgb) {
            let shades = accented(Palette::LIGHT, chosen);
            for ground in [shades.button, shades.button_hover, shades.button_pressed] {
                assert!(contrast(ground, shades.on_button) >= LEAST_CONTRAST, "{chosen:x?}");
            }
            for palette in [Palette::LIGHT, Palette::DARK] {
                assert!(
                    contrast_in(&palette, nearest_readable(&palette, chosen)) >= LEAST_CONTRAST
                );
            }
        }
    }
}
