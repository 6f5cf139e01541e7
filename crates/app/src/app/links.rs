//! Links that open the game, at its launch or later.

use alloc::string::String;

use tilewise_library::{GameId, Link, LiveGame, Start};
use tilewise_words::say;

use crate::Effect;
use crate::context::{Context, Offer};
use crate::handles::Shared;
use crate::reports::read_link;
use crate::route::Go;

#[derive(Default)]
pub(super) struct Links {
    last: Option<Link>,
    /// While the page's address holds a link: the game that it led to, once that is known.
    addressed: Option<Option<GameId>>,
    /// A query that is faulty or written by hand, which waits for the later part.
    pub(super) unread: Option<String>,
}

impl Links {
    pub(super) fn at_launch(&mut self, query: &str, cx: &mut Context) -> Option<Go> {
        self.last = self.read(query, cx);
        self.addressed = self.last.map(|_| None);
        self.last.map(Go::Enter)
    }

    /// A host may repeat an old query each time it is shown, so a repeat is only offered.
    pub(super) fn arrived(
        &mut self,
        query: &str,
        live: &Shared<LiveGame>,
        cx: &mut Context,
    ) -> Option<Go> {
        let link = self.read(query, cx)?;
        let go = Go::Play(Start::Link(link));
        if self.last.replace(link) != Some(link) {
            return Some(go);
        }
        if !live.borrow().is_playing(link) {
            cx.tell(
                say!(cx.words, sharing.waiting),
                Offer::new(|words| say!(words, sharing.open), go),
            );
        }
        None
    }

    fn read(&mut self, query: &str, cx: &mut Context) -> Option<Link> {
        Link::read_own(query).unwrap_or_else(|_| {
            let later = cx.need_later();
            self.unread = later.is_none().then(|| query.into());
            later?.run(|| read_link(query, cx))
        })
    }

    pub(super) fn keep_address_true(&mut self, live: GameId, cx: &mut Context) {
        if self.addressed.take_if(|game| *game.get_or_insert(live) != live).is_some() {
            cx.ask(Effect::ForgetLink);
        }
    }
}
