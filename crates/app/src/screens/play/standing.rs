//! What the live game is called, and how it stands against its rival score.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::calendar::date_of_seed;
use tilewise_library::{LiveGame, Origin, Settings};
use tilewise_rules::face_value;
use tilewise_words::{Words, grouped, listed, say};

use crate::medals::result_text;
use crate::route::Retry;

pub(super) struct Standing<'a> {
    pub live: &'a LiveGame,
    pub retry: Option<Retry>,
    pub words: Words,
    pub settings: Settings,
    pub is_unsaved: bool,
}

impl Standing<'_> {
    /// The final score of the game that this one is a retry of.
    fn original(&self) -> Option<u64> {
        self.retry?.original
    }

    pub(super) fn score(&self) -> u64 {
        self.live.position().score
    }

    pub(super) fn is_assisted(&self) -> bool {
        let meta = self.live.meta();
        meta.assisted && meta.origin.counts()
    }

    fn best(&self) -> u64 {
        self.live.scores().best.of(self.is_assisted())
    }

    /// The score that stands beside the game's own, and its name.
    pub(super) fn rival(&self) -> (&'static str, u64) {
        match self.original() {
            Some(score) => (say!(self.words, play.original), score),
            None if self.is_assisted() => (say!(self.words, common.assisted_best), self.best()),
            None => (say!(self.words, common.best), self.best()),
        }
    }

    pub(super) fn name(&self) -> String {
        let (words, live) = (self.words, self.live);
        match (live.meta().target, live.meta().origin, live.game().seed()) {
            (Some(target), ..) => say!(words, play.score_to_beat, score = grouped(target)),
            (_, Origin::Daily, Some(seed)) => say!(words, play.daily, date = date_of_seed(seed)),
            (_, Origin::Practice, _) => say!(words, common.practice).into(),
            _ => words.rules(self.live.rules()),
        }
    }

    pub(super) fn result(&self) -> String {
        let (rival, rival_score) = self.rival();
        let mut facts = vec![self.words.score(self.score())];
        // Practice sets no best, so there is none to compare it with.
        if self.live.meta().origin.counts() || self.original().is_some() {
            facts.push(format!("{rival} {}", grouped(rival_score)));
        }
        listed(&facts)
    }

    /// What else there is to say of a finished game.
    pub(super) fn honours(&self) -> String {
        let (words, live, score) = (self.words, self.live, self.score());
        let (meta, top) = (live.meta(), self.live.board().top_exponent());
        let mut honours: Vec<String> = Vec::new();
        if top >= self.live.rules().size.goal().max(live.start().board.top_exponent() + 1) {
            honours.push(say!(words, over.made, tile = face_value(top)));
        }
        honours.extend(match meta.target {
            Some(target) if score == target => Some(say!(words, over.tie).into()),
            Some(target) if score < target => {
                Some(say!(words, over.needed, points = grouped((target - score).saturating_add(1))))
            }
            Some(_) if meta.assisted => Some(say!(words, over.won_assisted).into()),
            Some(_) => Some(say!(words, over.won).into()),
            None if self.live.has_set_record() => Some(say!(words, over.new_best).into()),
            None => {
                self.original().filter(|&it| score > it).map(|_| say!(words, over.better).into())
            }
        });
        honours.extend(self.live.scores().day_result.map(|result| result_text(result, words)));
        honours.join(" ")
    }
}
