//! What a game was, and what can be done with it.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::calendar::date_and_time;
use tilewise_library::{Origin, Start, Summary, WholeGame};
use tilewise_rules::{Transcript, replay};
use tilewise_words::{duration, listed, say};

use super::act::Act;
use crate::context::Context;
use crate::element::Element;
use crate::route::{Deletion, Go, Route};
use crate::sharing;
use crate::view::ButtonStyle;
use crate::widgets::{body, button, caption, card, choice, even_row, heading, odds_choice};

/// The game as a replay file holds it. `None` unless it began with two new tiles.
pub(super) fn export(whole: &WholeGame) -> Option<String> {
    let odds = (!whole.summary.are_odds_guessed).then_some(whole.summary.odds);
    replay::write_in_detail(&whole.game.transcript(), odds, &whole.details())
        .filter(|_| can_export(whole))
}

fn can_export(whole: &WholeGame) -> bool {
    let opening = Transcript { start: whole.game.first().board, steps: Vec::new() };
    whole.game.first().score == 0 && replay::write(&opening, None).is_some()
}

pub(super) fn save_replay(whole: &WholeGame, cx: &mut Context) -> Option<()> {
    let (day, size) =
        (cx.day_of(whole.summary.meta.updated).text(), whole.game.rules().size.name());
    let name = format!("tilewise-{day}-{size}-{}.vrs", whole.summary.position.score);
    sharing::save_file(name, replay::file_bytes(&export(whole)?), cx);
    None
}

pub(super) fn view(whole: &WholeGame, cx: &Context) -> Element<Act> {
    let Summary { id, meta, position: end, are_odds_guessed, is_own, .. } = whole.summary;
    let (words, rules, seed) = (cx.words, whole.game.rules(), whole.game.seed());
    let mut facts = vec![
        date_and_time(meta.updated, cx.moment.zone_minutes),
        words.rules_of_game(rules, are_odds_guessed),
        words.moves(end.moves),
        duration(meta.play_ms),
    ];
    let is_assisted = meta.assisted && meta.origin.counts();
    let marks = [
        (meta.origin == Origin::Daily, say!(words, history.daily)),
        (meta.origin == Origin::Practice, say!(words, common.practice)),
        (meta.origin == Origin::Imported, say!(words, history.imported)),
        (is_assisted, say!(words, terms.assisted)),
        (!end.board.is_over(), say!(words, history.unfinished)),
    ];
    facts.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| (*mark).into()));
    let mut children = vec![heading(&words.points(end.score)), caption(&listed(&facts))];
    if seed.is_none() {
        children.extend(are_odds_guessed.then(|| body(say!(words, replay.guessed))));
        children.push(odds_choice(words, rules.odds, Act::Odds));
    }
    if meta.origin == Origin::Imported || is_assisted {
        let owners = [0, 1].map(|at| say!(words, replay.owners, at));
        children.push(choice(
            "owner",
            say!(words, replay.owner),
            &owners,
            (!is_own).into(),
            Act::Owner,
        ));
    }

    let mut buttons = vec![button("share", say!(words, common.share), Act::Share)];
    if let Some(seed) = seed.filter(|_| meta.origin.counts()) {
        let again = Go::Play(Start::Again { rules, seed, target: meta.target });
        buttons.push(button("same-seed", say!(words, replay.same_seed), again));
    }
    if can_export(whole) {
        let save = button("save-replay", say!(words, replay.export), Act::SaveReplay);
        buttons.extend(cx.abilities.save_files.then_some(save));
        buttons.push(button("copy-replay", say!(words, replay.copy), Act::CopyReplay));
    }
    let delete = Go::Open(Route::Delete(Deletion::Game(id)));
    buttons.push(button("delete", say!(words, terms.delete), delete).styled(ButtonStyle::Danger));
    children.extend(buttons.chunks(2).map(|pair| even_row(pair.to_vec())));
    children.extend((!can_export(whole)).then(|| caption(say!(words, replay.no_export))));
    card(children)
}
