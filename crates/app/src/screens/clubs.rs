//! The player's clubs, and starting or joining one.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::sync::Club;
use tilewise_library::{Field, Invitation, Label, Preferences};
use tilewise_words::say;

use crate::context::Context;
use crate::element::{Action, Binding};
use crate::route::{Go, Route};
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::sharing::own_name;
use crate::syncing::{Calls, Status};
use crate::view::Icon;
use crate::widgets::{body, button, caption, card, field, icon_badge, item, list};

pub(super) struct Clubs {
    calls: Calls<Purpose>,
    clubs: Vec<Club>,
    own_name: String,
    club_name: String,
    invitation: String,
    /// It came with the link that opened the page.
    is_invited: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    List,
    Start,
    Join,
}

#[derive(Clone)]
pub(super) enum Act {
    Call(Purpose),
    OwnName(String),
    ClubName(String),
    Invitation(String),
}

impl Action for Act {}

impl Clubs {
    pub(super) fn new(calls: Calls<Purpose>, invitation: String) -> Self {
        let own_name = own_name(&calls.library).map(|name| name.text().into()).unwrap_or_default();
        Self {
            calls,
            clubs: Vec::new(),
            own_name,
            club_name: String::new(),
            is_invited: !invitation.is_empty(),
            invitation,
        }
    }

    /// The route and the body, once all that they need has been typed.
    fn request(&self, purpose: Purpose) -> Option<(&'static str, String)> {
        let name = || Label::typed(&self.own_name);
        Some(match purpose {
            Purpose::List => ("clubs", String::new()),
            Purpose::Start => ("clubs/start", (Label::typed(&self.club_name)?, name()?).to_text()),
            Purpose::Join => {
                // A whole message may have been pasted.
                let after = self.invitation.rsplit("club=").next()?.trim_start();
                let code: String = after.chars().take_while(char::is_ascii_alphanumeric).collect();
                ("clubs/join", (Some(code).filter(|code| !code.is_empty())?, name()?).to_text())
            }
        })
    }

    fn call(&mut self, purpose: Purpose, cx: &Context) -> Option<Go> {
        let (route, body) = self.request(purpose)?;
        if purpose != Purpose::List {
            let name = Label::typed(&self.own_name).map(|name| name.to_text());
            Preferences::new(&self.calls.library).change(|settings| settings.name = name);
        }
        self.calls.call(purpose, route, body, cx);
        None
    }
}

impl Screen for Clubs {
    type Action = Act;
    const MANNER: Manner = Manner::page("clubs");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        let (typed, text) = match act {
            Act::Call(purpose) => return self.call(purpose, cx),
            Act::OwnName(text) => (&mut self.own_name, text),
            Act::ClubName(text) => (&mut self.club_name, text),
            Act::Invitation(text) => (&mut self.invitation, text),
        };
        *typed = text.chars().take(400).collect();
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        if let Signal::Shown = signal {
            return self.call(Purpose::List, cx);
        }
        let id = match self.calls.hear(&signal, cx)? {
            (Purpose::List, reply) => {
                self.clubs = Field::from_text(&reply)?;
                return None;
            }
            (Purpose::Start, reply) => {
                let (id, invitation): (u64, Invitation) = Field::from_text(&reply)?;
                self.calls.library.set(id, &invitation);
                id
            }
            (Purpose::Join, reply) => u64::from_text(&reply)?,
        };
        (self.club_name, self.invitation, self.is_invited) = Default::default();
        Some(Go::Open(Route::Club(id)))
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let words = cx.words;
        let mut layout = Layout::page(words, say!(words, clubs.title));
        if self.calls.status() == Status::Off {
            let turn_on =
                button("account", say!(words, sync.title), Go::Open(Route::Account)).primary();
            layout.body = vec![body(say!(words, clubs.needs_sync)), turn_on];
            return layout;
        }
        let submit = |id, label, purpose| {
            button(id, label, Act::Call(purpose))
                .enabled_if(self.request(purpose).is_some() && !self.calls.is_busy())
        };
        let typed = |id, label, value: &str, act, purpose| {
            field(id, label, value, "", Binding::Edit(act, Act::Call(purpose)))
        };
        let name = |purpose| {
            typed("own-name", say!(words, clubs.own_name), &self.own_name, Act::OwnName, purpose)
        };
        let (join, seen) = (
            submit("join", say!(words, clubs.join), Purpose::Join),
            caption(say!(words, clubs.seen)),
        );
        layout.body.extend(self.calls.warning(words));
        if self.is_invited {
            layout.body.push(card(vec![
                body(say!(words, clubs.invited)),
                name(Purpose::Join),
                seen,
                join.primary(),
            ]));
            return layout;
        }
        let entry = |(place, club): (usize, &Club)| {
            let badge = icon_badge(Icon::People, 3 + place as u8 % 8, cx.palette);
            item(
                &format!("club-{place}"),
                badge,
                (club.name.text(), ""),
                Go::Open(Route::Club(club.id)),
            )
        };
        layout.body.extend([
            if self.clubs.is_empty() {
                body(say!(words, clubs.about))
            } else {
                list(self.clubs.iter().enumerate().map(entry).collect())
            },
            card(vec![name(Purpose::List), seen]),
            card(vec![
                typed(
                    "club-name",
                    say!(words, clubs.name),
                    &self.club_name,
                    Act::ClubName,
                    Purpose::Start,
                ),
                submit("start", say!(words, clubs.start), Purpose::Start).primary(),
            ]),
            card(vec![
                typed(
                    "invitation",
                    say!(words, clubs.link),
                    &self.invitation,
                    Act::Invitation,
                    Purpose::Join,
                ),
                join,
            ]),
        ]);
        layout
    }
}
