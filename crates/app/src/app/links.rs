//! Links that open the game, at its launch or later.

use alloc::string::String;

use tilewise_library::{GameId, Ghost, Link, LiveGame, Start};
use tilewise_rules::parameter;
use tilewise_words::{grouped, say};

use crate::Effect;
use crate::context::{Context, Offer};
use crate::handles::{Handles, Shared};
use crate::reports::read_link;
use crate::route::{Go, Route};

#[derive(Default)]
pub(super) struct Links {
    last: Option<Link>,
    last_query: String,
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
        if core::mem::replace(&mut self.last_query, query.into()) != query {
            cx.linked = Some(query.into());
        }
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

/// Sees to what a link holds beside its game, once that is on the board: a code, or a friend's moves.
pub(super) fn follow_up(
    query: &str,
    Handles { library, live, .. }: &Handles,
    cx: &mut Context,
) -> Option<Go> {
    for (name, route) in [("join", Route::Account), ("club", Route::Clubs)] {
        if let Some(code) = parameter(query, name).filter(|_| cx.brand.server.is_some()) {
            cx.offered_code = code;
            cx.ask(Effect::ForgetLink);
            return Some(Go::Open(route));
        }
    }
    let (ghost, live) = (Ghost::in_query(query)?, &mut *live.borrow_mut());
    let link = Link::read(query).ok()?.filter(|&link| live.is_playing(link))?;
    let Link::Seed { rules, seed, target } = link else { return None };
    let claimed = target.filter(|_| target == live.meta().target)?;
    let Some(score) = ghost.play(rules, seed).map(|game| game.position().score) else {
        cx.tell(say!(cx.words, race.unchecked), None);
        return None;
    };
    if score != claimed {
        live.set_target(Some(score));
        cx.warn_of(
            move |words| {
                say!(words, race.corrected, claimed = grouped(claimed), score = grouped(score))
            },
            None,
        );
    }
    library.games().note(live.id(), &ghost);
    library.touch();
    None
}
