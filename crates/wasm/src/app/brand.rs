//! The publisher's choices, from the launch event. `hosts/shared/brand.ts` is the other side.

use alloc::format;

use tilewise_app::Brand;
use tilewise_app::view::Color;
use tilewise_rules::{Odds, Size};

use super::fields::{count, text};

/// Whatever the host leaves out stays as it is by default.
pub(super) fn read_brand() -> Brand {
    let mut brand = Brand { language: text("brand.language"), ..Brand::default() };
    for code in Brand::languages() {
        brand.names.extend(text(&format!("brand.names.{code}")).map(|name| (code, name)));
    }
    while let Some(line) = text(&format!("brand.notices.{}", brand.notices.len())) {
        brand.notices.push(line);
    }
    brand.rules.size = text("brand.size").and_then(|it| Size::from_name(&it)).unwrap_or_default();
    brand.rules.odds = text("brand.odds").and_then(|it| Odds::from_name(&it)).unwrap_or_default();
    for (theme, palette) in ["light", "dark"].into_iter().zip(&mut brand.palettes) {
        read_color(&mut palette.accent, &format!("{theme}.accent"));
        read_color(&mut palette.button, &format!("{theme}.accent"));
        read_color(&mut palette.button_hover, &format!("{theme}.hover"));
        read_color(&mut palette.button_pressed, &format!("{theme}.pressed"));
        read_color(&mut palette.on_button, &format!("{theme}.ink"));
        for (index, (fill, ink)) in palette.tiles.iter_mut().enumerate() {
            read_color(fill, &format!("tiles.{}.fill", 2usize << index));
            read_color(ink, &format!("tiles.{}.ink", 2usize << index));
        }
    }
    brand
}

fn read_color(color: &mut Color, name: &str) {
    *color = count(&format!("brand.{name}")).map_or(*color, Color);
}
