//! What is known so far of each direction's chance of the goal.

use alloc::{string::String, vec, vec::Vec};

use tilewise_course::Exercise;
use tilewise_jobs::{Chances, Rating, Tries};
use tilewise_rules::{Direction, face_value};
use tilewise_words::{Words, percent, say};

use crate::advice::meters;
use crate::element::Element;
use crate::widgets::caption;

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub rating: Option<Rating>,
    pub tries: Option<Tries>,
    pub exact: Option<Chances>,
}

impl Prospect {
    pub(super) fn best(&self) -> Option<Direction> {
        self.exact.and_then(|it| it.best()).or(self.rating?.best)
    }

    /// An estimate is the engine's share of tries made, less what its search holds against the direction.
    fn chance(&self, Exercise { board, goal }: Exercise, direction: Direction) -> Option<f32> {
        if let Some(exact) = self.exact {
            return exact.values[direction as usize];
        }
        let (kept, tries) = (Chances::estimated(&self.rating?).kept(direction)?, self.tries?);
        let is_made = board.slide(direction)?.board.has_made(goal, &board);
        Some(if is_made {
            1.0
        } else {
            kept * f32::from(tries.made) / f32::from(tries.played.max(1))
        })
    }

    /// What the figures are.
    pub(super) fn sentence(&self, exercise: Exercise, words: Words) -> Option<String> {
        let tile = face_value(exercise.goal);
        Some(match self.exact {
            Some(_) => say!(words, practice.exact, at = exercise.is_formation().into(), tile),
            None => {
                let (least, most) = self.tries?.percent_range();
                say!(words, practice.estimate, tile, least, most)
            }
        })
    }

    /// `None` until there are figures.
    pub(super) fn view<A>(&self, exercise: Exercise, words: Words) -> Option<Vec<Element<A>>> {
        let standing = |direction| {
            exercise.board.slide(direction)?;
            let Some(chance) = self.chance(exercise, direction) else {
                return Some((say!(words, practice.breaks).into(), 0.0));
            };
            let text = match self.exact {
                Some(_) => exact_percent(chance),
                None => say!(
                    words,
                    practice.about,
                    chance = percent(10 * (chance * 100.0 + 0.5) as u64)
                ),
            };
            Some((text, chance))
        };
        let sentence = caption(&self.sentence(exercise, words)?).centered();
        Some(vec![meters(self.best(), &standing, words), sentence])
    }
}

/// To a tenth, since good moves often differ by less than a point. Only what is certain reads as 100.
fn exact_percent(chance: f32) -> String {
    let permille = if chance < 1.0 { ((chance * 1e3 + 0.5) as u64).min(999) } else { 1000 };
    alloc::format!("{}.{}%", permille / 10, permille % 10)
}
