//! The daily challenge: what counts as a day's result, and what it earns.

use tilewise_rules::{Game, Odds, Position, Rules, Size};

use crate::archive::Wait;
use crate::records::{DayResult, Year};
use crate::{Day, Library, Link};

/// A whole game tells players apart, and with so many 4s an ordinary one takes about five minutes.
pub const RULES: Rules = Rules { size: Size::STANDARD, odds: Odds::Even };
/// Stored daily games with classic odds were played for the score at this move.
const CLASSIC_RESULT_MOVES: usize = 500;

pub fn link(seed: u64, target: Option<u64>) -> Link {
    Link::Seed { rules: RULES, seed, target }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// About what a game has scored soon after 256, 512 and 1024.
    pub fn target(self) -> u64 {
        3000 * (self as u64 + 1)
    }

    pub fn next_after(score: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target())
    }
}

impl DayResult {
    pub fn medal(self) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| medal.target() <= self.score && !self.assisted)
    }
}

/// The position whose score is a daily game's result, once the game has come so far.
pub fn result_position(game: &Game) -> Option<Position> {
    match game.rules().odds {
        Odds::Classic if game.position().moves >= CLASSIC_RESULT_MOVES => {
            game.position_at(CLASSIC_RESULT_MOVES)
        }
        _ => Some(*game.position()).filter(|end| end.board.is_over()),
    }
}

/// The day whose seed this is, if it is that day in some time zone.
pub(crate) fn day_near(seed: u64, today: Day) -> Option<Day> {
    (today.0.saturating_sub(1)..=today.0 + 1).map(Day).find(|day| day.seed() == seed)
}

pub fn stored_result(library: &Library, seed: u64) -> Option<DayResult> {
    library.get::<Year>(Year::of(seed))?.result(seed)
}

/// A game that the first release played has no record of its result until this finds it.
pub fn result(library: &Library, seed: u64) -> Wait<Option<DayResult>> {
    let stored = stored_result(library, seed);
    let games = library.games();
    let Some(day) = stored.is_none().then(|| games.of_day(seed)).transpose()?.flatten() else {
        return Ok(stored);
    };
    let end = games.game(day.id)?.and_then(|whole| result_position(&whole.game));
    let result = end.map(|end| DayResult { score: end.score, assisted: day.meta.assisted });
    if let Some(result) = result {
        library.update(Year::of(seed), |year: &mut Year| year.fix_result(seed, result));
    }
    Ok(result)
}
