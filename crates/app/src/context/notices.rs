//! Messages. They have a place of their own on every page, and cover nothing.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use tilewise_words::{Words, say};

use crate::element::{Action, Bindings, Command, Element, Gesture};
use crate::route::Go;
use crate::view::{Icon, Kind, Widget};
use crate::widgets::{button, icon_button};

const BRIEF_MS: f64 = 4000.0;
const WITH_OFFER_MS: f64 = 10_000.0;
const MOST_AT_ONCE: usize = 2;

/// A button in a message.
pub(crate) struct Offer(fn(Words) -> &'static str, Go);

impl Offer {
    pub(crate) fn new(label: fn(Words) -> &'static str, go: Go) -> Option<Self> {
        Some(Self(label, go))
    }
}

/// A press of the message at this place: of its offer, if `taken`.
#[derive(Clone)]
struct Close {
    index: usize,
    taken: bool,
}

impl Action for Close {}

pub(super) type Text = Box<dyn Fn(Words) -> String>;

/// Any but a warning is a passing message, of which there is one at a time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stay {
    /// For a few seconds from this time.
    From(f64),
    /// Advice, which lasts as long as the board that it is about.
    UntilCleared,
    /// A warning.
    UntilDismissed,
}

struct Notice {
    text: Text,
    offer: Option<Offer>,
    stay: Stay,
}

impl Notice {
    fn ends_at(&self) -> Option<f64> {
        let Stay::From(shown) = self.stay else { return None };
        Some(shown + if self.offer.is_some() { WITH_OFFER_MS } else { BRIEF_MS })
    }

    fn is_passing(&self) -> bool {
        self.stay != Stay::UntilDismissed
    }
}

#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    pub(super) fn show(&mut self, text: Text, offer: Option<Offer>, stay: Stay) {
        let notice = Notice { text, offer, stay };
        if notice.is_passing() {
            self.clear_passing();
        }
        if self.0.len() >= MOST_AT_ONCE {
            self.0.remove(self.0.iter().position(Notice::is_passing).unwrap_or(0));
        }
        self.0.push(notice);
    }

    pub(crate) fn withdraw(&mut self, text: &str, words: Words) {
        self.0.retain(|notice| (notice.text)(words) != text);
    }

    pub(crate) fn expire(&mut self, now: f64) {
        self.0.retain(|notice| notice.ends_at().is_none_or(|end| now < end));
    }

    pub(crate) fn clear_advice(&mut self) {
        self.0.retain(|notice| notice.stay != Stay::UntilCleared);
    }

    pub(crate) fn clear_passing(&mut self) {
        self.0.retain(|notice| !notice.is_passing());
    }

    pub(crate) fn is_offering(&self, label: &str, words: Words) -> bool {
        self.0.iter().flat_map(|notice| &notice.offer).any(|offer| offer.0(words) == label)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn wake_at(&self) -> Option<f64> {
        self.0.iter().find_map(Notice::ends_at)
    }

    /// Closes the message that this button belongs to, and returns where its offer leads if that
    /// was taken. `None` if the button is no message's.
    pub(crate) fn press(&mut self, id: &str, words: Words) -> Option<Option<Go>> {
        let (_, binding) = self.lay_out(words).1.into_iter().find(|(bound, _)| bound == id)?;
        let Command::Act(Close { index, taken }) = binding.command(Gesture::Press)? else {
            return None;
        };
        Some(self.0.remove(index).offer.filter(|_| taken).map(|offer| offer.1))
    }

    pub(crate) fn view(&self, words: Words) -> Vec<Widget> {
        self.lay_out(words).0
    }

    fn lay_out(&self, words: Words) -> (Vec<Widget>, Bindings<Close>) {
        let mut bindings = Vec::new();
        let view = |(index, notice): (usize, &Notice)| {
            let mut buttons = Vec::new();
            if let Some(Offer(label, _)) = notice.offer {
                let take = Close { index, taken: true };
                buttons.push(button(&format!("offer-{index}"), label(words), take).quiet());
            }
            // Any other goes by itself, soon enough.
            if !notice.is_passing() {
                let (id, label) = (format!("dismiss-{index}"), say!(words, common.dismiss));
                buttons.push(icon_button(&id, label, Icon::Close, Close { index, taken: false }));
            }
            let kind = Kind::Notice { text: (notice.text)(words), warning: !notice.is_passing() };
            Element::new(kind, buttons).unbind(&mut bindings)
        };
        (self.0.iter().enumerate().map(view).collect(), bindings)
    }
}
