//! What the live game is played against, and what it earns: bests, splits and the day's result.

use alloc::vec::Vec;

use tilewise_rules::{Board, Rules};

use crate::daily;
use crate::game::SavedGame;
use crate::record::key;
use crate::records::{Best, DayResult, DaysPlayed, Fastest, Remembered, Split, Splits, Year};
use crate::{Day, Library, Origin, Record};

/// Copies of the stored records, so that a view reads no storage.
pub struct Scores {
    library: Library,
    pub best: Best,
    /// The game has beaten the best, and not only equalled it.
    has_beaten_best: bool,
    splits: Splits,
    fastest: Fastest,
    /// Of the game's day, if it is a daily game.
    pub day_result: Option<DayResult>,
}

fn day_seed(saved: &SavedGame) -> Option<u64> {
    saved.game().seed().filter(|_| saved.meta.origin == Origin::Daily)
}

impl Scores {
    pub(super) fn read(library: &Library, saved: &SavedGame) -> Self {
        let rules = saved.game().rules();
        Self {
            library: library.clone(),
            best: library.get(rules).unwrap_or_default(),
            has_beaten_best: library.get(Remembered::RECORD) == Some(Remembered(saved.id)),
            splits: library.journal().get(&saved.id).unwrap_or_default(),
            fastest: library.get(rules).unwrap_or_default(),
            day_result: day_seed(saved).and_then(|seed| daily::stored_result(library, seed)),
        }
    }

    pub(super) fn reset(library: &Library, rules: Rules) {
        library.journal().erase(&key::<Best>(&rules));
        library.journal().erase(&key::<Fastest>(&rules));
    }

    /// Whether a game with this score holds a best that it has beaten. An assisted game must have
    /// beaten the unassisted best as well.
    pub(super) fn is_record(&self, score: u64, is_assisted: bool) -> bool {
        self.has_beaten_best && score == self.best.of(is_assisted) && score >= self.best.unassisted
    }

    /// Smallest first, up to the goal tile or the next after the board's largest.
    pub fn splits(&self, board: &Board) -> Vec<Split> {
        self.splits.list(board, &self.fastest)
    }

    pub(super) fn note_score(&mut self, saved: &SavedGame) {
        let (meta, score) = (&saved.meta, saved.game().position().score);
        if !meta.origin.counts() || score <= self.best.of(meta.assisted) {
            return;
        }
        if score > self.best.unassisted && !core::mem::replace(&mut self.has_beaten_best, true) {
            self.library.set(Remembered::RECORD, &Remembered(saved.id));
        }
        let earned = match meta.assisted {
            true => Best { unassisted: 0, assisted: score },
            false => Best { unassisted: score, assisted: 0 },
        };
        self.best =
            self.library.update(saved.game().rules(), |best: &mut Best| *best = best.merge(earned));
    }

    /// After a move from `before`. Returns the day's result, if the move has fixed it.
    pub(super) fn note_move(&mut self, before: &Board, saved: &SavedGame) -> Option<DayResult> {
        let (library, meta, position) = (&self.library, &saved.meta, saved.game().position());
        let (rules, top) = (saved.game().rules(), position.board.top_exponent());
        if top > before.top_exponent() && meta.origin.counts() {
            let best = library.get::<Fastest>(rules).and_then(|it| it.of(top, rules.size));
            let note = |splits: &mut Splits| splits.note(top, rules.size, meta.play_ms, best);
            self.splits = library.journal().update(&saved.id, note);
            if !meta.assisted {
                self.fastest = library
                    .update(rules, |it: &mut Fastest| it.offer(top, rules.size, meta.play_ms));
            }
        }

        let (seed, moment) = (day_seed(saved)?, library.moment());
        // A day counts once its game has been played by the end of that day, or was begun by then.
        let begun = Day::of(meta.created, moment.zone_minutes);
        if let Some(day) = daily::day_near(seed, moment.day()).filter(|day| begun.0 <= day.0) {
            library.update((), |days: &mut DaysPlayed| days.add((day.0, day.0)));
        }
        let end = daily::result_position(saved.game())
            .filter(|_| daily::stored_result(library, seed).is_none())?;
        let result = DayResult { score: end.score, assisted: meta.assisted };
        library.update(Year::of(seed), |year: &mut Year| year.fix_result(seed, result));
        self.day_result = Some(result);
        self.day_result
    }
}
