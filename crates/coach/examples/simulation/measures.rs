//! Five measures of a swipe, behind the daily puzzles.

use super::grid::Grid;

pub(crate) const MEASURES: [&str; 5] = ["danger", "trap", "pairs", "corner", "room"];

/// The chance of being dead within this many tiles, with the safest play.
fn doom(grid: &Grid, tiles: usize) -> f64 {
    if grid.free() > tiles {
        return 0.0;
    }
    grid.expect(|dealt| {
        dealt.swipes().iter().flatten().fold(1.0, |least: f64, next| match least {
            0.0 => 0.0,
            _ => least.min(doom(&next.grid, tiles - 1)),
        })
    })
}

/// How badly a swipe goes against a measure.
pub(crate) fn offence(measure: &str, before: &Grid, after: &Grid) -> f64 {
    let nexts = |grid: &Grid| grid.swipes().into_iter().flatten().map(|next| next.grid);
    match measure {
        "danger" => doom(after, 3),
        "trap" if after.has_top_in_corner() => {
            after.expect(|dealt| f64::from(!nexts(dealt).any(|next| next.has_top_in_corner())))
        }
        "trap" | "corner" => f64::from(!after.has_top_in_corner()),
        "pairs" => -(nexts(after).map(|next| next.free()).max().unwrap_or(0) as f64),
        "room" if before.free() <= 4 => -(after.free() as f64),
        _ => 0.0,
    }
}
