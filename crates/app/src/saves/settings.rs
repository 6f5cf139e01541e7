//! The player's preferences.

use alloc::{format, string::String};

use super::fields::Fields;
use super::{Vault, keys};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub theme: Theme,
    /// A code. `None` follows the system, and so does one that this version does not offer.
    pub language: Option<String>,
    pub speed: Speed,
    pub vibration: bool,
    pub help_seen: bool,
    /// In a record of its own, since an older release rewrites the others' without it.
    pub sound: bool,
}

impl Settings {
    pub(crate) fn load(vault: &mut Vault) -> Option<Self> {
        let sound = has_sound(vault);
        let parse = |payload: &str| {
            let mut fields = Fields(payload);
            Some(Self {
                theme: Theme::ALL[fields.one_of(&Theme::NAMES)?],
                language: Some(fields.word()).filter(|&code| code != "system").map(String::from),
                speed: Speed::ALL[fields.one_of(&Speed::NAMES)?],
                vibration: fields.number()? != 0,
                help_seen: fields.number()? != 0,
                sound,
            })
        };
        vault.read(keys::SETTINGS, parse).ok()?
    }

    pub(crate) fn save(&self, vault: &mut Vault) {
        let payload = format!(
            "{} {} {} {} {}",
            Theme::NAMES[self.theme as usize],
            self.language.as_deref().unwrap_or("system"),
            Speed::NAMES[self.speed as usize],
            u8::from(self.vibration),
            u8::from(self.help_seen),
        );
        vault.write(keys::SETTINGS, &payload);
        if self.sound != has_sound(vault) {
            vault.write(keys::SOUND, if self.sound { "1" } else { "0" });
        }
    }
}

fn has_sound(vault: &mut Vault) -> bool {
    vault.read(keys::SOUND, |payload| Fields(payload).number()) == Ok(Some(1))
}
