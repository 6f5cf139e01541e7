//! The scale of type, spacing and corners. A test holds it to `hosts/web/style.css`, so that both
//! hosts look alike.

use tilewise_app::view::{Color, Palette, TextStyle};

use crate::text::Font;

pub(crate) const SMALL: Font = Font::plain(12.0);
pub(crate) const NOTE: Font = Font::plain(13.0);
pub(crate) const BODY: Font = Font::plain(15.0);
pub(crate) const HEADING: Font = Font::bold(17.0);
pub(crate) const TITLE: Font = Font::bold(22.0);
pub(crate) const SCORE: Font = Font::bold(40.0);
pub(crate) const BUTTON: Font = Font::bold(BODY.size);
pub(crate) const OPTION: Font = Font::bold(NOTE.size);

/// Between the parts of a page that must fit its window.
pub(crate) const TIGHT: f32 = 4.0;
/// Between the widgets of a row or a card.
pub(crate) const GAP: f32 = 8.0;
/// Between the widgets of a page or a dialog.
pub(crate) const WIDE_GAP: f32 = 12.0;
/// Around a page, and inside a card or a dialog.
pub(crate) const MARGIN: f32 = 16.0;
pub(crate) const RADIUS: f32 = 14.0;
pub(crate) const CARD_RADIUS: f32 = 18.0;
pub(crate) const SHEET_RADIUS: f32 = 24.0;
/// The least width and height of anything that takes a touch.
pub(crate) const TOUCH: f32 = 44.0;
/// The height of a tool, of a readout, and of the place above the board that is kept for messages.
pub(crate) const TOOL: f32 = 52.0;
pub(crate) const READOUT: f32 = 28.0;
pub(crate) const VOICE: f32 = 68.0;

pub(crate) const ICON: f32 = 22.0;
pub(crate) const THUMB: f32 = 20.0;
pub(crate) const LOGO_WIDTH: f32 = 84.0;

/// In whole pixels.
pub(crate) fn line_height(font: Font) -> f32 {
    (font.size * 1.35 + 0.5) as u32 as f32
}

pub(crate) fn text_look(style: TextStyle, palette: &Palette) -> (Font, Color) {
    match style {
        TextStyle::Title => (TITLE, palette.ink),
        TextStyle::Logo | TextStyle::Heading => (HEADING, palette.ink),
        TextStyle::Body | TextStyle::Passage => (BODY, palette.ink),
        TextStyle::Caption => (NOTE, palette.muted),
        TextStyle::Warning => (OPTION, palette.danger),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_the_style_sheets() {
        let sheet = include_str!("../../../hosts/web/style.css");
        let fonts = [SMALL, NOTE, BODY, HEADING, TITLE, SCORE].map(|font| font.size);
        let spaces = [TIGHT, GAP, WIDE_GAP, MARGIN, RADIUS, CARD_RADIUS, SHEET_RADIUS];
        let names = "small note body heading title score tight gap wide-gap margin radius \
            card-radius sheet-radius touch tool readout voice";
        let sizes = fonts.into_iter().chain(spaces).chain([TOUCH, TOOL, READOUT, VOICE]);
        for (name, pixels) in names.split(' ').zip(sizes) {
            let line = alloc::format!("\n  --{name}: {}rem;", pixels / 16.0);
            assert!(sheet.contains(&line), "{line}");
        }
    }
}
