//! Sizes and fonts. They follow `hosts/web/style.css`, so that both hosts look alike.

use tilewise_app::view::{Color, Palette, TextStyle};

use crate::text::Font;

/// The least width and height of anything that takes a touch.
pub(crate) const TOUCH: f32 = 44.0;
/// Between the widgets of a row or a card.
pub(crate) const GAP: f32 = 8.0;
/// Between the widgets of a page or a dialog.
pub(crate) const WIDE_GAP: f32 = 12.0;
/// Inside a card.
pub(crate) const PADDING: f32 = 14.0;
/// Around a page, and inside a dialog.
pub(crate) const MARGIN: f32 = 16.0;
pub(crate) const RADIUS: f32 = 10.0;
pub(crate) const CARD_RADIUS: f32 = 12.0;
pub(crate) const SHEET_RADIUS: f32 = 18.0;
pub(crate) const ICON: f32 = 22.0;
pub(crate) const THUMB: f32 = 20.0;
pub(crate) const LOGO_WIDTH: f32 = 84.0;

pub(crate) const TITLE: Font = Font::bold(21.0);
pub(crate) const HEADING: Font = Font::bold(16.0);
pub(crate) const BUTTON: Font = Font::bold(15.0);
pub(crate) const OPTION: Font = Font::bold(14.0);
pub(crate) const CAPTION: Font = Font::plain(13.0);

/// In whole pixels.
pub(crate) fn line_height(font: Font) -> f32 {
    (font.size * 1.35 + 0.5) as u32 as f32
}

pub(crate) fn text_look(style: TextStyle, palette: &Palette) -> (Font, Color) {
    match style {
        TextStyle::Logo => (Font::bold(36.0), palette.ink),
        TextStyle::Title => (TITLE, palette.ink),
        TextStyle::Heading => (HEADING, palette.ink),
        TextStyle::Body => (Font::plain(15.0), palette.ink),
        TextStyle::Passage => (Font::plain(14.0), palette.ink),
        TextStyle::Caption => (CAPTION, palette.muted),
        TextStyle::Warning => (OPTION, palette.danger),
    }
}
