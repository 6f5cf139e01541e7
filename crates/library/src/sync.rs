//! Keeping a library level with a server's copy. docs/server.md has the protocol.
//!
//! The server numbers each change to a document, and a device knows up to which number it has heard.
//! A change to a document that the device had heard of in its latest state replaces it, and so an undo,
//! a deletion or a reset holds. Any other change is merged.

mod answers;
mod document;
mod local;
mod messages;

use alloc::{string::String, vec::Vec};

pub use answers::{Account, Club, Device, Entry, Member, Standings};
pub use document::Document;
pub(crate) use local::{note_change, note_deletion};
pub use messages::{MAX_DOCUMENTS, Reply, Request};

use crate::archive::Wait;
use crate::game::Head;
use crate::journal::DAMAGED;
use crate::record::{ROOT, Record};
use crate::records::{Pending, SentMark, Synced, Unsent};
use crate::{Library, LiveGame, Summary};
use local::Local;

/// A request is filled up to about this, and always takes one document.
const REQUEST_BYTES: usize = 300_000;
/// So that a long download waits for the archive to take the games.
const MOST_UNFILED_GAMES: usize = 150;
/// Another tab's request is left alone for this long.
const PATIENCE_MS: u64 = 20_000;

/// What a reply has brought.
#[derive(Clone, Copy, Debug, Default)]
pub struct Round {
    /// Either side has more to send.
    pub has_more: bool,
    /// The latest of the games that came.
    pub latest: Option<Summary>,
}

/// One tab's side of the exchange. It does no more than make requests and take replies.
#[derive(Default)]
pub struct Exchange {
    /// Of this tab's latest request.
    number: u64,
    /// The names of its documents.
    sent: Vec<String>,
}

impl Exchange {
    /// Whether a request would have anything to say.
    pub fn has_news(library: &Library) -> bool {
        let mut state = Synced::of(library);
        state.pending.is_some() || !to_send(library, &mut state).is_empty()
    }

    /// `None` while another tab's request is under way, or the archive is behind or cannot be read.
    pub fn request(&mut self, library: &Library) -> Wait<Option<Request>> {
        let (mut state, date) = (Synced::of(library), library.moment().date);
        let is_theirs = state.number != self.number && date.abs_diff(state.number) < PATIENCE_MS;
        if state.pending.is_some() && is_theirs || count(library, Head::KEY) > MOST_UNFILED_GAMES {
            return Ok(None);
        }
        // What became of an unanswered request is found out first, by one that changes nothing.
        let may_send = state.epoch != 0 && state.pending.is_none();
        let Some((documents, marks)) = gather(library, &state, may_send)? else { return Ok(None) };
        // A record that has been set aside is missing here, and must not go missing there.
        if state.epoch != 0 && state.damaged != damaged(library) {
            start_over(library, state.epoch)?;
            return Ok(None);
        }
        // Dates, so that the numbers rise even if one was never stored.
        state.number = date.max(state.number + 1);
        (self.number, self.sent) =
            (state.number, marks.iter().map(|mark| mark.name.clone()).collect());
        if documents.is_empty() {
            confirm(marks, &mut state, library);
        } else {
            state.pending = Some(Pending { number: state.number, marks });
        }
        library.set((), &state);
        let Synced { epoch, writer, number, cursor, .. } = state;
        Ok(Some(Request { epoch, writer, number, cursor, documents }))
    }

    /// Takes the reply to the latest request. `None` if it came to nothing, and is to be asked for again.
    pub fn take(
        &self,
        reply: &Reply,
        library: &Library,
        live: &mut LiveGame,
    ) -> Wait<Option<Round>> {
        let mut state = Synced::of(library);
        if state.number != self.number {
            return Ok(None);
        }
        if reply.epoch != state.epoch {
            return Ok(
                start_over(library, reply.epoch)?.then_some(Round { has_more: true, latest: None })
            );
        }
        live.catch_up();
        if let Some(pending) = state.pending.take() {
            confirm(
                if pending.number == reply.applied { pending.marks } else { Vec::new() },
                &mut state,
                library,
            );
            library.set((), &state);
        }
        let mut unsent: Unsent = library.get(()).unwrap_or_default();
        let names = reply.documents.iter().map(|(name, _)| name.clone()).collect();
        let Some(locals) = Local::read(library, names, &unsent)? else { return Ok(None) };

        let mut latest: Option<Summary> = None;
        for ((name, theirs), local) in reply.documents.iter().zip(locals) {
            let theirs = theirs.playable(name);
            let is_changed = local.is_changed(&state, &unsent);
            let next = if is_changed {
                local.document.clone().merge(theirs.clone())
            } else {
                theirs.clone()
            };
            let arrived = local.replace_with(&next, live);
            latest = latest.into_iter().chain(arrived).max_by_key(|game| game.meta.updated);
            if next == theirs {
                unsent.remove(name, None);
                state.note_sent(&local::mark(library, name, &next, 0));
            } else {
                unsent.add([name.clone()], library);
            }
        }
        // After the documents, so that an interruption only has them sent again.
        library.update((), |stored: &mut Unsent| *stored = unsent);
        (state.cursor, state.devices, state.date) =
            (reply.cursor, reply.devices, library.moment().date);
        state.is_behind = reply.has_more;
        // Moves that were made meanwhile wait for their turn, or a player would be sent one by one.
        let names = to_send(library, &mut state);
        let has_more = reply.has_more || names.iter().any(|name| !self.sent.contains(name));
        library.set((), &state);
        if !reply.documents.is_empty() {
            library.file_soon();
            library.touch();
            live.reread();
        }
        Ok(Some(Round { has_more, latest }))
    }
}

/// The server has these documents as they were sent.
fn confirm(marks: Vec<SentMark>, state: &mut Synced, library: &Library) {
    marks.iter().for_each(|mark| state.note_sent(mark));
    if marks.iter().any(|mark| mark.stamp != 0) {
        library.update((), |unsent: &mut Unsent| {
            marks.iter().for_each(|mark| unsent.remove(&mark.name, Some(mark.stamp)))
        });
    }
}

fn count(library: &Library, kind: &str) -> usize {
    library.journal().keys(&[ROOT, kind].concat()).len()
}

fn damaged(library: &Library) -> usize {
    library.journal().keys(DAMAGED).len()
}

/// The names of what the server lacks. It also forgets the digests of games that have been filed.
fn to_send(library: &Library, state: &mut Synced) -> Vec<String> {
    let at_hand = local::digests(library);
    let is_at_hand = |name: &String| at_hand.iter().any(|it| it.0 == *name);
    state.sent.retain(|it| is_at_hand(&it.name) || document::is_small(&it.name));
    // A visit without a move stores nothing.
    if state.devices == 0 && !library.has_games() {
        return Vec::new();
    }
    // They go alone, so that a full store, which refuses the rest, takes them.
    let unsent: Unsent = library.get(()).unwrap_or_default();
    let deletions: Vec<String> = unsent.deletions().take(MAX_DOCUMENTS).collect();
    if !deletions.is_empty() {
        return deletions;
    }
    let removed = state.sent.iter().map(|it| it.name.clone()).filter(|name| !is_at_hand(name));
    let changed = at_hand.iter().filter(|(name, digest)| state.digest(name) != *digest);
    let mut names: Vec<String> = changed.map(|it| it.0.clone()).chain(removed).collect();
    // Much of a backlog turns out to be there already.
    if !state.is_behind {
        let others: Vec<String> =
            unsent.names().filter(|it| !names.contains(it)).take(MAX_DOCUMENTS).cloned().collect();
        names.extend(others);
    }
    names.truncate(MAX_DOCUMENTS);
    names
}

type Gathered = (Vec<(String, Document)>, Vec<SentMark>);

fn gather(library: &Library, state: &Synced, may_send: bool) -> Wait<Option<Gathered>> {
    let names = if may_send { to_send(library, &mut state.clone()) } else { Vec::new() };
    let unsent: Unsent =
        if names.is_empty() { Unsent::default() } else { library.get(()).unwrap_or_default() };
    let Some(locals) = Local::read(library, names, &unsent)? else { return Ok(None) };
    let (mut documents, mut marks, mut bytes) = (Vec::new(), Vec::new(), 0);
    for local in locals {
        marks.push(local::mark(
            library,
            &local.name,
            &local.document,
            unsent.stamp(&local.name).unwrap_or(0),
        ));
        if local.is_changed(state, &unsent) && local.is_worth_sending() {
            bytes += local.document.bytes();
            documents.push((local.name, local.document));
        }
        if bytes > REQUEST_BYTES {
            break;
        }
    }
    Ok(Some((documents, marks)))
}

/// Takes nothing for known: all that is here and all that is there will be merged. False if the archive
/// cannot be read.
fn start_over(library: &Library, epoch: u64) -> Wait<bool> {
    let Some(names) = local::filed_names(library)? else { return Ok(false) };
    library.update((), |unsent: &mut Unsent| unsent.add(names, library));
    let Synced { access, number, .. } = Synced::of(library);
    let (writer, damaged) = (library.random() + 1, damaged(library));
    library.set(
        (),
        &Synced { access, epoch, writer, number, damaged, is_behind: true, ..Synced::default() },
    );
    Ok(true)
}
