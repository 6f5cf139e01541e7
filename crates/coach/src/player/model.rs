//! A player's tastes, as numbers that can be stored.

use serde::{Deserialize, Serialize};
use tilewise_course::Habit;

use super::{line_features, move_features};

/// Stored models of another version are ignored. Raise it when the features change.
const VERSION: u8 = 2;
/// The first of a feature for breaking each habit of the course, in the default home. They are slow
/// to measure, so only the model that values habits has them.
pub(super) const BREAKS: usize = move_features::COUNT;
/// The value of such a feature. It is large, since whoever heeds a habit at all heeds it much.
pub(super) const BREAK: f32 = 2.0;
pub(super) const FEATURES: usize = (BREAKS + Habit::ALL.len()).next_multiple_of(8);

/// The player moves at random with the chance `lapse`, and otherwise by a softmax over the weighted
/// features of each move.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Model {
    pub(super) weights: Vec<f32>,
    pub(super) lapse: f32,
    pub(crate) mean_score: f32,
}

impl Model {
    /// Someone who reaches 512 or 1024, and likes no corner or direction more than another.
    fn typical() -> Self {
        let mut weights = vec![0.0; FEATURES];
        for (feature, weight) in [
            (line_features::ROUGH, -0.8),
            (line_features::DISORDER, -2.0),
            (move_features::ROOM, 1.0),
            (move_features::NEXT_MERGES, 0.5),
            (move_features::CORNERED, 2.0),
            (move_features::FATAL, -0.3),
        ] {
            weights[feature] = weight;
        }
        Self { weights, lapse: 0.01, mean_score: 8000.0 }
    }

    /// `None` stands for a player who is too strong to imitate.
    pub(crate) fn pack(model: Option<&Self>) -> Vec<u8> {
        tilewise_jobs::pack(&(VERSION, model))
    }

    /// `None` if the bytes are not a model of this version.
    pub(crate) fn unpack(bytes: &[u8]) -> Option<Option<Self>> {
        let (version, model): (u8, Option<Self>) = tilewise_jobs::unpack(bytes)?;
        (version == VERSION && model.as_ref().is_none_or(Self::is_sound)).then_some(model)
    }

    pub(crate) fn unpack_or_typical(bytes: &[u8]) -> Option<Self> {
        Self::unpack(bytes).unwrap_or_else(|| Some(Self::typical()))
    }

    fn is_sound(&self) -> bool {
        self.weights.len() == FEATURES
            && self.weights.iter().all(|weight| weight.abs() < 1e6)
            && (0.0..=1.0).contains(&self.lapse)
            && self.mean_score.is_finite()
    }

    /// The same tastes with more skill, or with less if `skill` is negative.
    ///
    /// A fit takes whatever it cannot express for noise. More skill turns that noise into sense.
    pub(super) fn with_skill(&self, skill: f32) -> Self {
        let mut model = self.clone();
        let sharpness = libm::expf(skill.min(2.0) / 2.0);
        model.weights.iter_mut().for_each(|weight| *weight *= sharpness);
        model.weights[move_features::SENSE] += 0.25 * skill.max(0.0) * sharpness;
        model.lapse = match skill {
            ..0.0 => self.lapse + (1.0 - self.lapse) * 0.02 * (-skill).min(8.0),
            _ => self.lapse / sharpness,
        };
        model
    }
}
