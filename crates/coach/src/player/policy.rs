//! A model, made fast enough to play millions of moves.

use tilewise_course::Habit;
use tilewise_rules::{Bitboard, Direction, Odds};

use super::dice::Dice;
use super::line_features::{is_locked, locked_feature, of_tile, shapes};
use super::model::{BREAK, BREAKS, FEATURES, Model};
use super::move_features::{FORESIGHT, Situation};
use crate::board::bits::{Lookups, TOO_LARGE};
use crate::board::lines::{lines, tiles_of};
use crate::job_context::JobContext;

/// A move whose liking is this far below the best is never chosen on purpose.
const UNTHINKABLE: f32 = -12.0;

/// A board that has been slid and has not had its new tile.
#[derive(Clone, Copy)]
pub(crate) struct Slid {
    pub(crate) after: Bitboard,
    pub(crate) direction: usize,
    pub(crate) points: u32,
}

impl Slid {
    /// By direction; `None` where nothing moves.
    pub(crate) fn all(board: Bitboard) -> [Option<Self>; 4] {
        let (slid, tallies) = (board.slid(), board.tallies());
        std::array::from_fn(|direction| {
            let (after, points) = (slid[direction], tallies[direction % 2].points());
            (after != board).then_some(Self { after, direction, points })
        })
    }
}

pub(crate) struct Policy {
    pub(crate) odds: Odds,
    /// A habit that the player never breaks, in the default home, and those that it gives way to.
    pub(crate) takes_up: Option<(Habit, Vec<Habit>)>,
    sees_habits: bool,
    weights: [f32; FEATURES],
    lapse: f32,
    heeds: [bool; 2],
    /// For each line, how it is liked as each row and then as each column.
    likings: Box<[[f32; 8]; 1 << 16]>,
}

impl Policy {
    pub(crate) async fn new(cx: &JobContext, model: &Model, odds: Odds) -> Self {
        let weights: [f32; FEATURES] = std::array::from_fn(|feature| model.weights[feature]);
        let mut on_cell = [[0.0; 16]; 16];
        for (cell, tiles) in on_cell.iter_mut().enumerate() {
            for (tile, liking) in (0..).zip(tiles) {
                of_tile(cell, tile, |feature, amount| *liking += weights[feature] * amount);
            }
        }
        let if_locked: [f32; 8] =
            std::array::from_fn(|place| locked_feature(place).map_or(0.0, |at| weights[at]));
        let mut likings = vec![[0.0; 8]; 1 << 16];
        for line in (0..=u16::MAX).filter(|&line| lines()[usize::from(line)].top <= TOO_LARGE) {
            let shape: f32 = shapes(line).iter().zip(&weights).map(|(a, b)| a * b).sum();
            let locked = f32::from(is_locked(line));
            let places = &mut likings[usize::from(line)];
            *places = if_locked.map(|liking| shape + liking * locked);
            for (column, tile) in tiles_of(line).into_iter().enumerate() {
                (0..4).for_each(|row| places[row] += on_cell[4 * row + column][usize::from(tile)]);
            }
            cx.spend(1).await;
        }
        let likings = likings.into_boxed_slice().try_into().expect("each line has an entry");
        let heeds = FORESIGHT.map(|feature| weights[feature] != 0.0);
        let sees_habits = weights[BREAKS..].iter().any(|&weight| weight != 0.0);
        Self { odds, takes_up: None, sees_habits, weights, lapse: model.lapse, heeds, likings }
    }

    /// How many moves fit in the time that this many take a player without foresight.
    pub(super) fn affords(&self, moves: u32) -> u32 {
        let [danger, trap] = self.heeds.map(u32::from);
        moves * 4 / (4 + 5 * danger + 2 * trap)
    }

    /// A new tile appears and the player answers it. `None` if the game is over.
    #[inline]
    pub(crate) fn next(&self, last: Slid, dice: &mut Dice) -> Option<Slid> {
        self.answer(dice.spawn(last.after, self.odds), Some(last.direction), dice)
    }

    /// The player's move on a board, after their `previous` one.
    #[inline(always)]
    pub(crate) fn answer(
        &self,
        board: Bitboard,
        previous: Option<usize>,
        dice: &mut Dice,
    ) -> Option<Slid> {
        let slid = board.slid();
        let situation = Situation::new(board, previous, self.odds, self.heeds);
        let (legal, liking) = (slid.map(|after| after != board), |direction: usize| {
            self.liking(&situation, direction, slid[direction])
        });
        let direction = match self.sees_habits || self.takes_up.is_some() {
            true => self.choose_by_habits(board, legal, liking, dice)?,
            false => self.choose(legal, liking, dice)?,
        };
        Some(Slid { after: slid[direction], direction, points: situation.points(direction) })
    }

    #[inline(never)]
    fn choose_by_habits(
        &self,
        board: Bitboard,
        legal: [bool; 4],
        taste: impl Fn(usize) -> f32,
        dice: &mut Dice,
    ) -> Option<usize> {
        let outlook = board.outlook();
        let liking = |direction: usize| {
            let broken = outlook.broken(Direction::ALL[direction]);
            let heed: f32 = broken.map(|habit| self.weights[BREAKS + habit as usize]).sum();
            taste(direction) + BREAK * heed
        };
        let own = self.choose(legal, liking, dice)?;
        let Some((habit, above)) = &self.takes_up else { return Some(own) };
        let keeping = outlook.keeping(*habit, Direction::ALL[own], above.iter().copied());
        if keeping[own] { Some(own) } else { self.choose(keeping, liking, dice) }
    }

    #[inline(always)]
    fn choose(
        &self,
        allowed: [bool; 4],
        liking_of: impl Fn(usize) -> f32,
        dice: &mut Dice,
    ) -> Option<usize> {
        let (mut directions, mut count) = ([0; 4], 0);
        for (direction, is_allowed) in allowed.into_iter().enumerate() {
            directions[count] = direction;
            count += usize::from(is_allowed);
        }
        // Always two throws, so that rollouts which share their dice stay in step.
        let (lapses, throw) = (dice.share() < self.lapse, dice.share());
        let choice = match count {
            0 => return None,
            _ if lapses || count == 1 => (throw * count as f32) as usize,
            _ => {
                let mut likings = [0.0; 4];
                for (liking, &direction) in likings.iter_mut().zip(&directions[..count]) {
                    *liking = liking_of(direction);
                }
                softmax(&mut likings[..count], throw)
            }
        };
        Some(directions[choice])
    }

    #[inline(always)]
    pub(super) fn liking(&self, situation: &Situation, direction: usize, after: Bitboard) -> f32 {
        let (rows, columns) = (after.rows(), after.transposed().rows());
        let mut sums = [0, 1, 2, 3].map(|place| {
            self.likings[usize::from(rows[place])][place]
                + self.likings[usize::from(columns[place])][4 + place]
        });
        // Four sums in turn, so that no addition waits for the one before.
        situation.of_move(direction, after, |feature, amount| {
            sums = [sums[1], sums[2], sums[3], sums[0] + self.weights[feature] * amount];
        });
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }
}

#[inline(always)]
fn softmax(likings: &mut [f32], throw: f32) -> usize {
    let most =
        likings.iter().fold(f32::MIN, |most, &liking| if liking > most { liking } else { most });
    let mut total = 0.0;
    for liking in likings.iter_mut() {
        total += exp(*liking - most);
        *liking = total;
    }
    likings[..likings.len() - 1].iter().filter(|&&sum| sum <= throw * total).count()
}

/// Within 0.5%, for a `power` up to 0, and several times faster than an exact one.
#[inline(always)]
fn exp(power: f32) -> f32 {
    let twos = if power > UNTHINKABLE { power * std::f32::consts::LOG2_E + 127.0 } else { 0.0 };
    let whole = twos as i32;
    let part = twos - whole as f32;
    f32::from_bits((whole as u32) << 23) * (1.0 + part * (0.6565 + 0.3435 * part))
}
