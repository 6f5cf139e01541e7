//! What several screens send out of the game.

use alloc::{format, string::String, vec::Vec};

use tilewise_rules::{Board, Direction, Game, Odds, Position, Rules, face_value};

use crate::Effect;
use crate::calendar::date_of_seed;
use crate::context::Context;
use crate::draw::card::Card;
use crate::medals::{DayResult, RESULT_MOVES};
use crate::saves::{GameId, Origin, SavedGame};
use crate::session::Session;
use crate::shared_link::Link;
use crate::words::{Words, grouped, say};

pub(crate) fn share_game(id: GameId, session: &mut Session, cx: &mut Context) {
    let Some(saved) = session.load_whole(id) else { return };
    let (words, game) = (cx.words, saved.game());
    let Position { board, score, .. } = *game.position();
    let Some(seed) = game.seed().filter(|_| saved.meta.origin.counts()) else {
        return share_board(position_to_share(&saved), game.rules().odds, cx);
    };
    let name = match saved.meta.origin {
        Origin::Daily => daily_title(seed, words),
        _ => words.game_title(),
    };
    let (assisted, tile) = (saved.meta.assisted, face_value(board.top_exponent()));
    let (figure, mark) = (grouped(score), assisted_mark(assisted, words));
    let text = say!(words, sharing.challenge, name, score = figure, assisted = mark, tile);
    session.note_shared(seed, score);
    let target = Some(score).filter(|&score| score > 0);
    let card = score_card(&name, &board, (score, assisted), game.position().moves, words);
    share(text, Link::Seed { rules: game.rules(), seed, target }, &card, cx);
}

/// The link has no score to beat, since a longer game would pass it unfairly.
pub(crate) fn share_result(
    seed: u64,
    result: DayResult,
    saved: Option<&SavedGame>,
    cx: &mut Context,
) {
    let (words, rules, medal) = (cx.words, Rules::default(), result.medal());
    let end = saved.and_then(|it| it.game().position_at(it.game().last_move().min(RESULT_MOVES)));
    // The game may have been deleted, or taken back and played differently.
    let end = end.filter(|end| end.score == result.score);
    let board = end.map_or(Game::new(rules, seed).position().board, |end| end.board);
    let (name, score) = (daily_title(seed, words), grouped(result.score));
    let mark = medal.map_or(assisted_mark(result.assisted, words), |medal| {
        [" 🥉", " 🥈", " 🥇"][medal as usize]
    });
    let text = say!(words, daily.shared, name, score, mark, moves = RESULT_MOVES);
    let moves = end.map_or(RESULT_MOVES, |end| end.moves);
    let card = score_card(&name, &board, (result.score, result.assisted), moves, words);
    share(text, Link::Seed { rules, seed, target: None }, &Card { medal, ..card }, cx);
}

fn daily_title(seed: u64, words: Words) -> String {
    say!(words, sharing.daily, name = say!(words, common.name), date = date_of_seed(seed))
}

fn assisted_mark(is_assisted: bool, words: Words) -> &'static str {
    if is_assisted { say!(words, sharing.assisted) } else { "" }
}

fn score_card<'a>(
    title: &'a str,
    board: &'a Board,
    (score, is_assisted): (u64, bool),
    moves: usize,
    words: Words,
) -> Card<'a> {
    let moves = words.moves(moves) + assisted_mark(is_assisted, words);
    let lines = [say!(words, play.score).into(), grouped(score), moves];
    Card { title, board, lines, medal: None, question: say!(words, sharing.dare) }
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
    let (title, question) = (cx.words.game_title(), say!(cx.words, sharing.question));
    let lines = ["↑", "← ? →", "↓"].map(String::from);
    let card = Card { title: &title, board: &board, lines, medal: None, question };
    share(format!("{title} · {question}"), Link::Board { board, odds }, &card, cx);
}

fn share(text: String, link: Link, card: &Card, cx: &mut Context) {
    let (query, card) = (link.query(), card.drawing());
    (cx.copied, cx.card) = (format!("{text} {}?{query}", cx.address), Some(card.clone()));
    cx.ask(Effect::Share { text, query, card });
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
