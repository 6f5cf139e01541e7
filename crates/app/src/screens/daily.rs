//! The daily challenge: one seed and one puzzle for each local date.

mod month;
mod state;
mod today;

pub(super) use state::Daily;
