//! What several screens send out of the game.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Board, Direction, Odds, Position, face_value};

use crate::Effect;
use crate::calendar::date_of_seed;
use crate::context::Context;
use crate::draw::card::share_card;
use crate::saves::{GameId, Origin, SavedGame};
use crate::session::Session;
use crate::shared_link::Link;
use crate::words::{grouped, say};

pub(crate) fn share_game(id: GameId, session: &mut Session, cx: &mut Context) {
    let Some(saved) = session.load_whole(id) else { return };
    let (words, game) = (cx.words, saved.game());
    let Position { board, score, .. } = *game.position();
    let Some(seed) = game.seed().filter(|_| saved.meta.origin.counts()) else {
        return share_board(position_to_share(&saved), game.rules().odds, cx);
    };
    let name = match saved.meta.origin {
        Origin::Daily => say!(words, sharing.daily, date = date_of_seed(seed)),
        _ => "Tilewise 2048".into(),
    };
    let assisted = if saved.meta.assisted { say!(words, sharing.assisted) } else { "" };
    let tile = face_value(board.top_exponent());
    let text = say!(words, sharing.challenge, name, score = grouped(score), assisted, tile);
    session.note_shared(seed, score);
    let target = Some(score).filter(|&score| score > 0);
    share(text, Link::Seed { rules: game.rules(), seed, target }, &board, &words.score(score), cx);
}

/// One that can be played: where a finished practice began, or an import's last real choice.
fn position_to_share(saved: &SavedGame) -> Board {
    let (game, end) = (saved.game(), saved.game().position());
    let has_choice = |it: &Board| Direction::ALL.iter().filter_map(|&to| it.slide(to)).count() > 1;
    let mut earlier = (0..end.moves).rev().map_while(|moves| Some(game.position_at(moves)?.board));
    match saved.meta.origin {
        _ if !end.board.is_over() => end.board,
        Origin::Imported => earlier.find(has_choice).unwrap_or(saved.start.board),
        _ => saved.start.board,
    }
}

pub(crate) fn share_board(board: Board, odds: Odds, cx: &mut Context) {
    let question = say!(cx.words, sharing.question);
    share(format!("Tilewise 2048 · {question}"), Link::Board { board, odds }, &board, question, cx);
}

fn share(text: String, link: Link, board: &Board, headline: &str, cx: &mut Context) {
    let query = link.query();
    cx.copied = format!("{text} {}?{query}", cx.address);
    cx.ask(Effect::Share { text, query, card: share_card(board, headline) });
}

pub(crate) fn copy(text: String, cx: &mut Context) {
    cx.copied.clone_from(&text);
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
