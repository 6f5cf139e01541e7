//! A publisher's colours, the shades that follow from them, and whether they can be read.

use anyhow::{Result, anyhow, ensure};
use tilewise_app::view::{Color, Palette, TileColors};

use super::file::{Colors, Fault, Text, check, read};
use super::texts;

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

/// One of black and white always reads well, and the softer inks are tried first.
fn ink_on(fill: Color) -> Color {
    let reads_well = |ink: &Color| contrast(fill, *ink) >= LEAST_CONTRAST;
    [Color::rgb(0x0b1830), WHITE].into_iter().find(reads_well).unwrap_or(BLACK)
}

fn is_dark(ground: Color) -> bool {
    contrast(ground, WHITE) > contrast(ground, BLACK)
}

/// White for a dark ground, and black for a light one.
fn opposite(ground: Color) -> Color {
    if is_dark(ground) { WHITE } else { BLACK }
}

/// Against the worst of the grounds that text is written on.
fn contrast_in(palette: &Palette, ink: Color) -> f64 {
    let grounds = [palette.ground, palette.surface, palette.well, palette.well_pressed];
    grounds.into_iter().map(|ground| contrast(ground, ink)).fold(f64::MAX, f64::min)
}

fn nearest_readable(palette: &Palette, ink: Color) -> Color {
    let far = opposite(palette.ground);
    let mut shades = (0..100).map(|percent| ink.mixed(far, percent));
    shades.find(|&shade| contrast_in(palette, shade) >= LEAST_CONTRAST).unwrap_or(far)
}

/// A shade that stands out from `ground`. It leans to `ink` if that still reads well, and else away.
fn shade(ground: Color, ink: Color, percent: u32, least: f64) -> Color {
    let towards = ground.mixed(ink, percent);
    if contrast(towards, ink) >= least { towards } else { ground.mixed(opposite(ink), percent) }
}

/// A button moves away from its ink as it is pressed, so its label only gains.
fn set_button(palette: &mut Palette, button: Color) {
    (palette.button, palette.on_button) = (button, ink_on(button));
    [palette.button_hover, palette.button_pressed] =
        [10, 22].map(|percent| button.mixed(opposite(palette.on_button), percent));
}

fn tile_colors(fill: Color) -> TileColors {
    let ink = ink_on(fill);
    TileColors { fill, ink, ridge: shade(fill, ink, 18, LEAST_CONTRAST) }
}

/// Replaces all that was chosen to suit the base theme's ground.
fn set_ground(palette: &mut Palette, ground: Color) {
    let far = opposite(ground);
    let raised = |percent| shade(ground, far, percent, 7.0);
    palette.board = if palette.board == palette.ground { ground } else { raised(20) };
    palette.cell = palette.board.mixed(opposite(palette.board), 10);
    palette.surface = if palette.dark { raised(8) } else { ground.mixed(WHITE, 70) };
    (palette.ground, palette.well) = (ground, raised(if palette.dark { 13 } else { 7 }));
    palette.well_pressed = raised(if palette.dark { 20 } else { 14 });
    (palette.ink, palette.muted) = (far.mixed(ground, 8), far.mixed(ground, 32));
    palette.scrim = Color(0x0000_00a0);
}

fn fault(text: &Text, cause: String) -> Fault {
    Fault { at: text.span().start, cause }
}

/// The sections that make one theme. The later ones win.
struct Layers<'a> {
    sections: Vec<&'a Colors>,
    /// "light" or "dark".
    name: &'static str,
}

impl<'a> Layers<'a> {
    fn get(&self, key: fn(&Colors) -> &Option<Text>) -> Result<Option<(&'a Text, Color)>, Fault> {
        let text = self.sections.iter().rev().find_map(|section| key(section).as_ref());
        text.map(|text| Ok((text, read(text, color)?))).transpose()
    }

    fn too_faint(&self, palette: &Palette, (text, ink): (&Text, Color)) -> Option<Fault> {
        let ratio = contrast_in(palette, ink);
        let cause = format!(
            "{:?} has a contrast of {:.1} in the {} theme, and text needs {LEAST_CONTRAST}: \"#{:06x}\" would do",
            text.get_ref(),
            (ratio * 10.0).floor() / 10.0,
            self.name,
            nearest_readable(palette, ink).0 >> 8
        );
        (ratio < LEAST_CONTRAST).then(|| fault(text, cause))
    }

    fn grounds(&self, bases: [Palette; 2]) -> Result<Palette, Fault> {
        let ground = self.get(|it| &it.ground)?.map(|(_, ground)| ground);
        let mut palette = bases[usize::from(ground.map_or(self.name == "dark", is_dark))];
        ground.into_iter().for_each(|ground| set_ground(&mut palette, ground));
        let far = opposite(palette.ground);
        let (surface, well) = (self.get(|it| &it.surface)?, self.get(|it| &it.well)?);
        for (text, chosen) in surface.into_iter().chain(well) {
            if contrast(chosen, far) < LEAST_CONTRAST {
                let (text_is, make_it) =
                    if far == WHITE { ("light", "darker") } else { ("dark", "lighter") };
                let cause = format!(
                    "{:?} cannot carry the {text_is} text that the ground needs: make it {make_it}",
                    text.get_ref()
                );
                return Err(fault(text, cause));
            }
        }
        palette.surface = surface.map_or(palette.surface, |(_, surface)| surface);
        if let Some((_, well)) = well {
            (palette.well, palette.well_pressed) = (well, shade(well, far, 8, 7.0));
        }
        if let Some((_, board)) = self.get(|it| &it.board)? {
            (palette.board, palette.cell) = (board, board.mixed(opposite(board), 10));
        }
        palette.cell = self.get(|it| &it.cell)?.map_or(palette.cell, |(_, cell)| cell);
        palette.sun = self.get(|it| &it.sun)?.map_or(palette.sun, |(_, sun)| sun);
        Ok(palette)
    }

    fn inks(&self, palette: &mut Palette) -> Result<(), Fault> {
        let grounds = *palette;
        for (ink, chosen) in [
            (&mut palette.ink, self.get(|it| &it.ink)?),
            (&mut palette.muted, self.get(|it| &it.muted)?),
            (&mut palette.danger, self.get(|it| &it.danger)?),
            (&mut palette.accent, None),
        ] {
            if let Some(fault) = chosen.and_then(|chosen| self.too_faint(&grounds, chosen)) {
                return Err(fault);
            }
            *ink = chosen.map_or_else(|| nearest_readable(&grounds, *ink), |(_, chosen)| chosen);
        }
        Ok(())
    }
}

/// The light theme and the dark. A faint accent is only a warning, since little is written in it.
pub(super) fn palettes(
    colors: &Colors,
    bases: [Palette; 2],
    warnings: &mut Vec<Fault>,
) -> Result<[Palette; 2], Fault> {
    let dark = colors.dark.as_deref();
    if dark.is_some_and(|dark| dark.dark.is_some() || dark.dark_accent.is_some()) {
        return Err(Fault { at: 0, cause: "[colors.dark] has no dark keys of its own".into() });
    }
    let mut palettes = bases;
    // An edition whose own ground is dark looks the same in both themes.
    let is_always_dark = check(&colors.ground, color)?.is_some_and(is_dark)
        && dark.is_none_or(|dark| dark.ground.is_none());
    let in_dark = Some(colors).filter(|_| is_always_dark).into_iter().chain(dark).collect();
    let themes = [(vec![colors], "light", None), (in_dark, "dark", colors.dark_accent.as_ref())];
    for (palette, (sections, name, short_accent)) in palettes.iter_mut().zip(themes) {
        let layers = Layers { sections, name };
        *palette = layers.grounds(bases)?;
        layers.inks(palette)?;

        let chosen = match short_accent {
            Some(text) => Some((text, read(text, color)?)),
            None => layers.get(|it| &it.accent)?,
        };
        let warning = chosen.and_then(|chosen| layers.too_faint(palette, chosen));
        warnings.extend(warning.filter(|new| warnings.iter().all(|old| old.at != new.at)));
        let carried_over = check(&colors.accent, color)?.map(|it| nearest_readable(palette, it));
        let accent = chosen.map(|(_, accent)| accent).or(carried_over);
        palette.accent = accent.unwrap_or(palette.accent);
        if let Some(button) = layers.get(|it| &it.button)?.map(|(_, button)| button).or(accent) {
            set_button(palette, button);
        }
        for (tile, fill) in [colors].iter().chain(&layers.sections).flat_map(|it| &it.tiles) {
            palette.tiles[read(tile, texts::tile)?] = tile_colors(read(fill, color)?);
        }
    }
    Ok(palettes)
}

#[cfg(test)]
mod tests {
    use super::super::file::File;
    use super::*;

    #[test]
    fn contrast_is_wcags() {
        let ratios = [(BLACK, WHITE), (Color::rgb(0x767676), WHITE)]
            .map(|(one, other)| contrast(one, other));
        assert_eq!(ratios.map(|ratio| (ratio * 100.0).round()), [2100.0, 454.0]);
    }

    #[test]
    fn whatever_the_ground_button_and_tile_all_that_is_derived_can_be_read() {
        for rgb in (0..1 << 24).step_by(16_411) {
            let text = format!(
                "[colors]\nground = '#{rgb:06x}'\nbutton = '#{rgb:06x}'\ntiles.2 = '#{rgb:06x}'"
            );
            let colors = File::parse(&text).ok().unwrap().colors;
            let made = palettes(&colors, [Palette::LIGHT, Palette::DARK], &mut Vec::new());
            for it in made.ok().unwrap() {
                let buttons = [it.button, it.button_hover, it.button_pressed];
                let tile = it.tiles[0];
                let ratios = [it.ink, it.muted, it.accent, it.danger]
                    .map(|ink| contrast_in(&it, ink))
                    .into_iter()
                    .chain(buttons.map(|ground| contrast(ground, it.on_button)))
                    .chain([tile.fill, tile.peak(), tile.ridge].map(|it| contrast(it, tile.ink)));
                assert!(ratios.fold(f64::MAX, f64::min) >= LEAST_CONTRAST, "{rgb:06x}");
            }
        }
    }
}
