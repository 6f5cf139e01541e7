//! The player's settings. Each remembers when it was changed, and the later change wins a merge.

use alloc::{string::String, vec::Vec};

use crate::{Field, Line, Reader, Record, Scope, fields};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brightness {
    #[default]
    System,
    Light,
    Dark,
}

fields!(enum Brightness { "system" => System, "light" => Light, "dark" => Dark });

impl Brightness {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal,
    Fast,
    Off,
}

fields!(enum Speed { "normal" => Normal, "fast" => Fast, "off" => Off });

impl Speed {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Off];
}

/// Declares [`Settings`]. A field's name is its stored name, and its value is one word.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Settings {
            fn words(&self) -> Vec<(&'static str, String)> {
                [$((stringify!($name), self.$name.to_text())),*].into()
            }

            fn of(changes: &SettingChanges) -> Self {
                Self { $($name: changes.value(stringify!($name)).unwrap_or_default(),)* }
            }
        }
    };
}

settings! {
    brightness: Brightness,
    /// A code. `None` follows the system, and so does one that this version does not offer.
    language: Option<String>,
    speed: Speed,
    vibration: bool,
    sound: bool,
    timer: bool,
    classic_look: bool,
    hides_undo: bool,
    hides_hint: bool,
    help_seen: bool,
    coach_mode: bool,
    /// The player needs no more telling that help marks a game as assisted.
    accepts_help: bool,
    /// For challenges and clubs: a [`crate::Label`] as a word.
    name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    name: String,
    date: u64,
    value: String,
}

fields!(struct Change { name, date, value });

/// The settings that have been changed, in order of their names. Those of a later release are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingChanges(Vec<Change>);

impl Field for SettingChanges {
    fn write(&self, line: &mut Line) {
        self.0.write(line);
    }

    fn read(words: &mut Reader) -> Option<Self> {
        Some(Self::default().merge(Self(words.read()?)))
    }
}

impl Record for SettingChanges {
    const KEY: &str = "preferences";
    const SCOPE: Scope = Scope::Player;
    type Name = ();

    fn merge(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|change| self.take(change));
        self
    }
}

impl SettingChanges {
    pub fn settings(&self) -> Settings {
        Settings::of(self)
    }

    /// Notes each setting that differs.
    pub(crate) fn change(&mut self, date: u64, before: &Settings, after: &Settings) {
        for ((name, value), old) in after.words().into_iter().zip(before.words()) {
            if value != old.1 {
                // A clock that was set back must not undo the change.
                let latest = self.find(name).map_or(0, |place| self.0[place].date);
                self.take(Change {
                    name: name.into(),
                    date: date.max(latest.saturating_add(1)),
                    value,
                });
            }
        }
    }

    /// Without coach mode, which would mark games as assisted without having said so there.
    pub(crate) fn for_another_device(mut self) -> Self {
        self.0.retain(|change| change.name != "coach_mode");
        self
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|change| change.name.as_str().cmp(name))
    }

    fn value<T: Field>(&self, name: &str) -> Option<T> {
        T::from_text(&self.0[self.find(name).ok()?].value)
    }

    fn take(&mut self, change: Change) {
        match self.find(&change.name) {
            Ok(place) if change > self.0[place] => self.0[place] = change,
            Ok(_) => {}
            Err(place) => self.0.insert(place, change),
        }
    }
}
