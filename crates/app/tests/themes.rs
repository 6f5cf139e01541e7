//! The built-in themes can be read, and the default's tiles are in order for every kind of sight.

use tilewise_app::view::{Color, Palette};

/// How linear red, green and blue are seen: with full colour vision, and with no long, medium or
/// short cones, as Machado, Oliveira and Fernandes (2009) model it.
const SIGHTS: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
/// In CIE lightness, which runs to 100. A step of about 2 can just be seen.
const LEAST_STEP: f64 = 3.0;

fn luminance(color: Color, sight: [[f64; 3]; 3]) -> f64 {
    let [r, g, b, _] = color.0.to_be_bytes().map(|byte| match f64::from(byte) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    });
    let [r, g, b] = sight.map(|row| (row[0] * r + row[1] * g + row[2] * b).clamp(0.0, 1.0));
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

fn lightness(color: Color, sight: [[f64; 3]; 3]) -> f64 {
    match luminance(color, sight) {
        dim @ ..=0.008856 => 903.3 * dim,
        bright => 116.0 * bright.cbrt() - 16.0,
    }
}

fn contrast(one: Color, other: Color) -> f64 {
    let [one, other] = [one, other].map(|color| luminance(color, SIGHTS[0]) + 0.05);
    one.max(other) / one.min(other)
}

/// The smallest step from 2 to 2048, away from the ground's lightness, over all kinds of sight.
fn least_step(palette: &Palette) -> f64 {
    let away = if palette.dark { 1.0 } else { -1.0 };
    let steps = |sight| {
        let levels: Vec<f64> =
            (1..=11).map(|tile| lightness(palette.tile(tile).0, sight)).collect();
        println!("{levels:.0?}");
        levels.windows(2).map(|pair| away * (pair[1] - pair[0])).collect::<Vec<_>>()
    };
    SIGHTS.into_iter().flat_map(steps).fold(f64::MAX, f64::min)
}

#[test]
fn lightness_alone_puts_the_tiles_in_order() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        let step = least_step(&palette);
        assert!(step >= LEAST_STEP, "{step:.1} when dark is {}", palette.dark);
    }
    assert!(least_step(&Palette::CLASSIC_LIGHT) < 0.0, "the measure sees a ramp with no order");
}

#[test]
fn all_ink_has_contrast() {
    let own = [Palette::LIGHT, Palette::DARK];
    for it in own.into_iter().chain([Palette::CLASSIC_LIGHT, Palette::CLASSIC_DARK]) {
        let mut pairs: Vec<_> = it.tiles.iter().map(|tile| (tile.fill, tile.ink)).collect();
        if own.contains(&it) {
            pairs.extend(it.tiles.iter().map(|tile| (tile.peak(), tile.ink)));
        }
        let buttons = [it.button, it.button_hover, it.button_pressed];
        pairs.extend(buttons.map(|ground| (ground, it.on_button)));
        for ground in [it.ground, it.surface, it.well, it.well_pressed] {
            pairs.extend([it.ink, it.muted, it.accent, it.danger].map(|ink| (ground, ink)));
        }
        for (ground, ink) in pairs {
            let ratio = contrast(ground, ink);
            assert!(ratio >= 4.5, "{ink:x?} on {ground:x?}: {ratio}");
        }
    }
}
