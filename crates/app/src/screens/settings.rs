//! The sheet of preferences.

use alloc::{vec, vec::Vec};

use tilewise_library::{Brightness, Preferences, Speed};
use tilewise_words::{LANGUAGES, Language, say};

use crate::context::Context;
use crate::element::Action;
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen};
use crate::widgets::{caption, choice};

pub(super) struct Settings(pub Preferences);

#[derive(Clone, Copy)]
pub(super) enum Change {
    Theme(usize),
    Language(usize),
    Speed(usize),
    Vibration(usize),
    Timer(usize),
}

impl Action for Change {}

/// Where the system's theme cannot be read, following it is not offered.
fn first_theme(cx: &Context) -> usize {
    usize::from(!cx.abilities.knows_theme)
}

impl Screen for Settings {
    type Action = Change;
    const MANNER: Manner = Manner::sheet("settings-sheet");

    fn update(&mut self, change: Change, cx: &mut Context) -> Option<Go> {
        self.0.change(|settings| match change {
            Change::Theme(index) => settings.brightness = Brightness::ALL[index + first_theme(cx)],
            Change::Language(index) => {
                settings.language = index.checked_sub(1).map(|index| LANGUAGES[index].code.into());
                cx.link_language = None;
            }
            Change::Speed(index) => settings.speed = Speed::ALL[index],
            Change::Vibration(index) => settings.vibration = index == 0,
            Change::Timer(index) => settings.timer = index == 0,
        });
        None
    }

    fn view(&self, cx: &Context) -> Layout<Change> {
        let (words, settings) = (cx.words, self.0.get());
        let themes = [0, 1, 2].map(|at| say!(words, settings.theme, at));
        let theme = (settings.brightness as usize).saturating_sub(first_theme(cx));
        let mut languages: Vec<&str> =
            vec![say!(words, settings.system, at = cx.brand.language.is_some().into())];
        languages.extend(LANGUAGES.iter().map(|language| language.name));
        let chosen = cx.link_language.or_else(|| Language::named(settings.language.as_ref()?));
        let language = languages.iter().position(|name| Some(*name) == chosen.map(|it| it.name));
        let speeds = [0, 1, 2].map(|at| say!(words, settings.speed, at));
        let labels = (
            say!(words, settings.theme_label),
            say!(words, settings.language),
            say!(words, settings.speed_label),
        );
        let mut body = vec![
            choice("theme", labels.0, &themes[first_theme(cx)..], theme, Change::Theme),
            choice("language", labels.1, &languages, language.unwrap_or(0), Change::Language),
            choice("speed", labels.2, &speeds, settings.speed as usize, Change::Speed),
        ];
        if cx.system.reduced_motion {
            body.push(caption(say!(words, settings.reduced_motion)));
        }
        if cx.abilities.vibration {
            let (label, off) = (say!(words, settings.vibration), usize::from(!settings.vibration));
            let switch = [0, 1].map(|at| say!(words, settings.switch, at));
            body.push(choice("vibration", label, &switch, off, Change::Vibration));
        }
        let (label, off) = (say!(words, timer.label), usize::from(!settings.timer));
        let switch = [0, 1].map(|at| say!(words, timer.switch, at));
        body.push(choice("timer", label, &switch, off, Change::Timer));
        Layout::sheet(say!(words, titles.settings), body)
    }
}
