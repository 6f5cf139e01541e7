//! What one move cost.

use tilewise_jobs::{Rating, Verdict};
use tilewise_rules::{Direction, Grade};

/// The share of the expected further score from which each grade starts.
///
/// A move that truly loses 20% must count as at least a mistake, and one that loses under 2% must
/// not. The search misjudges a loss by a factor rather than by an amount, so mistakes start near
/// the geometric middle of those two. The `grading` benchmark checks this against rollouts.
const BANDS: [(f32, Grade); 3] =
    [(0.2, Grade::Blunder), (0.07, Grade::Mistake), (0.02, Grade::Inaccuracy)];

/// Equal moves can differ by this share, as their sums are rounded in another order.
const ROUNDING: f32 = 5e-7;

/// `None` if the move is illegal.
pub(super) fn of(played: Direction, rating: &Rating) -> Option<Verdict> {
    let best = rating.best?;
    let best_value = rating.values[best as usize]?;
    let health = rating.health[best as usize]?;
    let loss = best_value - rating.values[played as usize]?;
    if loss <= best_value * ROUNDING {
        let forced = rating.values.iter().flatten().count() == 1;
        let grade = if forced { Grade::Forced } else { Grade::Best };
        return Some(Verdict { played, best: played, grade, loss: 0.0, share: 0.0, health });
    }
    let share = loss / best_value;
    let band = BANDS.into_iter().find(|&(from, _)| share >= from);
    let grade = band.map_or(Grade::Good, |(_, grade)| grade);
    Some(Verdict { played, best, grade, loss, share, health })
}
