//! The daily challenge: one seed and one puzzle for each local date.

mod month;
mod page;
mod today;

pub(super) use page::Daily;
