//! Whatever is pasted, dropped or picked, on any screen: it is opened, or gets a message.

use alloc::string::String;

use tilewise_rules::{Pasted, decode_text, identify, replay};
use tilewise_words::say;

use super::links;
use super::stack::Stack;
use crate::context::{Context, Parcel};
use crate::route::{Go, Route};
use crate::saves::is_backup;
use crate::screen::Signal;
use crate::session::{Session, Start};
use crate::shared_link::Link;

pub(super) fn deliver(parcel: Parcel, stack: &mut Stack, session: &mut Session, cx: &mut Context) {
    let Parcel { bytes, is_file } = parcel;
    let practice = Route::Practice(None);
    let (is_practising, text) = (stack.is_showing(&practice), || String::from(decode_text(&bytes)));
    let (route, signal) = match (!is_backup(&bytes)).then(|| identify(&bytes)) {
        None => (Route::Transfer, Signal::Backup(bytes)),
        Some(Pasted::Replay(replay)) => (Route::Transfer, Signal::Replay(replay)),
        Some(Pasted::Link(query)) => match links::read(&query, cx) {
            Some(Link::Board { .. }) if is_practising => (practice, Signal::Board(text())),
            Some(link) => return stack.follow(Go::Play(Start::Link(link)), session, cx),
            None => return,
        },
        Some(Pasted::Board(_)) => (practice, Signal::Board(text())),
        // These pages say more exactly what is wrong with it.
        Some(Pasted::Unknown) if is_practising => (practice, Signal::Board(text())),
        Some(Pasted::Unknown) if is_file || stack.is_showing(&Route::Transfer) => {
            (Route::Transfer, Signal::Replay(replay::read(&bytes)))
        }
        Some(Pasted::Unknown) => return cx.tell(say!(cx.words, transfer.unknown), None),
    };
    if !stack.is_showing(&route) {
        stack.follow(Go::Open(route), session, cx);
    }
    stack.signal(signal, session, cx);
}
