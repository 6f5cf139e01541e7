//! The evaluation for boards that the network was not trained on.
//!
//! It looks at each row and column. A board is healthy when it has room, when its lines rise or
//! fall steadily, and when neighbours are close in value.

use tilewise_rules::Board;

// Chosen by self-play at fixed depth on 2x4 to 5x5.
const CLUTTER_WEIGHT: f32 = 0.3;
const BASE_EASE: f32 = 2.7;
const EASE_PER_ROOM: f32 = 0.4;

/// Large tiles are harder to move out of the way.
fn bulk(exponent: u8) -> f32 {
    let exponent = f32::from(exponent);
    exponent * exponent * exponent
}

#[derive(Default)]
struct Survey {
    /// The bulk that stands against the slope of its line.
    against_slope: f32,
    /// The differences in bulk between neighbours.
    roughness: f32,
    merges: f32,
}

impl Survey {
    fn add(&mut self, line: impl Iterator<Item = u8>) {
        let (mut rises, mut falls) = (0.0f32, 0.0f32);
        let (mut previous, mut last_tile) = (None, 0);
        for tile in line {
            let change = previous.map_or(0.0, |previous| bulk(tile) - bulk(previous));
            rises += change.max(0.0);
            falls -= change.min(0.0);
            previous = Some(tile);
            if tile != 0 {
                self.merges += f32::from(tile == last_tile);
                last_tile = tile;
            }
        }
        self.against_slope += rises.min(falls);
        self.roughness += rises + falls;
    }
}

pub(crate) fn health(after: &Board) -> f32 {
    let (cells, columns) = (after.cells(), after.size().columns());
    let mut survey = Survey::default();
    for row in cells.chunks(columns) {
        survey.add(row.iter().copied());
    }
    for column in 0..columns {
        survey.add(cells[column..].iter().step_by(columns).copied());
    }
    let load: f32 = cells.iter().map(|&tile| bulk(tile)).sum();
    let disorder = survey.against_slope + CLUTTER_WEIGHT * (survey.roughness + load);
    let room = after.empty_cells().count() as f32 + survey.merges;
    // Larger boards carry larger tiles with the same ease.
    let ease = (BASE_EASE + EASE_PER_ROOM * room) * bulk(cells.len() as u8 * 3 / 4);
    ease / (ease + disorder)
}
