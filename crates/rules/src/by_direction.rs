//! One value for each of the four directions.

use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Direction;

/// In the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByDirection<T>(pub [T; 4]);

impl<T> ByDirection<T> {
    pub fn from_fn(value: impl FnMut(Direction) -> T) -> Self {
        Self(Direction::ALL.map(value))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Direction, &T)> + Clone {
        Direction::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}
