//! A model of one player: fitted to their moves, calibrated to their scores, and played.

pub(crate) mod calibrate;
pub(crate) mod dice;
mod fit;
mod line_features;
pub(crate) mod model;
mod move_features;
mod newton;
pub(crate) mod policy;
pub(crate) mod race;
pub(crate) mod rollout;
pub(crate) mod values;
