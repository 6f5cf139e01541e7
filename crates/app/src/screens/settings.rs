//! The sheet of preferences.

use alloc::{string::String, vec, vec::Vec};

use tilewise_library::{Brightness, Field, Label, Library, Preferences, Speed};
use tilewise_words::{LANGUAGES, Language, say};

use crate::context::Context;
use crate::element::{Action, Binding};
use crate::handles::Shared;
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen};
use crate::sharing::own_name;
use crate::sounds::Sound;
use crate::syncing::Syncing;
use crate::view::Icon;
use crate::widgets::{caption, choice, even_row, field, icon_badge, item, list};

pub(super) struct Settings {
    preferences: Preferences,
    syncing: Shared<Syncing>,
    /// As it has been typed.
    name: String,
}

impl Settings {
    pub(super) fn new(
        library: &Library,
        preferences: Preferences,
        syncing: Shared<Syncing>,
    ) -> Self {
        Self {
            preferences,
            syncing,
            name: own_name(library).map(|name| name.text().into()).unwrap_or_default(),
        }
    }
}

#[derive(Clone)]
pub(super) enum Change {
    Look(usize),
    Theme(usize),
    Language(usize),
    Speed(usize),
    Sound(usize),
    Vibration(usize),
    Undo(usize),
    Hint(usize),
    Timer(usize),
    Name(String),
    Nothing,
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
        self.preferences.change(|settings| match change {
            Change::Name(ref text) => {
                (self.name, settings.name) = (
                    text.chars().take(100).collect(),
                    Label::typed(text).map(|name| name.to_text()),
                );
            }
            Change::Nothing => {}
            Change::Theme(index) => settings.brightness = Brightness::ALL[index + first_theme(cx)],
            Change::Language(index) => {
                settings.language = index.checked_sub(1).map(|index| LANGUAGES[index].code.into());
                cx.link_language = None;
            }
            Change::Speed(index) => settings.speed = Speed::ALL[index],
            Change::Vibration(index) => settings.vibration = index == 0,
            Change::Timer(index) => settings.timer = index == 0,
            Change::Look(index) => settings.classic_look = index == 1,
            Change::Sound(index) => settings.sound = index == 0,
            Change::Undo(index) => settings.hides_undo = index == 1,
            Change::Hint(index) => settings.hides_hint = index == 1,
        });
        if let Change::Sound(_) = change {
            Sound::Merge(6).play(&self.preferences, cx);
        }
        None
    }

    fn view(&self, cx: &Context) -> Layout<Change> {
        let (words, settings) = (cx.words, self.preferences.get());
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
        // An edition's own look need not be mountains.
        let is_edition = cx.brand.palettes != crate::Brand::default().palettes;
        let looks =
            [say!(words, settings.own_look, at = is_edition.into()), say!(words, settings.classic)];
        let mut body = vec![
            choice(
                "look",
                say!(words, settings.look),
                &looks,
                settings.classic_look.into(),
                Change::Look,
            ),
            choice("theme", labels.0, &themes[first_theme(cx)..], theme, Change::Theme),
            choice("language", labels.1, &languages, language.unwrap_or(0), Change::Language),
            choice("speed", labels.2, &speeds, settings.speed as usize, Change::Speed),
        ];
        if cx.system.reduced_motion {
            body.push(caption(say!(words, settings.reduced_motion)));
        }
        let on_or_off = [0, 1].map(|at| say!(words, settings.switch, at));
        let switch = |id, label, is_on: bool, change: fn(usize) -> Change| {
            choice(id, label, &on_or_off, (!is_on).into(), change)
        };
        let mut senses =
            vec![switch("sound", say!(words, settings.sound), settings.sound, Change::Sound)];
        if cx.abilities.vibration {
            let label = say!(words, settings.vibration);
            senses.push(switch("vibration", label, settings.vibration, Change::Vibration));
        }
        let show_or_hide = [0, 1].map(|at| say!(words, settings.shown, at));
        let shown = |id, label, is_hidden: bool, change: fn(usize) -> Change| {
            choice(id, label, &show_or_hide, is_hidden.into(), change)
        };
        let page = |id, title, icon, route| {
            item(id, icon_badge(icon, 2, cx.palette), (title, ""), Go::Open(route))
        };
        let account = cx.keeps_games.then(|| {
            let texts = (say!(words, sync.title), self.syncing.borrow().status.text(words));
            item("account", icon_badge(Icon::Again, 2, cx.palette), texts, Go::Open(Route::Account))
        });
        body.extend([
            even_row(senses),
            shown("timer", say!(words, settings.timer), !settings.timer, Change::Timer),
            even_row(vec![
                shown("show-hint", say!(words, play.hint), settings.hides_hint, Change::Hint),
                shown("show-undo", say!(words, play.undo), settings.hides_undo, Change::Undo),
            ]),
            field(
                "name",
                say!(words, clubs.own_name),
                &self.name,
                "",
                Binding::Edit(Change::Name, Change::Nothing),
            ),
            list(
                account
                    .into_iter()
                    .chain([
                        page("transfer", say!(words, titles.transfer), Icon::Box, Route::Transfer),
                        page("help", say!(words, titles.help), Icon::Question, Route::Help),
                    ])
                    .collect(),
            ),
        ]);
        Layout::sheet(say!(words, titles.settings), body)
    }
}
