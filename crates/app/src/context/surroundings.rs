//! The context itself.

use alloc::{boxed::Box, string::String, vec::Vec};

use tilewise_jobs::Job;
use tilewise_library::calendar::{Day, ms_until_midnight};
use tilewise_words::{Language, Words};

use super::Offer;
use super::notices::{Notices, Stay, Text};
use crate::view::{Drawing, Palette, View};
use crate::{Abilities, Brand, Consent, Effect, Later, Launch, Moment, System};

/// A time that has always come.
pub(crate) const NEXT_FRAME: f64 = 0.0;

pub(crate) struct Context {
    pub moment: Moment,
    pub abilities: Abilities,
    pub system: System,
    pub brand: &'static Brand,
    pub is_wide: bool,
    /// `None` where there is no ranking of friends.
    pub friends: Option<Consent>,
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
    /// The picture that goes with it, if it was shared.
    pub card: Option<Drawing>,
    /// The player wants to share the live game. It waits for the end of the event, or the later part.
    pub wants_to_share: Option<Medium>,
    /// The query of a link that has been opened, until the later part has seen what else it holds.
    pub linked: Option<String>,
    /// A code from a link, for the page that it opens.
    pub offered_code: String,
    /// There is a server that keeps games and clubs.
    pub keeps_games: bool,
    pub(super) thinking: Thinking,
    /// How many requests have gone to the server.
    fetches: u32,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy)]
pub(crate) enum Medium {
    Message,
    Poster,
}

#[derive(Default)]
pub(super) struct Thinking {
    pub id: u32,
    pub is_awaited: bool,
    /// A job that waits for the app's later part, which can send it.
    pub unsent: Option<Box<dyn FnOnce(Later) -> Job>>,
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
            brand: Box::leak(Box::new(launch.brand)),
            is_wide: false,
            friends: None,
            address: launch.address,
            link_language: language.and_then(|tag| Language::named(&tag)),
            words: Words::new(&[], false),
            palette: &Palette::LIGHT,
            pace: 0.0,
            later: (!launch.abilities.is_split).then_some(Later::loaded()),
            notices: Notices::default(),
            copied: String::new(),
            card: None,
            wants_to_share: None,
            linked: None,
            offered_code: String::new(),
            keeps_games: false,
            thinking: Thinking::default(),
            fetches: 0,
            effects: Vec::new(),
        }
    }

    pub(crate) fn now(&self) -> f64 {
        self.moment.now
    }

    pub(crate) fn today(&self) -> Day {
        self.day_of(self.moment.date)
    }

    /// When the local day ends, on the clock that animations run on.
    pub(crate) fn midnight(&self) -> Option<f64> {
        Some(self.now() + ms_until_midnight(self.moment.date, self.moment.zone_minutes) as f64)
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

    /// Calls the server's API, and returns the id that the reply will have. `None` without a server.
    pub(crate) fn fetch(&mut self, path: &str, authorization: &str, body: String) -> Option<u32> {
        let url = [self.brand.server.as_deref()?, "api/v1/", path].concat();
        self.fetches += 1;
        self.ask(Effect::Fetch {
            id: self.fetches,
            url,
            authorization: authorization.into(),
            body,
        });
        Some(self.fetches)
    }

    pub(crate) fn share_live_game(&mut self, medium: Medium) {
        self.wants_to_share = Some(medium);
        self.need_later();
    }

    /// The later part, which is asked for if it has not come.
    pub(crate) fn need_later(&mut self) -> Option<Later> {
        if self.later.is_none() {
            self.ask(Effect::Load);
        }
        self.later
    }

    /// A view with no screen in it.
    pub(crate) fn blank_view(&self) -> View {
        let (header, scenery, stage, panel, body, aside, dialog, notices) = Default::default();
        View {
            page: "",
            part: 0,
            title: self.words.game_title().into(),
            language: self.words.language.tag,
            palette: self.palette,
            motion: self.pace > 0.0,
            swipes: false,
            can_go_back: false,
            busy: false,
            unsaved: false,
            header,
            scenery,
            stage,
            panel,
            body,
            aside,
            dialog,
            notices,
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        core::mem::take(&mut self.effects)
    }

    pub(crate) fn announce(&mut self, text: &str) {
        self.ask(Effect::Announce(text.into()));
    }

    /// Shows a message for a few seconds.
    pub(crate) fn tell(&mut self, text: &str, offer: Option<Offer>) {
        let text = String::from(text);
        self.show(Box::new(move |_| text.clone()), offer, Stay::From(self.now()));
    }

    /// Shows a message until the screen clears it.
    pub(crate) fn advise(&mut self, text: &str, offer: Option<Offer>) {
        let text = String::from(text);
        self.show(Box::new(move |_| text.clone()), offer, Stay::UntilCleared);
    }

    /// Shows a message until it is dismissed, in whatever the language is by then.
    pub(crate) fn warn(&mut self, phrase: fn(Words) -> &'static str, offer: Option<Offer>) {
        self.warn_of(move |words| phrase(words).into(), offer);
    }

    pub(crate) fn warn_of(
        &mut self,
        text: impl Fn(Words) -> String + 'static,
        offer: Option<Offer>,
    ) {
        self.show(Box::new(text), offer, Stay::UntilDismissed);
    }

    fn show(&mut self, text: Text, offer: Option<Offer>, stay: Stay) {
        let spoken = text(self.words);
        self.announce(&spoken);
        self.notices.withdraw(&spoken, self.words);
        self.notices.show(text, offer, stay);
    }
}

pub(crate) fn earliest(times: &[Option<f64>]) -> Option<f64> {
    times.iter().flatten().copied().reduce(f64::min)
}
