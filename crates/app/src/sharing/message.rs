//! The words, the link and the picture of whatever is shared.

use alloc::{format, string::String};

use tilewise_library::calendar::date_of_seed;
use tilewise_library::{DayResult, Ghost, Link, Origin, WholeGame, daily};
use tilewise_rules::{Board, Direction, Game, Odds, Position, face_value};
use tilewise_words::{Words, grouped, say};

use crate::context::Context;
use crate::draw::card::Card;
use crate::view::Drawing;

pub(super) struct Message {
    pub text: String,
    pub link: Link,
    /// The moves that made the link's score.
    pub ghost: Option<Ghost>,
    pub card: Drawing,
}

impl Message {
    fn new(text: String, link: Link, card: &Card, cx: &Context) -> Self {
        Self { text, link, ghost: None, card: card.drawing(&cx.brand.palettes[0]) }
    }

    /// A challenge, or a position if the game has no seed to pass on.
    pub(super) fn of_game(whole: &WholeGame, cx: &Context) -> Self {
        let (words, game) = (cx.words, &whole.game);
        let Position { board, score, moves } = *game.position();
        let Some(seed) = game.seed().filter(|_| whole.summary.meta.origin.counts()) else {
            return Self::of_board(position_to_share(whole), game.rules().odds, cx);
        };
        let name = match whole.summary.meta.origin {
            Origin::Daily => daily_title(seed, words),
            _ => words.game_title().into(),
        };
        let (assisted, tile) = (whole.summary.meta.assisted, face_value(board.top_exponent()));
        let (figure, mark) = (grouped(score), assisted_mark(assisted, words));
        let text = say!(words, shared.challenge, name, score = figure, assisted = mark, tile);
        let link = Link::Seed { rules: game.rules(), seed, target: (score > 0).then_some(score) };
        let card = score_card(&name, &board, (score, assisted), Some(moves), words);
        Self {
            ghost: Ghost::of(game, moves, None).filter(|_| score > 0),
            ..Self::new(text, link, &card, cx)
        }
    }

    /// The link carries the result, so that the friend sees how they stand.
    pub(super) fn of_result(
        seed: u64,
        result: DayResult,
        whole: Option<&WholeGame>,
        cx: &Context,
    ) -> Self {
        let (words, rules, medal) =
            (cx.words, whole.map_or(daily::RULES, |it| it.game.rules()), result.medal());
        let end = whole.and_then(|it| daily::result_position(&it.game));
        // The game may have been deleted, or taken back and played differently.
        let end = end.filter(|end| end.score == result.score);
        let board = end.map_or(Game::new(rules, seed).position().board, |end| end.board);
        let (name, score) = (daily_title(seed, words), grouped(result.score));
        let mark = medal.map_or(assisted_mark(result.assisted, words), |medal| {
            [" 🥉", " 🥈", " 🥇"][medal as usize]
        });
        let text = say!(words, daily.shared, name, score, mark);
        let moves = end.map(|end| end.moves);
        let card = score_card(&name, &board, (result.score, result.assisted), moves, words);
        let link = Link::Seed { rules, seed, target: Some(result.score) };
        let ghost = whole.zip(moves).and_then(|(whole, moves)| Ghost::of(&whole.game, moves, None));
        Self { ghost, ..Self::new(text, link, &Card { medal, ..card }, cx) }
    }

    pub(super) fn of_board(board: Board, odds: Odds, cx: &Context) -> Self {
        let (title, question) = (cx.words.game_title(), say!(cx.words, shared.question));
        let lines = ["↑", "← ? →", "↓"].map(String::from);
        let card = Card { title, board: &board, lines, medal: None, question };
        Self::new(format!("{title} · {question}"), Link::Board { board, odds }, &card, cx)
    }
}

fn daily_title(seed: u64, words: Words) -> String {
    say!(words, shared.daily, name = words.game_title(), date = date_of_seed(seed))
}

fn assisted_mark(is_assisted: bool, words: Words) -> &'static str {
    if is_assisted { say!(words, shared.assisted) } else { "" }
}

fn score_card<'a>(
    title: &'a str,
    board: &'a Board,
    (score, is_assisted): (u64, bool),
    moves: Option<usize>,
    words: Words,
) -> Card<'a> {
    let moves =
        moves.map_or(String::new(), |moves| words.moves(moves)) + assisted_mark(is_assisted, words);
    let lines = [say!(words, play.score).into(), grouped(score), moves];
    Card { title, board, lines, medal: None, question: say!(words, shared.dare) }
}

/// One that can be played: where a finished practice began, or an import's last real choice.
fn position_to_share(whole: &WholeGame) -> Board {
    let (game, end) = (&whole.game, &whole.game.position());
    let has_choice = |it: &Board| Direction::ALL.iter().filter_map(|&to| it.slide(to)).count() > 1;
    let mut earlier = (0..end.moves).rev().map_while(|moves| Some(game.position_at(moves)?.board));
    match whole.summary.meta.origin {
        _ if !end.board.is_over() => end.board,
        Origin::Imported => earlier.find(has_choice).unwrap_or(whole.start.board),
        _ => whole.start.board,
    }
}
