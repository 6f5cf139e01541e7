//! What the server keeps and where, the devices that share it, and the ways in and out.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::Field;
use tilewise_library::sync::{Account, Device};
use tilewise_words::{Words, grouped, say};

use crate::context::Context;
use crate::draw::WIDTH;
use crate::element::{Action, Binding, Element};
use crate::route::Go;
use crate::screen::{Layout, Manner, Screen, Signal};
use crate::sharing;
use crate::syncing::{Calls, Status};
use crate::view::{ButtonStyle, Drawing, Rect, TextStyle};
use crate::widgets::{
    body, button, caption, card, even_row, field, heading, picture, row, text, warning,
};

const CODE_SIDE: f32 = 560.0;

pub(super) struct AccountPage {
    calls: Calls<Purpose>,
    account: Option<Account>,
    pairing_code: Option<String>,
    recovery_code: Option<String>,
    typed: String,
    /// The typed code came with a link, which anybody could have sent.
    is_offered: bool,
    is_erasing: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Show,
    Pair,
    Recovery,
    Join,
    SignOut(u64),
    Erase,
}

#[derive(Clone)]
pub(super) enum Act {
    Call(Purpose),
    Type(String),
    TurnOn,
    CopyRecoveryCode,
    AskToErase(bool),
}

impl Action for Act {}

impl AccountPage {
    pub(super) fn new(calls: Calls<Purpose>, typed: String) -> Self {
        let (account, pairing_code, recovery_code) = Default::default();
        Self {
            calls,
            account,
            pairing_code,
            recovery_code,
            is_offered: !typed.is_empty(),
            typed,
            is_erasing: false,
        }
    }

    fn call(&mut self, purpose: Purpose, cx: &Context) {
        let (route, body) = match purpose {
            Purpose::Show => ("account", String::new()),
            Purpose::Pair => ("codes/pairing", String::new()),
            Purpose::Recovery => ("codes/recovery", String::new()),
            // A whole link may have been pasted.
            Purpose::Join => {
                ("codes/join", self.typed.rsplit('=').next().unwrap_or_default().into())
            }
            Purpose::SignOut(id) => ("account/sign-out", id.to_text()),
            Purpose::Erase => ("account/erase", String::new()),
        };
        self.calls.call(purpose, route, body, cx);
    }

    fn button(&self, id: &str, label: &str, purpose: Purpose) -> Element<Act> {
        button(id, label, Act::Call(purpose)).enabled_if(!self.calls.is_busy())
    }

    fn summary(&self, cx: &Context) -> Element<Act> {
        let (words, status) = (cx.words, self.calls.status());
        let server =
            cx.brand.server.as_deref().filter(|it| !it.starts_with('.')).unwrap_or(&cx.address);
        let place = server.split('/').nth(2).unwrap_or(server);
        let mut children = vec![heading(status.text(words))];
        children.extend(
            self.account.as_ref().filter(|it| it.bytes > 0 && status != Status::Off).map(|it| {
                body(&say!(
                    words,
                    sync.stored,
                    games = words.games(it.games as usize),
                    size = grouped(it.bytes.div_ceil(1000))
                ))
            }),
        );
        children.push(caption(&say!(words, sync.what, at = cx.abilities.signs_in.into(), place)));
        children.extend(
            (status == Status::Off)
                .then(|| button("turn-on", say!(words, sync.turn_on), Act::TurnOn).primary()),
        );
        card(children)
    }

    fn pairing(&self, cx: &Context) -> Element<Act> {
        let words = cx.words;
        let mut children = vec![heading(say!(words, sync.add))];
        if let Some(code) = &self.pairing_code {
            let (mut drawing, square) = (
                Drawing::blank(CODE_SIDE),
                Rect::new((WIDTH - CODE_SIDE) / 2.0, 0.0, CODE_SIDE, CODE_SIDE),
            );
            if !cx.address.is_empty()
                && drawing.qr_code(&format!("{}?join={code}", cx.address), square)
            {
                children.push(picture("pairing", say!(words, sync.qr_code), drawing));
            }
            children.extend([
                text(TextStyle::Title, &in_groups(code, 3)).centered(),
                caption(say!(words, sync.code_how)),
            ]);
        }
        children.push(self.button(
            "pair",
            say!(words, sync.show_code, at = self.pairing_code.is_some().into()),
            Purpose::Pair,
        ));
        card(children)
    }

    fn joining(&self, words: Words) -> Element<Act> {
        let (label, binding) =
            (say!(words, sync.code), Binding::Edit(Act::Type, Act::Call(Purpose::Join)));
        let join = self.button("join", say!(words, sync.join), Purpose::Join);
        let about = say!(words, sync.join_how);
        card(vec![
            field("code", label, &self.typed, "", binding),
            if self.is_offered { warning(about) } else { caption(about) },
            if self.typed.is_empty() { join.enabled_if(false) } else { join.primary() },
        ])
    }

    fn devices(&self, devices: &[Device], cx: &Context) -> Element<Act> {
        let words = cx.words;
        let device = |(place, device): (usize, &Device)| {
            let name = device.name.as_ref().map_or(say!(words, sync.unnamed), |name| name.text());
            let line = say!(
                words,
                sync.device,
                at = device.is_this.into(),
                name,
                day = cx.day_of(device.seen).text()
            );
            let sign_out = self.button(
                &format!("sign-out-{place}"),
                say!(words, sync.sign_out),
                Purpose::SignOut(device.id),
            );
            row(vec![body(&line).growing(), sign_out.quiet()])
        };
        card(
            [heading(say!(words, sync.devices))]
                .into_iter()
                .chain(devices.iter().enumerate().map(device))
                .collect(),
        )
    }

    fn recovery(&self, has_one: bool, words: Words) -> Element<Act> {
        let mut children =
            vec![heading(say!(words, sync.recovery)), caption(say!(words, sync.recovery_how))];
        match &self.recovery_code {
            Some(code) => children.extend([
                heading(&in_groups(code, 4)).centered(),
                button("copy-code", say!(words, sharing.copy), Act::CopyRecoveryCode),
            ]),
            None => children.push(self.button(
                "recovery",
                say!(words, sync.make_recovery, at = has_one.into()),
                Purpose::Recovery,
            )),
        }
        card(children)
    }

    fn erasing(&self, words: Words) -> Element<Act> {
        if !self.is_erasing {
            return button("erase", say!(words, sync.erase), Act::AskToErase(true)).quiet();
        }
        let erase = self
            .button("confirm-erase", say!(words, sync.erase_now), Purpose::Erase)
            .styled(ButtonStyle::Danger);
        card(vec![
            body(say!(words, sync.erase_how)),
            even_row(vec![
                button("keep", say!(words, common.cancel), Act::AskToErase(false)),
                erase,
            ]),
        ])
    }
}

fn in_groups(code: &str, length: usize) -> String {
    let groups = code
        .as_bytes()
        .chunks(length)
        .map(|group| String::from_utf8_lossy(group).to_ascii_uppercase());
    groups.collect::<Vec<_>>().join(" ")
}

impl Screen for AccountPage {
    type Action = Act;
    const MANNER: Manner = Manner::page("account");

    fn update(&mut self, act: Act, cx: &mut Context) -> Option<Go> {
        match act {
            Act::Call(purpose) => self.call(purpose, cx),
            Act::Type(text) => {
                (self.typed, self.is_offered) = (text.chars().take(200).collect(), false)
            }
            Act::TurnOn => {
                self.calls.syncing.borrow_mut().turn_on(&self.calls.library, cx);
                self.call(Purpose::Show, cx);
            }
            Act::CopyRecoveryCode => sharing::copy(in_groups(self.recovery_code.as_ref()?, 4), cx),
            Act::AskToErase(is_erasing) => self.is_erasing = is_erasing,
        }
        None
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) -> Option<Go> {
        if let Signal::Shown = signal {
            self.call(Purpose::Show, cx);
        }
        match self.calls.hear(&signal, cx)? {
            (Purpose::Show, reply) => {
                self.account = Account::from_text(&reply);
                return None;
            }
            (Purpose::Pair, code) => {
                cx.announce(&in_groups(&code, 1));
                self.pairing_code = Some(code);
                self.calls.syncing.borrow_mut().expect_company(cx);
            }
            (Purpose::Recovery, code) => self.recovery_code = Some(code),
            (Purpose::Join, _) => {
                (self.typed, self.is_offered) = Default::default();
                cx.tell(say!(cx.words, sync.joined), None);
            }
            (Purpose::SignOut(_) | Purpose::Erase, _) => {
                (self.pairing_code, self.recovery_code, self.is_erasing) = Default::default()
            }
        }
        self.call(Purpose::Show, cx);
        None
    }

    fn view(&self, cx: &Context) -> Layout<Act> {
        let (words, status) = (cx.words, self.calls.status());
        let mut layout = Layout::page(words, say!(words, sync.title));
        layout.body = vec![self.summary(cx)];
        if status >= Status::Off {
            return layout;
        }
        let mut ways = [
            vec![self.pairing(cx)],
            self.calls.warning(words).into_iter().chain([self.joining(words)]).collect(),
        ];
        ways.rotate_left(self.is_offered.into());
        layout.body.extend(ways.into_iter().flatten());
        if let Some(account) = self.account.as_ref().filter(|account| !account.devices.is_empty()) {
            layout.body.extend([
                self.devices(&account.devices, cx),
                self.recovery(account.has_recovery_code, words),
                self.erasing(words),
            ]);
        }
        layout
    }
}
