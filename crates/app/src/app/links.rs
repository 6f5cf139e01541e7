//! Links that open the game, at its launch or later.

use alloc::string::String;

use tilewise_words::{Words, say};

use crate::Effect;
use crate::context::{Context, Offer};
use crate::route::Go;
use crate::saves::GameId;
use crate::session::{Session, Start};
use crate::shared_link::{Link, LinkError};

#[derive(Default)]
pub(super) struct Links {
    last: Option<Link>,
    /// The game that the page's address leads to.
    addressed: Option<GameId>,
}

impl Links {
    pub(super) fn at_launch(&mut self, query: &str, cx: &mut Context) -> Option<Go> {
        self.last = read(query, cx);
        Some(Go::Play(Start::Link(self.last?)))
    }

    pub(super) fn lead_to(&mut self, id: GameId) {
        self.addressed = Some(id);
    }

    /// A host may repeat an old query each time it is shown, so a repeat is only offered.
    pub(super) fn arrived(
        &mut self,
        query: &str,
        session: &Session,
        cx: &mut Context,
    ) -> Option<Go> {
        let link = read(query, cx)?;
        let go = Go::Play(Start::Link(link));
        if self.last.replace(link) != Some(link) {
            return Some(go);
        }
        if !session.is_playing(link) {
            cx.tell(
                say!(cx.words, sharing.waiting),
                Offer::new(|words| say!(words, sharing.open), go),
            );
        }
        None
    }

    pub(super) fn keep_address_true(&mut self, session: &Session, cx: &mut Context) {
        if self.addressed.take_if(|id| *id != session.live().meta.id).is_some() {
            cx.ask(Effect::ForgetLink);
        }
    }
}

pub(super) fn read(query: &str, cx: &mut Context) -> Option<Link> {
    let error = match Link::read(query) {
        Ok(link) => return link,
        Err(error) => error,
    };
    let refusal = move |words: Words| {
        let cause: String = match &error {
            LinkError::TooLong => say!(words, link.too_long).into(),
            LinkError::NoTiles => say!(words, link.no_tiles).into(),
            LinkError::Value(name, value) => say!(words, link.bad_value, name, value),
            LinkError::Board(error) => words.board_error(error),
        };
        say!(words, link.refused, cause)
    };
    cx.warn_of(refusal, None);
    None
}
