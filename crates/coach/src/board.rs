//! Boards, and what can be measured on them.

pub(crate) mod bits;
pub(crate) mod lines;
pub(crate) mod measures;
