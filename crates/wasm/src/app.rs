//! What the app's modules for both hosts share.

pub mod effects;
pub mod events;
pub mod fields;
pub mod json;
pub mod shapes;
pub mod store;
