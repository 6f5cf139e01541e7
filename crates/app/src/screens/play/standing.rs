//! What the live game is called, and how it stands against its rival score.

use alloc::{format, string::String, vec, vec::Vec};

use tilewise_library::calendar::date_of_seed;
use tilewise_library::daily::Medal;
use tilewise_library::{DayResult, LiveGame, Origin, Settings, Start, WayBack};
use tilewise_rules::face_value;
use tilewise_words::{Words, grouped, listed, say};

use crate::medals::{medal_name, result_text};
use crate::route::{Go, Retry};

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

    /// The way to the player's own game, if this is another.
    pub(super) fn way_home(&self) -> Option<Go> {
        match self.live.way_back() {
            Some(WayBack::Own(id)) => Some(Go::Play(Start::Stored(id))),
            _ => self.retry.map(|_| Go::Home),
        }
    }

    /// The way to the game that this new one has just replaced.
    pub(super) fn way_to_replaced(&self) -> Option<Go> {
        let Some(WayBack::Replaced(id)) = self.live.way_back() else { return None };
        Some(Go::Play(Start::Stored(id)))
    }

    /// Neither a daily game, a challenge nor practice, so it needs no name.
    pub(super) fn is_ordinary(&self) -> bool {
        let meta = self.live.meta();
        meta.target.is_none() && !matches!(meta.origin, Origin::Daily | Origin::Practice)
    }

    /// The score that stands beside the game's own, and its name. Help does not hide one's own best.
    pub(super) fn rival(&self) -> (&'static str, u64) {
        match self.original() {
            Some(score) => (say!(self.words, play.original), score),
            None => (say!(self.words, common.best), self.live.scores().best.unassisted),
        }
    }

    /// The name as the header has room for it.
    pub(super) fn title(&self) -> String {
        match (self.live.meta().target, self.live.meta().origin, self.live.game().seed()) {
            (None, Origin::Daily, Some(seed)) => {
                say!(self.words, play.daily, date = &date_of_seed(seed)["2000-".len()..])
            }
            _ => self.name(),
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

    /// The day's result, if it is the score on the board. Medals then take the place of bests.
    pub(super) fn final_day_result(&self) -> Option<DayResult> {
        self.live.scores().day_result.filter(|result| result.score == self.score())
    }

    pub(super) fn result(&self) -> String {
        let ((rival, rival_score), score) = (self.rival(), self.score());
        if let Some(result) = self.final_day_result() {
            let next = Medal::next_after(score).filter(|_| !result.assisted).map(|next| {
                let (medal, points) =
                    (medal_name(next, self.words), grouped(next.target() - score));
                say!(self.words, play.to_medal, medal, points)
            });
            return listed(&Vec::from_iter(
                [result_text(result, self.words)].into_iter().chain(next),
            ));
        }
        let mut facts = vec![self.words.score(score)];
        // Neither practice nor an assisted game could have set that best.
        let can_compare = self.live.meta().origin.counts() && !self.is_assisted();
        if self.original().is_some() {
            facts.push(format!("{rival} {}", grouped(rival_score)));
        } else if can_compare && score < rival_score {
            facts.push(say!(self.words, over.short, points = grouped(rival_score - score)));
        }
        listed(&facts)
    }

    pub(super) fn new_best(&self) -> &'static str {
        say!(self.words, over.new_best, at = usize::from(self.is_assisted()))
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
            Some(target) if score <= target && !live.board().is_over() => None,
            Some(target) if score == target => Some(say!(words, over.tie).into()),
            Some(target) if score < target => {
                Some(say!(words, over.needed, points = grouped((target - score).saturating_add(1))))
            }
            Some(_) if meta.assisted => Some(say!(words, over.won_assisted).into()),
            Some(_) => Some(say!(words, over.won).into()),
            None if meta.origin == Origin::Daily => None,
            None if self.live.has_set_record() => Some(self.new_best().into()),
            None => {
                self.original().filter(|&it| score > it).map(|_| say!(words, over.better).into())
            }
        });
        let earlier = live.scores().day_result.filter(|_| self.final_day_result().is_none());
        honours.extend(earlier.map(|result| result_text(result, words)));
        honours.join(" ")
    }
}
