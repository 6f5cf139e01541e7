//! Messages that float over the screen and never block it.

use alloc::{format, string::String, vec::Vec};

use crate::view::{Action, Binding, Gesture, Icon, Kind, Widget};
use crate::widgets::{bound_button, icon_button};
use crate::words::{Words, say};

const BRIEF_MS: f64 = 4000.0;
const WITH_OFFER_MS: f64 = 10_000.0;
/// Advice lasts as long as the board that it is about.
const UNTIL_CLEARED: f64 = f64::MAX;
const MOST_AT_ONCE: usize = 2;

/// A button in a message.
pub(crate) struct Offer(&'static str, Binding);

impl Offer {
    pub(crate) fn new(label: &'static str, action: impl Action) -> Option<Self> {
        Some(Self(label, Binding::press(action)))
    }
}

/// A press of the message at this place: of its offer, if `taken`.
#[derive(Clone)]
struct Close {
    index: usize,
    taken: bool,
}

impl Action for Close {}

struct Notice {
    text: String,
    offer: Option<Offer>,
    /// A warning has none: it stays until it is dismissed.
    until: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    /// A message with a time at which it was shown is a passing one, and replaces any other such.
    pub(super) fn show(&mut self, text: &str, offer: Option<Offer>, passing_from: Option<f64>) {
        if passing_from.is_some() {
            self.clear_passing();
        }
        self.withdraw(text);
        if self.0.len() >= MOST_AT_ONCE {
            self.0.remove(self.0.iter().position(|other| other.until.is_some()).unwrap_or(0));
        }
        let lasts = if offer.is_some() { WITH_OFFER_MS } else { BRIEF_MS };
        self.0.push(Notice {
            text: text.into(),
            offer,
            until: passing_from.map(|now| now + lasts),
        });
    }

    pub(super) fn advise(&mut self, text: &str, offer: Option<Offer>) {
        // Adding a message's few seconds leaves this time as it is.
        self.show(text, offer, Some(UNTIL_CLEARED));
    }

    pub(crate) fn clear_advice(&mut self) {
        self.0.retain(|notice| notice.until != Some(UNTIL_CLEARED));
    }

    pub(crate) fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    pub(crate) fn expire(&mut self, now: f64) {
        self.0.retain(|notice| notice.until.is_none_or(|until| now < until));
    }

    pub(crate) fn clear_passing(&mut self) {
        self.expire(UNTIL_CLEARED);
    }

    pub(crate) fn wake_at(&self) -> Option<f64> {
        self.0.iter().find_map(|notice| notice.until).filter(|&until| until < UNTIL_CLEARED)
    }

    /// Closes the message that a pressed button belongs to. What is left to do is returned: its
    /// offer, or the binding itself if it is no message's.
    pub(crate) fn press(&mut self, binding: Binding) -> Option<Binding> {
        let Some(Close { index, taken }) = binding.action(&Gesture::Press) else {
            return Some(binding);
        };
        self.0.remove(index).offer.filter(|_| taken).map(|offer| offer.1)
    }

    pub(crate) fn view(&self, words: Words) -> Vec<Widget> {
        let view = |(index, notice): (usize, &Notice)| {
            let mut buttons = Vec::new();
            if let Some(Offer(label, _)) = notice.offer {
                let take = Binding::press(Close { index, taken: true });
                buttons.push(bound_button(&format!("offer-{index}"), label, None, take).quiet());
            }
            let (id, label) = (format!("dismiss-{index}"), say!(words, common.dismiss));
            buttons.push(icon_button(&id, label, Icon::Close, Close { index, taken: false }));
            let warning = notice.until.is_none();
            Widget::new(Kind::Notice { text: notice.text.clone(), warning }, buttons)
        };
        self.0.iter().enumerate().map(view).collect()
    }
}
