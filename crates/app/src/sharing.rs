//! What several screens send out of the game.

mod message;

use alloc::{format, string::String, vec::Vec};

use tilewise_library::{
    Best, DayResult, Ghost, Label, Library, Link, LiveGame, Preferences, SentChallenge, WholeGame,
    daily,
};
use tilewise_rules::{Board, Game, Odds, Rules};
use tilewise_words::say;

use crate::context::{Context, Medium};
use crate::draw::card::{CODE, Card};
use crate::view::Drawing;
use crate::{Consent, Effect, FriendsCall, Score};
use message::Message;

/// A daily game that stands at its result shares that.
pub(crate) fn share_live_game(
    medium: Medium,
    library: &Library,
    live: &LiveGame,
    cx: &mut Context,
) {
    // The live game is at hand, so there is no wait.
    let Ok(Some(whole)) = library.games().game(live.id()) else { return };
    let result = live.scores().day_result.filter(|result| result.score == live.position().score);
    let message = match whole.summary.seed.zip(result) {
        Some((seed, result)) => Message::of_result(seed, result, Some(&whole), cx),
        None => Message::of_game(&whole, cx),
    };
    match medium {
        Medium::Message => challenge(message, library, cx),
        Medium::Poster => {
            let card =
                with_code(message.card, &queries(&message.link, message.ghost, library, cx), cx);
            cx.ask(Effect::SavePicture(card));
        }
    }
}

pub(crate) fn share_game(whole: &WholeGame, library: &Library, cx: &mut Context) {
    challenge(Message::of_game(whole, cx), library, cx);
}

pub(crate) fn share_result(
    seed: u64,
    result: DayResult,
    whole: Option<&WholeGame>,
    library: &Library,
    cx: &mut Context,
) {
    challenge(Message::of_result(seed, result, whole, cx), library, cx);
}

pub(crate) fn share_board(board: Board, odds: Odds, cx: &mut Context) {
    let Message { text, link, card, .. } = Message::of_board(board, odds, cx);
    send(text, &[link.query()], card, cx);
}

pub(crate) fn share_invitation(club: &Label, invitation: &str, cx: &mut Context) {
    let (words, board) = (cx.words, Game::new(daily::RULES, cx.today().seed()).position().board);
    let lines = [say!(words, clubs.club).into(), club.text().into(), String::new()];
    let card = Card {
        title: words.game_title(),
        board: &board,
        lines,
        medal: None,
        question: say!(words, clubs.join),
    };
    let text = say!(words, clubs.invitation, club = club.text(), game = words.game_title());
    send(text, &[format!("club={invitation}")], card.drawing(&cx.brand.palettes[0]), cx);
}

/// The name that the player has chosen for challenges and clubs.
pub(crate) fn own_name(library: &Library) -> Option<Label> {
    Label::decoded(&Preferences::new(library).get().name?)
}

/// It is noted, so that the player's own link is known if it comes back.
fn challenge(message: Message, library: &Library, cx: &mut Context) {
    if let Link::Seed { seed, target: Some(score), .. } = message.link {
        library.set((), &SentChallenge { seed, score });
    }
    send(message.text, &queries(&message.link, message.ghost, library, cx), message.card, cx);
}

/// With the ghost, if there is one, and then without.
fn queries(link: &Link, ghost: Option<Ghost>, library: &Library, cx: &Context) -> Vec<String> {
    let whole = ghost.map(|mut ghost| {
        ghost.name = own_name(library);
        link.query() + &ghost.query()
    });
    // WeChat asks that a card's query be short.
    let whole = whole.filter(|_| !cx.address.is_empty());
    whole.into_iter().chain([link.query()]).collect()
}

/// The code holds the first of the queries that fits in it.
fn with_code(mut card: Drawing, queries: &[String], cx: &Context) -> Drawing {
    let _ = !cx.address.is_empty()
        && queries.iter().any(|query| card.qr_code(&format!("{}?{query}", cx.address), CODE));
    card
}

fn send(text: String, queries: &[String], card: Drawing, cx: &mut Context) {
    let (query, card) = (queries[0].clone(), with_code(card, queries, cx));
    (cx.copied, cx.card) = (format!("{text} {}?{query}", cx.address), Some(card.clone()));
    cx.ask(Effect::Share { text, query, card });
}

/// The unassisted best at these rules, and today's unassisted result. No score is 0 points.
pub(crate) fn ranked_scores(library: &Library, rules: Rules) -> [Score; 2] {
    let (list, today) =
        (format!("{}-{}", rules.size.name(), rules.odds.name()), library.moment().day().seed());
    let result = daily::stored_result(library, today).filter(|result| !result.assisted);
    [
        Score { list, round: 0, points: library.get::<Best>(rules).unwrap_or_default().unassisted },
        Score { list: "daily".into(), round: today, points: result.map_or(0, |it| it.score) },
    ]
}

/// To the ranking of friends, if the player has joined it.
pub(crate) fn offer_scores(library: &Library, rules: Rules, cx: &mut Context) {
    if let (Some(Consent::Given), Some(later)) = (cx.friends, cx.later) {
        later.run(|| {
            let earned = ranked_scores(library, rules).into_iter().filter(|score| score.points > 0);
            cx.ask(Effect::Friends(FriendsCall::Offer(earned.collect())));
        });
    }
}

pub(crate) fn copy(text: String, cx: &mut Context) {
    (cx.copied, cx.card) = (text.clone(), None);
    cx.ask(Effect::Copy(text));
}

pub(crate) fn save_file(name: String, bytes: Vec<u8>, cx: &mut Context) {
    let speech = say!(cx.words, terms.saving, name);
    cx.ask(Effect::SaveFile { name, bytes });
    cx.announce(&speech);
}
