//! Filtering and sorting games.

use alloc::vec::Vec;

use tilewise_library::Summary;

use crate::route::{Order, Selection};

/// A way in which games differ. Each game has one of a few numbered values of it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Facet {
    Size,
    Odds,
    Origin,
    Ending,
    Help,
}

impl Facet {
    pub(super) const ALL: [Self; 5] =
        [Self::Size, Self::Odds, Self::Origin, Self::Ending, Self::Help];

    fn of(self, game: &Summary) -> usize {
        match self {
            Self::Size => game.rules().size.index(),
            Self::Odds => game.odds as usize,
            Self::Origin => game.meta.origin as usize,
            Self::Ending => usize::from(!game.is_over),
            Self::Help => usize::from(game.meta.assisted),
        }
    }

    /// `None` for all, and then each value that some game has or that is wanted.
    pub(super) fn options(self, selection: &Selection, games: &[Summary]) -> Vec<Option<usize>> {
        let wanted = selection.wanted[self as usize].filter(|&value| value < self.count());
        let values = games.iter().map(|game| self.of(game)).chain(wanted);
        let present = values.fold(0_u8, |present, value| present | 1 << value);
        let values = (0..self.count()).filter(|value| present >> value & 1 == 1);
        [None].into_iter().chain(values.map(Some)).collect()
    }

    pub(super) fn count(self) -> usize {
        [6, 3, 4, 2, 2][self as usize]
    }
}

pub(super) const ORDERS: [Order; 4] = [Order::Newest, Order::Oldest, Order::Score, Order::Time];

/// Places in `games`, which are newest first. So are games that tie.
pub(super) fn select(selection: &Selection, games: &[Summary]) -> Vec<usize> {
    let passes = |&place: &usize| {
        let mut tests = Facet::ALL.into_iter().zip(selection.wanted);
        tests.all(|(facet, wanted)| wanted.is_none_or(|it| facet.of(&games[place]) == it))
    };
    let rank = |place: usize| match selection.order {
        Order::Newest => 0,
        Order::Oldest => !(place as u64),
        Order::Score => !games[place].position.score,
        Order::Time => !games[place].meta.play_ms,
    };
    let mut ranked: Vec<_> = (0..games.len()).filter(passes).map(|it| (rank(it), it)).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, place)| place).collect()
}
