//! What ended a game, where its layout broke, and what went well.

use alloc::{string::String, vec::Vec};

use tilewise_jobs::coaching::glance::{Break, Glance, Harm, LONG_HOLD, is_cornered};
use tilewise_jobs::coaching::{Basis, Finding, Praise, Review, Role, Turn};
use tilewise_rules::{Odds, Position, Transcript};

use crate::reasons::{self, capitalised, exception, explain, going, tile};
use crate::{Words, grouped, say};

/// Smaller tiles are made every few moves.
const NOTABLE: u8 = 5;

pub fn move_number(index: u32) -> String {
    grouped(u64::from(index) + 1)
}

pub fn headline(end: &Position, words: Words) -> String {
    let (score, moves) = (grouped(end.score), words.moves(end.moves));
    say!(words, findings.headline, tile = tile(end.board.top_exponent()), score, moves)
}

/// One true thing about a game, as a reason to look further. It needs no review.
pub fn teaser(game: &Transcript, odds: Odds, words: Words) -> String {
    match Glance::of(game, odds) {
        // Most games end on a move that had a way out, so a break says more.
        Glance { broke: Some(it), .. } => broke(it, words),
        Glance { fatal: Some(_), .. } => say!(words, story.fatal).into(),
        Glance { held: moves @ LONG_HOLD.., .. } => praise(Praise::HeldCorner { moves }, words),
        _ => say!(words, story.look_further).into(),
    }
}

pub fn broke(broke: Break, words: Words) -> String {
    let (number, tile) = (move_number(broke.move_index), tile(broke.tile));
    match (broke.harm, broke.was_forced) {
        (Harm::Corner, false) => say!(words, story.left_corner, number, tile),
        (Harm::Corner, true) => say!(words, story.forced_from_corner, number, tile),
        (Harm::Wall, false) => say!(words, story.left_wall, number, tile),
        (Harm::Wall, true) => say!(words, story.forced_from_wall, number, tile),
        (Harm::Burial, _) => say!(words, story.buried, number, tile),
    }
}

/// The ending, the break and the praise, where there are any.
pub fn sentences(review: &Review, words: Words) -> Vec<String> {
    let (broke, praise) =
        (review.broke.map(|it| broke(it, words)), review.praise.map(|it| praise(it, words)));
    [ending(review, words), broke, praise].into_iter().flatten().collect()
}

fn ending(review: &Review, words: Words) -> Option<String> {
    Some(match (review.turn?, review.findings.first()) {
        (Turn::Lesson, Some(Finding { role: Role::Fatal, .. })) => say!(words, story.fatal).into(),
        (Turn::Lesson, Some(first)) => {
            say!(words, findings.turned, number = move_number(first.lesson.move_index))
        }
        (Turn::BadLuck, _) => say!(words, findings.bad_luck).into(),
        (Turn::Unfinished, _) => say!(words, findings.unfinished).into(),
        _ => say!(words, findings.gradual).into(),
    })
}

fn praise(praise: Praise, words: Words) -> String {
    match praise {
        Praise::HeldCorner { moves } => {
            say!(words, story.held_corner, moves = words.moves(moves as usize))
        }
        Praise::Escaped { move_index } => {
            say!(words, findings.escaped, number = move_number(move_index))
        }
    }
}

pub fn title(finding: &Finding, words: Words) -> String {
    let (number, part) = (
        move_number(finding.lesson.move_index),
        say!(words, findings.roles, at = finding.role as usize),
    );
    say!(words, findings.title, number, part)
}

/// One sentence, and a second if the advice is an exception.
pub fn finding(Finding { role, lesson, .. }: &Finding, words: Words) -> String {
    if *role != Role::Fatal {
        return explain(lesson, lesson.played, true, words);
    }
    let [worse, better] = [lesson.played, lesson.better].map(|it| going(it, words));
    words.run_on(&capitalised(say!(words, findings.fatal, worse, better)), exception(lesson, words))
}

/// A fatal move has no figure: what it cost was the game.
pub fn cost(Finding { role, lesson, .. }: &Finding, basis: Basis, words: Words) -> Option<String> {
    reasons::cost(lesson, lesson.played, basis, words).filter(|_| *role != Role::Fatal)
}

/// Says which of a finding's futures is on show, and once it `has_ended`, anything notable in that.
pub fn future(finding: &Finding, side: usize, has_ended: bool, words: Words) -> String {
    let (start, future) = (finding.lesson.board, &finding.futures[side]);
    let end = Transcript { start, steps: future.steps.clone() }.end().board;
    let made = (NOTABLE..=end.top_exponent()).rfind(|&tile| end.has_made(tile, &start));
    let outcome = match made {
        _ if !has_ended => None,
        _ if end.is_over() => Some(say!(words, findings.ends).into()),
        _ if is_cornered(&start) && !is_cornered(&end) => {
            Some(say!(words, findings.no_corner).into())
        }
        Some(made) => Some(say!(words, findings.makes, tile = tile(made))),
        None => Some(say!(words, findings.goes_on).into()),
    };
    let kind = say!(words, findings.future, at = future.is_real.into());
    outcome.map_or(kind.into(), |outcome: String| say!(words, findings.outcome, kind, outcome))
}
