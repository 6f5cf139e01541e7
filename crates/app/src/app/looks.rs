//! The language, palette and pace that follow from the settings and the system.

use crate::context::Context;
use crate::saves::{Settings, Speed, Theme};
use crate::view::Palette;
use crate::words::Words;

pub(super) fn follow_settings(settings: &Settings, cx: &mut Context) {
    let linked = cx.link_language.map_or("", |language| language.code);
    let chosen = settings.language.as_deref().unwrap_or_default();
    let words = Words::new(&[linked, chosen, &cx.system.language], cx.later.is_some());
    if core::mem::replace(&mut cx.words, words).language.code != words.language.code {
        cx.notices.clear_passing();
    }
    cx.palette = match (settings.theme, cx.system.dark) {
        (Theme::Dark, _) | (Theme::System, true) => &Palette::DARK,
        _ => &Palette::LIGHT,
    };
    cx.pace = match settings.speed {
        _ if cx.system.reduced_motion => 0.0,
        Speed::Normal => 1.0,
        Speed::Fast => 0.5,
        Speed::Off => 0.0,
    };
}
