//! The player's chance of the next big tile, through the game.

use tilewise_jobs::coaching::{Lesson, Point};

use super::story::chart_moves;
use crate::board::bits::Bits;
use crate::lessons::shortlist::Judge;
use crate::player::policy::Slid;
use crate::player::rollout::Games;
use crate::record::Record;

/// A tile whose chance never came to this was not at stake, and its line alone would lie flat.
const WITHIN_REACH: u16 = 200;

pub(super) async fn chart(
    judge: &Judge<'_>,
    record: &Record,
    lessons: &[Lesson],
    effort: (u32, u32),
) -> Vec<Point> {
    let goal = record.top() + 1;
    let mut outlooks = Vec::new();
    for index in chart_moves(record, lessons) {
        // A point is taken just after the move before, so that a mistake shows apart from its luck.
        let made = record.moves[index - 1];
        let first = Bits::of(&made.board).and_then(|board| Slid::all(board)[made.played as usize]);
        let games = match first {
            Some(_) if record.board(index).is_over() => Games::default(),
            Some(first) => Games::towards(judge.desk, judge.policy, first, goal, effort).await,
            None => continue,
        };
        outlooks.push((index, games));
    }
    let was_at_stake = outlooks.iter().any(|(_, games)| games.chance_of(goal) >= WITHIN_REACH);
    let point = |(index, games): &(usize, Games)| {
        let is_early = !was_at_stake && record.board(*index).top_exponent() < record.top();
        let tile = goal - u8::from(is_early);
        Point { move_index: *index as u32, tile, chance: games.chance_of(tile) }
    };
    outlooks.iter().map(point).collect()
}
