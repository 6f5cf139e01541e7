//! The parts of the page that show the game and the move at the cursor.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_jobs::{Verdict, Worth};
use tilewise_library::calendar::date_and_time;
use tilewise_library::{Origin, Start};
use tilewise_words::{duration, grouped, listed, say, tenths};

use super::act::Act;
use super::grades;
use super::grading::is_fault;
use super::playback::Playback;
use crate::context::Context;
use crate::draw::{animation::moving, board::mark_direction};
use crate::element::Element;
use crate::route::{Deletion, Go, Retry, Route, Source};
use crate::view::ButtonStyle;
use crate::widgets::{
    board_picture, body, button, caption, card, even_row, heading, odds_choice, row,
};

pub(super) struct Cards<'a> {
    pub playback: &'a Playback,
    /// Of the move that is about to be made.
    pub verdict: Option<Verdict>,
    pub worth: Worth,
    pub cx: &'a Context,
}

impl Cards<'_> {
    pub(super) fn board(&self) -> Element<Act> {
        let Self { playback, cx, .. } = *self;
        let (palette, board) = (cx.palette, &playback.game.position().board);
        let mut drawing = moving(board, playback.animation, cx.now(), palette);
        if let Some(step) = playback.next_step().filter(|_| !playback.is_running()) {
            let played = match self.verdict {
                Some(verdict) if is_fault(&verdict) => {
                    mark_direction(&mut drawing, board.size(), verdict.best, palette.advice());
                    palette.fault()
                }
                Some(_) => palette.advice(),
                None => (palette.button, palette.ground),
            };
            mark_direction(&mut drawing, board.size(), step.direction, played);
        }
        board_picture(cx.words, board, drawing, None)
    }

    pub(super) fn move_title(&self) -> String {
        let words = self.cx.words;
        let Some(step) = self.playback.next_step() else { return say!(words, study.end).into() };
        let named = |verdict: Verdict| format!(" · {}", grades::name(verdict.grade, words));
        let grade = self.verdict.map_or(String::new(), named);
        let number = grouped(self.playback.cursor() as u64 + 1);
        say!(words, study.numbered, number, direction = words.direction(step.direction), grade)
    }

    pub(super) fn move_detail(&self) -> String {
        match &self.verdict {
            Some(verdict) => grades::explain(verdict, self.worth, self.cx.words),
            None => self.standing(),
        }
    }

    /// The score so far, and the times where they are known.
    fn standing(&self) -> String {
        let (words, playback, cursor) = (self.cx.words, self.playback, self.playback.cursor());
        let mut facts = vec![words.score(playback.game.position().score)];
        facts.extend(playback.clock_at(cursor).map(duration));
        let took = playback.time_of(cursor).filter(|&ms| ms > 0);
        facts.extend(took.map(|ms| say!(words, study.took, seconds = tenths(ms.into()))));
        listed(&facts)
    }

    pub(super) fn move_card(&self, comparison: Vec<Element<Act>>) -> Element<Act> {
        let (words, Playback { id, game, end, .. }) = (self.cx.words, self.playback);
        let (from, odds) = (*game.position(), game.rules().odds);
        let retry = Go::Open(Route::Retry(Retry {
            original: Some(end.score),
            ..Retry::new(from, odds, Source::Replay)
        }));
        let mut again = button("try-again", say!(words, study.try_again), retry);
        if self.verdict.as_ref().is_some_and(is_fault) {
            again = again.primary();
        }
        let mut buttons = vec![again.enabled_if(!from.board.is_over()).growing()];
        if game.seed().is_some() && !end.board.is_over() {
            let resume = Go::Play(Start::Stored(*id));
            buttons.insert(0, button("resume", say!(words, study.resume), resume).primary());
        }
        let mut children = vec![heading(&self.move_title()), body(&self.move_detail())];
        children.extend(comparison);
        children.push(row(buttons));
        card(children)
    }

    pub(super) fn game_card(&self) -> Element<Act> {
        let (words, Playback { id, game, end, meta, can_export, .. }) =
            (self.cx.words, self.playback);
        let mut buttons = vec![button("share", say!(words, common.share), Act::Share)];
        if let Some(seed) = game.seed().filter(|_| meta.origin.counts()) {
            let again = Go::Play(Start::Again { rules: game.rules(), seed, target: meta.target });
            buttons.push(button("same-seed", say!(words, study.same_seed), again));
        }
        if *can_export && self.cx.abilities.save_files {
            buttons.push(button("save-replay", say!(words, study.export), Act::SaveReplay));
        }
        if *can_export {
            buttons.push(button("copy-replay", say!(words, study.copy), Act::CopyReplay));
        }
        let delete = Go::Open(Route::Delete(Deletion::Game(*id)));
        buttons
            .push(button("delete", say!(words, terms.delete), delete).styled(ButtonStyle::Danger));

        let mut facts = vec![
            date_and_time(meta.updated, self.cx.moment.zone_minutes),
            words.rules_of_game(game.rules(), self.playback.are_odds_guessed),
            words.moves(end.moves),
            duration(meta.play_ms),
        ];
        let marks = [
            (meta.origin == Origin::Daily, say!(words, history.daily)),
            (meta.origin == Origin::Practice, say!(words, common.practice)),
            (meta.origin == Origin::Imported, say!(words, history.imported)),
            (meta.assisted && meta.origin.counts(), say!(words, terms.assisted)),
            (!end.board.is_over(), say!(words, history.unfinished)),
        ];
        facts.extend(marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| (*mark).into()));
        let mut children = vec![heading(&words.points(end.score)), caption(&listed(&facts))];
        if game.seed().is_none() {
            children
                .extend(self.playback.are_odds_guessed.then(|| body(say!(words, study.guessed))));
            children.push(odds_choice(words, game.rules().odds, Act::Odds));
        }
        children.extend(buttons.chunks(2).map(|pair| even_row(pair.to_vec())));
        if !can_export {
            children.push(caption(say!(words, study.no_export)));
        }
        card(children)
    }
}
