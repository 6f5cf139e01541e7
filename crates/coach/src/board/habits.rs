//! Which moves keep to a habit.

use tilewise_jobs::coaching::{Habit, Rate};
use tilewise_rules::{Board, Direction, Odds, Size};

use super::bits::Bits;
use super::measures::{Tiles, danger, trap};

/// With more empty cells than this, there is no hurry to merge.
const FEW_CELLS: u32 = 4;

/// Indexed by direction.
pub(crate) type Directions = [bool; 4];

/// The legal moves that offend least against the habit.
pub(crate) fn keeping<T: Tiles>(habit: Habit, board: &T, odds: Odds) -> Directions {
    let offence = |after: T| match habit {
        Habit::Danger => danger(&after, odds, 3).share(),
        Habit::Trap => trap(&after, odds).share(),
        Habit::Pairs => -(after.next_room() as f32),
        Habit::Corner => f32::from(!after.is_cornered()),
        Habit::Room if board.room() <= FEW_CELLS => -(after.room() as f32),
        Habit::Room => 0.0,
    };
    let offences = board.slides().map(|after| after.map(offence));
    let least = offences.into_iter().flatten().fold(f32::MAX, f32::min);
    offences.map(|offence| offence == Some(least))
}

/// Counts one move into the rates, which are in the order of [`Habit::ALL`].
pub(crate) fn count(rates: &mut [Rate; 5], board: &Board, played: Direction, odds: Odds) {
    match Bits::of(board) {
        Some(bits) => count_on(rates, &bits, played, odds),
        None if board.size() == Size::STANDARD => count_on(rates, board, played, odds),
        None => {}
    }
}

fn count_on(rates: &mut [Rate; 5], board: &impl Tiles, played: Direction, odds: Odds) {
    let legal = board.slides().map(|after| after.is_some());
    for (rate, habit) in rates.iter_mut().zip(Habit::ALL) {
        let keeping = keeping(habit, board, odds);
        rate.opportunities += u32::from(keeping != legal);
        rate.offences += u32::from(!keeping[played as usize]);
    }
}
