//! The context itself.

use alloc::{string::String, vec::Vec};

use tilewise_jobs::Job;

use super::Offer;
use super::notices::Notices;
use crate::calendar::Day;
use crate::view::Palette;
use crate::words::{Language, Words};
use crate::{Abilities, Effect, Later, Launch, Moment, System};

/// A time that has always come.
pub(crate) const NEXT_FRAME: f64 = 0.0;

pub(crate) struct Context {
    pub moment: Moment,
    pub abilities: Abilities,
    pub system: System,
    pub address: String,
    /// From `?lang`. It holds for this visit, or until a language is chosen.
    pub link_language: Option<&'static Language>,
    pub words: Words,
    pub palette: &'static Palette,
    /// Multiplies the duration of every animation; 0 means none.
    pub pace: f64,
    pub later: Option<Later>,
    pub notices: Notices,
    /// The text last sent to the clipboard, in case it does not arrive.
    pub copied: String,
    pub(super) thinking: Thinking,
    effects: Vec<Effect>,
}

#[derive(Default)]
pub(super) struct Thinking {
    pub id: u32,
    pub is_awaited: bool,
    /// A job that waits for the app's later part, which can send it.
    pub unsent: Option<Job>,
    /// The download's progress, until the first answer shows that it is over.
    pub loading: Option<u8>,
}

impl Context {
    pub(crate) fn new(launch: Launch, moment: Moment) -> Self {
        let language = tilewise_rules::parameter(&launch.query, "lang");
        Self {
            moment,
            abilities: launch.abilities,
            system: launch.system,
            address: launch.address,
            link_language: language.and_then(|tag| Language::named(&tag)),
            words: Words::new(&[], false),
            palette: &Palette::LIGHT,
            pace: 0.0,
            later: (!launch.abilities.is_split).then_some(Later::loaded()),
            notices: Notices::default(),
            copied: String::new(),
            thinking: Thinking::default(),
            effects: Vec::new(),
        }
    }

    pub(crate) fn now(&self) -> f64 {
        self.moment.now
    }

    pub(crate) fn today(&self) -> Day {
        self.day_of(self.moment.date)
    }

    pub(crate) fn day_of(&self, date: u64) -> Day {
        Day::of(date, self.moment.zone_minutes)
    }

    /// The next frame, as long as `end` is still to come.
    pub(crate) fn frames_until(&self, end: Option<f64>) -> Option<f64> {
        end.filter(|&end| self.now() < end).map(|_| NEXT_FRAME)
    }

    pub(crate) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        core::mem::take(&mut self.effects)
    }

    pub(crate) fn announce(&mut self, text: &str) {
        self.ask(Effect::Announce(text.into()));
    }

    /// Shows a message for a few seconds.
    pub(crate) fn tell(&mut self, text: &str, offer: Option<Offer>) {
        self.announce(text);
        self.notices.show(text, offer, Some(self.moment.now));
    }

    /// Shows a message until the screen clears it.
    pub(crate) fn advise(&mut self, text: &str, offer: Option<Offer>) {
        self.announce(text);
        self.notices.advise(text, offer);
    }

    /// Shows a message until it is dismissed.
    pub(crate) fn warn(&mut self, text: &str, offer: Option<Offer>) {
        self.announce(text);
        self.notices.show(text, offer, None);
    }
}

pub(crate) fn earliest(times: &[Option<f64>]) -> Option<f64> {
    times.iter().flatten().copied().reduce(f64::min)
}
