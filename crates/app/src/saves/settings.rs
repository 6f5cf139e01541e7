//! The player's preferences.

use alloc::format;

use super::envelope::Fields;
use super::{Vault, keys};
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
    const NAMES: [&str; 3] = ["system", "light", "dark"];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    #[default]
    Normal,
    Fast,
    Off,
}

impl Speed {
    pub(crate) const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Off];
    const NAMES: [&str; 3] = ["normal", "fast", "off"];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub speed: Speed,
    pub vibration: bool,
    pub help_seen: bool,
}

impl Settings {
    pub(crate) const LANGUAGES: [Option<Language>; 3] =
        [None, Some(Language::English), Some(Language::Chinese)];
    const LANGUAGE_NAMES: [&str; 3] = ["system", "en", "zh"];

    pub(crate) fn load(vault: &mut Vault) -> Option<Self> {
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            Some(Self {
                theme: Theme::ALL[fields.one_of(&Theme::NAMES)?],
                language: Self::LANGUAGES[fields.one_of(&Self::LANGUAGE_NAMES)?],
                speed: Speed::ALL[fields.one_of(&Speed::NAMES)?],
                vibration: fields.number()? != 0,
                help_seen: fields.number()? != 0,
            })
        };
        vault.read(keys::SETTINGS, parse).ok()?
    }

    /// The place of the language in [`Self::LANGUAGES`].
    pub(crate) fn language_index(&self) -> usize {
        self.language.map_or(0, |language| language as usize + 1)
    }

    pub(crate) fn save(&self, vault: &mut Vault) {
        let payload = format!(
            "{} {} {} {} {}",
            Theme::NAMES[self.theme as usize],
            Self::LANGUAGE_NAMES[self.language_index()],
            Speed::NAMES[self.speed as usize],
            u8::from(self.vibration),
            u8::from(self.help_seen),
        );
        vault.write(keys::SETTINGS, &payload);
    }
}
