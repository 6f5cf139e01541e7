//! What several screens send out of the game.

mod message;

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Board, Odds};
use tilewise_words::say;

use crate::context::{Context, Medium};
use crate::medals::DayResult;
use crate::saves::{GameId, SavedGame};
use crate::session::Session;
use crate::shared_link::Link;
use crate::{Consent, Effect, FriendsCall};
use message::Message;

/// A daily game that stands at its result shares that.
pub(crate) fn share_live_game(medium: Medium, session: &mut Session, cx: &mut Context) {
    let Some(saved) = session.load_whole(session.live().meta.id) else { return };
    let result = session.live_result().filter(|result| result.score == session.position().score);
    let message = match saved.game().seed().zip(result) {
        Some((seed, result)) => Message::of_result(seed, result, Some(&saved), cx),
        None => Message::of_game(&saved, cx),
    };
    match medium {
        Medium::Message => challenge(message, session, cx),
        Medium::Poster => cx.ask(Effect::SavePicture(message.card)),
    }
}

pub(crate) fn share_game(id: GameId, session: &mut Session, cx: &mut Context) {
    if let Some(saved) = session.load_whole(id) {
        challenge(Message::of_game(&saved, cx), session, cx);
    }
}

pub(crate) fn share_result(
    seed: u64,
    result: DayResult,
    saved: Option<&SavedGame>,
    cx: &mut Context,
) {
    send(Message::of_result(seed, result, saved, cx), cx);
}

pub(crate) fn share_board(board: Board, odds: Odds, cx: &mut Context) {
    send(Message::of_board(board, odds, cx), cx);
}

/// It is noted, so that the player's own link is known if it comes back.
fn challenge(message: Message, session: &mut Session, cx: &mut Context) {
    if let Link::Seed { seed, target: Some(score), .. } = message.link {
        session.note_shared(seed, score);
    }
    send(message, cx);
}

fn send(Message { text, link, card }: Message, cx: &mut Context) {
    let query = link.query();
    (cx.copied, cx.card) = (format!("{text} {}?{query}", cx.address), Some(card.clone()));
    cx.ask(Effect::Share { text, query, card });
}

/// To the ranking of friends, if the player has joined it.
pub(crate) fn offer_scores(session: &mut Session, cx: &mut Context) {
    if let (Some(Consent::Given), Some(later)) = (cx.friends, cx.later) {
        later.run(|| cx.ask(Effect::Friends(FriendsCall::Offer(session.earned_scores()))));
    }
}

pub(crate) fn copy(text: String, cx: &mut Context) {
    (cx.copied, cx.card) = (text.clone(), None);
    cx.ask(Effect::Copy(text));
}

pub(crate) fn copy_backup(session: &mut Session, cx: &mut Context) {
    copy(session.backup_parts(usize::MAX).concat(), cx);
}

pub(crate) fn save_file(name: String, bytes: Vec<u8>, cx: &mut Context) {
    let speech = say!(cx.words, terms.saving, name);
    cx.ask(Effect::SaveFile { name, bytes });
    cx.announce(&speech);
}
