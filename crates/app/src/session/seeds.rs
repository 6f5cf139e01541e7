//! The game that a seed leads to: the day's, or a friend's challenge.

use tilewise_rules::{Game, Rules};

use super::Session;
use crate::calendar::Day;
use crate::saves::{DaysPlayed, Meta, Origin, SavedGame};

impl Session {
    /// The day whose challenge this is, if it is that day in some time zone.
    fn day_of_seed(&self, rules: Rules, seed: u64) -> Option<Day> {
        let days = self.today().0.saturating_sub(1)..=self.today().0 + 1;
        days.map(Day).find(|day| day.seed() == seed && rules == Rules::default())
    }

    /// A day counts once its game has been played by the end of that day, or was begun by then.
    pub(super) fn note_daily_played(&mut self) -> Option<()> {
        let meta = Some(self.live.meta).filter(|meta| meta.origin == Origin::Daily)?;
        let day = self.day_of_seed(self.rules(), self.live.game().seed()?)?;
        let begun = Day::of(meta.created, self.moment.zone_minutes);
        (begun.0 <= day.0).then(|| _ = DaysPlayed::only(day).merge_into(&mut self.vault))
    }

    pub(super) fn game_of_seed(
        &mut self,
        rules: Rules,
        seed: u64,
        target: Option<u64>,
    ) -> SavedGame {
        let is_daily = self.day_of_seed(rules, seed).is_some();
        let earlier = self.vault.game_of_seed(rules, seed);
        let fits = |it: &SavedGame| {
            it.meta.origin.counts() && (it.game().seed(), it.game().rules()) == (Some(seed), rules)
        };
        let live = Some(self.live.clone()).filter(fits);
        let noted = earlier.and_then(|id| SavedGame::load(&mut self.vault, id)).filter(fits);
        let is_this_challenge =
            live.as_ref().is_some_and(|it| target.is_some() && it.meta.target == target);
        // Two devices can each have played the day, and the note says which game stands for it.
        let stands_for_the_day = is_daily && !is_this_challenge;
        let existing = if stands_for_the_day { noted.or(live) } else { live.or(noted) };
        let Some(mut game) = existing else {
            let origin = if is_daily { Origin::Daily } else { Origin::Played };
            let meta = Meta {
                assisted: earlier.is_some(),
                target,
                ..self.random.meta(origin, self.moment.date)
            };
            return SavedGame::new(meta, Game::new(rules, seed));
        };
        let (before, end) = (game.meta, *game.game().position());
        match target.filter(|_| target != before.target) {
            Some(target) if self.vault.was_shared(seed, target) => {}
            Some(target) if end.board.is_over() && target == end.score => {}
            Some(target) if end.board.is_over() && target > end.score => {
                return self.again(rules, seed, Some(target));
            }
            Some(target) => game.meta.target = Some(target),
            None => {}
        }
        if stands_for_the_day {
            game.meta.origin = Origin::Daily;
        }
        if game.meta != before {
            game.save(&mut self.vault, self.writer);
        }
        game
    }

    pub(super) fn again(&mut self, rules: Rules, seed: u64, target: Option<u64>) -> SavedGame {
        let meta =
            Meta { assisted: true, target, ..self.random.meta(Origin::Played, self.moment.date) };
        SavedGame::new(meta, Game::new(rules, seed))
    }

    pub(crate) fn note_shared(&mut self, seed: u64, score: u64) {
        self.vault.note_shared(seed, score);
    }
}
