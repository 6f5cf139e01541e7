//! The conversation with the host's archive, and the pages that it has lately given.
//!
//! Nothing here blocks. A reader whose page has not come gets [`Waiting`], and tries again after
//! the next reply.

use alloc::{collections::VecDeque, rc::Rc, string::String, vec::Vec};
use core::cell::RefCell;

use crate::{ArchiveReply, ArchiveRequest};

/// The archive has been asked. Try again after its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting;

pub type Wait<T> = Result<T, Waiting>;

/// Where the reply to a write or a listing is left.
pub(crate) type Ticket = Rc<RefCell<Option<ArchiveReply>>>;

struct Cached {
    name: String,
    text: Rc<str>,
    /// Since the last pages came. Those who wait try again each time, so what they need is kept.
    is_used: bool,
}

#[derive(Default)]
pub(crate) struct Archive {
    /// In order of names.
    pages: Vec<Cached>,
    wanted: Vec<String>,
    queue: VecDeque<(ArchiveRequest, Ticket)>,
    sent: Option<(ArchiveRequest, Ticket)>,
    /// Another tab has written since the read that is under way was sent.
    is_read_stale: bool,
    /// A read has failed, and none is sent until [`Self::try_again`].
    is_down: bool,
}

impl Archive {
    fn find(&self, name: &str) -> Result<usize, usize> {
        self.pages.binary_search_by(|page| page.name.as_str().cmp(name))
    }

    /// `None` if the archive cannot be read.
    pub(crate) fn pages(&mut self, names: &[String]) -> Wait<Option<Vec<Rc<str>>>> {
        let mut texts = Vec::new();
        for name in names {
            match self.find(name) {
                Ok(place) => {
                    self.pages[place].is_used = true;
                    texts.push(self.pages[place].text.clone());
                }
                Err(_) if self.is_down => return Ok(None),
                Err(_) => self.wanted.push(name.clone()),
            }
        }
        if texts.len() == names.len() { Ok(Some(texts)) } else { Err(Waiting) }
    }

    pub(crate) fn send(&mut self, request: ArchiveRequest) -> Ticket {
        let ticket = Ticket::default();
        self.queue.push_back((request, ticket.clone()));
        ticket
    }

    pub(crate) fn next_request(&mut self) -> Option<ArchiveRequest> {
        if self.sent.is_some() {
            return None;
        }
        let mut wanted = core::mem::take(&mut self.wanted);
        wanted.retain(|name| self.find(name).is_err());
        wanted.sort_unstable();
        wanted.dedup();
        self.is_read_stale = false;
        self.sent = match wanted.is_empty() {
            true => self.queue.pop_front(),
            false => Some((ArchiveRequest::Read(wanted), Ticket::default())),
        };
        Some(self.sent.as_ref()?.0.clone())
    }

    pub(crate) fn take_reply(&mut self, reply: ArchiveReply) {
        let Some((request, ticket)) = self.sent.take() else { return };
        match (request, reply) {
            (ArchiveRequest::Read(_), ArchiveReply::Done(_)) if self.is_read_stale => {}
            (ArchiveRequest::Read(names), ArchiveReply::Done(texts))
                if texts.len() == names.len() =>
            {
                self.pages.retain_mut(|page| core::mem::take(&mut page.is_used));
                names.into_iter().zip(texts).for_each(|(name, text)| self.keep(name, text));
            }
            (ArchiveRequest::Read(_), _) => (self.is_down, self.wanted) = (true, Vec::new()),
            (ArchiveRequest::Write(pages), reply @ ArchiveReply::Done(_)) => {
                pages.into_iter().for_each(|page| self.keep(page.name, page.text));
                ticket.replace(Some(reply));
            }
            (_, reply) => {
                // A write that failed may have been made in part.
                self.forget();
                ticket.replace(Some(reply));
            }
        }
    }

    fn keep(&mut self, name: String, text: String) {
        let page = Cached { name, text: text.into(), is_used: false };
        match self.find(&page.name) {
            Ok(place) => self.pages[place] = page,
            Err(place) => self.pages.insert(place, page),
        }
    }

    /// Another tab has written to it.
    pub(crate) fn forget(&mut self) {
        (self.pages, self.is_read_stale) = (Vec::new(), true);
    }

    pub(crate) fn try_again(&mut self) {
        self.is_down = false;
    }
}
