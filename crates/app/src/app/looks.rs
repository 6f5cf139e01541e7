//! The language, palette and pace that follow from the settings and the system.

use tilewise_library::{Brightness, Settings, Speed};
use tilewise_words::Words;

use crate::context::Context;
use crate::view::Palette;

pub(super) fn follow_settings(settings: &Settings, cx: &mut Context) {
    let linked = cx.link_language.map_or("", |language| language.code);
    let chosen = settings.language.as_deref().unwrap_or_default();
    let usual = cx.brand.language.as_ref().unwrap_or(&cx.system.language);
    let mut words = Words::new(&[linked, chosen, usual], cx.later.is_some());
    words.name = cx.brand.name_in(words.language.code);
    if core::mem::replace(&mut cx.words, words).language.code != words.language.code {
        cx.notices.clear_passing();
    }
    let is_dark = settings.brightness == Brightness::Dark
        || settings.brightness == Brightness::System && cx.system.dark;
    let palettes = match settings.classic_look {
        true => &[Palette::CLASSIC_LIGHT, Palette::CLASSIC_DARK],
        false => cx.brand.palettes_in(words.language.code),
    };
    cx.palette = &palettes[usize::from(is_dark)];
    cx.pace = match settings.speed {
        _ if cx.system.reduced_motion => 0.0,
        Speed::Normal => 1.0,
        Speed::Fast => 0.5,
        Speed::Off => 0.0,
    };
}
