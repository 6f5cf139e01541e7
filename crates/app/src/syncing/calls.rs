//! A page's own calls to the server, one at a time. Each waits until the library has been sent.

use alloc::string::String;

use tilewise_library::Library;
use tilewise_words::{Words, say};

use super::{Status, Syncing, authorization};
use crate::context::Context;
use crate::element::Element;
use crate::handles::Shared;
use crate::screen::Signal;
use crate::widgets::warning;

/// `Purpose` says what a call was for.
pub(crate) struct Calls<Purpose> {
    pub library: Library,
    pub syncing: Shared<Syncing>,
    /// With its route and its body.
    wanted: Option<(Purpose, &'static str, String)>,
    awaited: Option<(Purpose, u32)>,
    /// The status of the last reply, if it was a refusal.
    refusal: Option<u32>,
}

impl<Purpose> Calls<Purpose> {
    pub(crate) fn new(library: Library, syncing: Shared<Syncing>) -> Self {
        Self { library, syncing, wanted: None, awaited: None, refusal: None }
    }

    pub(crate) fn status(&self) -> Status {
        self.syncing.borrow().status
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.awaited.is_some() || self.wanted.is_some() && self.status() == Status::Asking
    }

    pub(crate) fn call(
        &mut self,
        purpose: Purpose,
        route: &'static str,
        body: String,
        cx: &Context,
    ) {
        (self.wanted, self.awaited, self.refusal) = (Some((purpose, route, body)), None, None);
        self.syncing.borrow_mut().want(cx);
    }

    /// Give it every signal. It returns the body of a reply that is a success.
    pub(crate) fn hear(&mut self, signal: &Signal, cx: &mut Context) -> Option<(Purpose, String)> {
        if matches!(self.status(), Status::Empty | Status::Synced | Status::Full)
            && let Some((purpose, route, body)) = self.wanted.take()
        {
            self.awaited = Some((purpose, cx.fetch(route, &authorization(&self.library), body)?));
        }
        let Signal::Fetched(reply) = signal else { return None };
        let (purpose, _) = self.awaited.take_if(|awaited| awaited.1 == reply.id)?;
        self.refusal = Some(reply.status).filter(|&status| status != 200);
        self.problem(cx.words).into_iter().for_each(|problem| cx.announce(problem));
        self.refusal.is_none().then(|| (purpose, reply.body.clone()))
    }

    fn problem(&self, words: Words) -> Option<&'static str> {
        let Some(status) = self.refusal else {
            return (self.wanted.is_some() && self.status() > Status::Synced)
                .then(|| self.status().text(words));
        };
        Some(say!(
            words,
            sync.refusal,
            at = [0, 404, 409, 429].iter().position(|&it| it == status).unwrap_or(4)
        ))
    }

    /// Why the last call has come to nothing.
    pub(crate) fn warning<A>(&self, words: Words) -> Option<Element<A>> {
        self.problem(words).map(warning)
    }
}
