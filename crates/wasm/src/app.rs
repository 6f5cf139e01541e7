//! What the app's modules for both hosts share.

mod brand;
pub mod effects;
pub mod events;
pub mod fields;
mod friends;
pub mod json;
pub mod shapes;
pub mod store;
